"""Random events, restarts and clocks: the leaderboard is the sum of the results announced."""

import re
from collections import Counter
from random import Random

import pytest

from bot.playground.refusal import RefusedError
from solvers import letters, numbers
from tests.support.clock import eventually
from tests.support.rounds import answer, best_answer, dealt, key_in, results, rounds
from tests.support.stage import buttons_of, text_of


class Players:
    """Each method is one thing that can happen."""

    def __init__(self, stage, club, seed):
        self.stage, self.club, self.rng, self.sent = stage, club, Random(seed), []

    @property
    def anyone(self):
        return self.rng.choice(self.club)

    def some_round(self):
        return self.rng.choices(rounds(self.anyone)[-2:], [1, 9][-len(rounds(self.anyone)) :])[0]

    def some_answer(self, round_):
        puzzle = dealt(round_)
        if isinstance(puzzle, numbers.Puzzle):
            others = [f"{puzzle.tiles[0]}*{puzzle.tiles[1]}", "1+"]
        else:
            others = [self.rng.choice(letters.solve(puzzle)).word, puzzle.letters]
        return self.rng.choice([best_answer(round_), *others])

    async def start(self):
        self.anyone.say(
            self.rng.choice(["/race", "/race letters", "/race conundrum", "/match NLC"])
        )

    async def reply(self):
        round_, user = self.some_round(), self.anyone
        self.sent.append((user, answer(user, round_, self.some_answer(round_))))

    async def edit(self):
        if self.sent:
            user, message = self.rng.choice(self.sent)
            user.edit(message["message_id"], self.some_answer(self.some_round()))

    async def keypad(self):
        round_ = self.some_round()
        await key_in(self.anyone, round_, best_answer(round_))

    async def mash(self):
        round_ = self.some_round()
        self.anyone.press(
            round_["message_id"], self.rng.choice(list(buttons_of(round_).values()))[:64]
        )

    async def repeat_an_update(self):
        before = len(self.stage.telegram.world.updates)
        await self.reply()
        self.stage.telegram.world.updates += self.stage.telegram.world.updates[before:]

    async def cancel(self):
        self.anyone.say("/cancel")

    async def wait(self):
        self.stage.clock.advance(self.rng.choice([1, 10, 30, 61]))
        await self.stage.red.ask("/privacy")

    async def restart(self):
        await self.stage.stop()
        await self.reply()
        self.stage.clock.advance(self.rng.choice([0, 20, 200]))
        await self.stage.start()

    async def refuse_a_picture(self):
        self.stage.telegram.fail("sendPhoto", RefusedError("no"))

    async def settle_down(self):
        await self.stage.quiet()


WEIGHTS = {
    "start": 5,
    "reply": 8,
    "edit": 2,
    "keypad": 2,
    "mash": 2,
    "repeat_an_update": 1,
    "cancel": 0.5,
    "wait": 5,
    "restart": 1,
    "refuse_a_picture": 0.5,
    "settle_down": 5,
}


@pytest.mark.parametrize("seed", range(5))
async def test_scores_are_the_sum_of_settled_rounds(stage, club, seed):
    players, red = Players(stage, club, seed), club[0]
    red.say("/race")
    await eventually(lambda: rounds(red))
    for name in players.rng.choices(list(WEIGHTS), list(WEIGHTS.values()), k=120):
        await getattr(players, name)()
        totals = "SELECT total(points) FROM totals WHERE period = 'all'"
        assert stage.sql(f"SELECT ({totals}) - total(points) FROM results") == [(0,)]
    await stage.quiet()
    await stage.clock.run_until(lambda: not stage.sql("SELECT * FROM states"))
    await stage.quiet()

    announced = Counter()
    for result in results(red):
        for name, points in re.findall(r"^(\w+): .*\(\+(\d+)\)$", text_of(result), re.MULTILINE):
            announced[name] += int(points)
    board = re.findall(r"\d\. (\w+): (\d+) point", text_of(await red.ask("/top all")))
    assert Counter({name: int(points) for name, points in board}) == announced != Counter()
    await stage.quiet()
    assert len(results(red)) <= len(rounds(red))
    assert [stage.sql(f"SELECT * FROM {name}") for name in ("timers", "jobs", "owed_messages")] == [
        []
    ] * 3
    assert not [reply for reply in red.replies() if "something went wrong" in text_of(reply)]
