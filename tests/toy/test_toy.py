import json
import re
import subprocess
import sys

from tests.support.clock import eventually
from tests.support.rounds import answer, results, rounds
from tests.support.stage import text_of
from tests.toy import solver

COMMAND = sys.executable, "-m", "tests.toy.run"
A_LARGE_PRIME = 2**89 - 1


def test_it_has_the_command_line():
    new = subprocess.check_output([*COMMAND, "new", "factors", "--count", "3"], text=True)
    solve = [*COMMAND, "solve", "factors", "--lines", "--json"]
    done = subprocess.run(solve, input=f"{new}91\nnine\n", capture_output=True, text=True)
    answers = list(map(json.loads, done.stdout.splitlines()))
    assert (done.returncode, len(answers), answers[3]) == (
        1,
        5,
        {"puzzle": "91", "factors": [7, 13]},
    )
    assert "not a number" in answers[4]["error"]


async def test_it_has_help_parsing_pictures_and_a_budget(telegram, run):
    async with run(COMMAND, PUZZLEBOT_SECONDS="0.6"):
        red = telegram.red
        manual = await red.ask("/help")
        assert "/factors – Split" in text_of(manual)
        assert "For example" in text_of(await red.ask("/factors <b>"))
        assert "photo" in await red.answer_to(red.say("Factor 360"), "2 × 2 × 2 × 3 × 3 × 5")
        assert text_of(await red.open(manual, "Factor 91")) == "7 × 13"
        assert await red.answer_to(red.say(f"/factors {A_LARGE_PRIME}"), "ran out of time")
        assert "factors" in [entry["command"] for entry in telegram.world.menu_in(1)]


def primes_of(message):
    number = int(re.search(r"Number: (\d+)", text_of(message))[1])
    return " x ".join(map(str, solver.solve(number)))


async def test_it_is_played_solo_daily_and_in_a_race_and_has_a_leaderboard(telegram, run):
    async with run(COMMAND):
        red, green = telegram.red, telegram.green
        assert "Well done" in text_of(await red.ask(primes_of(await red.ask("/factors"))))

        hers, his = await red.ask("/daily factors"), await green.ask("/daily factors")
        assert primes_of(hers) == primes_of(his)
        assert "Solver no. 1" in text_of(await red.ask(primes_of(hers)))

        racer = telegram.in_group(green)
        racer.say("/race factors")
        (round_,) = await eventually(lambda: rounds(racer))
        answer(racer, round_, primes_of(round_))
        (result,) = await eventually(lambda: results(racer))
        assert "Winner: Green" in text_of(result)
        assert "1. Green: 10 points" in text_of(await racer.ask("/top factors"))
