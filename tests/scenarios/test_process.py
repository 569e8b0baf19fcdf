"""`puzzlebot run`, started and killed as an operator would."""

import asyncio
import re
import signal
import socket

import aiohttp
import psutil
import pytest

from bot.playground.refusal import RefusedError
from tests.scenarios.test_contests import moves_for
from tests.support.clock import eventually
from tests.support.process import is_gone
from tests.support.puzzles import GRID, LONG, NUMBERS
from tests.support.rounds import (
    CLOSE,
    FAR,
    GIVEN,
    RIGHT,
    answer,
    best_answer,
    key_in,
    results,
    rounds,
)
from tests.support.stage import buttons_of, sql, text_of


async def test_after_kill_9_no_worker_is_left_and_a_restart_answers_everything(run, telegram):
    async with run(PUZZLEBOT_SECONDS="120") as bot:
        await telegram.red.ask(NUMBERS)
        long = telegram.red.say(LONG)
        await telegram.red.answer_to(long, "Searching")
        telegram.fail("sendPhoto", *[asyncio.Event().wait] * 3)
        users = [telegram.newcomer() for _ in range(30)]
        requests = [user.say(text) for user, text in zip(users, [NUMBERS, GRID] * 15, strict=True)]
        await eventually(lambda: len(telegram.calls_to("sendPhoto")) > 3)
        children = psutil.Process(bot.pid).children(recursive=True)
        bot.kill()
        await eventually(lambda: all(map(is_gone, children)))
    assert len(children) >= 2
    assert not all(user.replies() for user in users)

    async with run(PUZZLEBOT_SECONDS="0.2"):
        for user, request in zip(users, requests, strict=True):
            assert "photo" in await user.answer_to(request, "Puzzle")
        reply = await telegram.red.answer_to(long, "not proven: I ran out of time")
    assert "photo" in reply


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_a_clean_life(run, telegram, stop):
    for method in ("sendPhoto", "editMessageMedia"):  # The second, after "warming up".
        telegram.fail(method, RefusedError(f"at /bot{telegram.token}/{method}"))
    async with run(PUZZLEBOT_LOG_LEVEL="debug") as bot:
        await telegram.red.answer_to(telegram.red.say(GRID), "Puzzle")
        front = psutil.Process(bot.pid)
        children = front.children(recursive=True)
        listening = [c for c in front.net_connections() if c.status == psutil.CONN_LISTEN]
        assert [c.laddr.ip for c in listening] == ["127.0.0.1"]
        if psutil.LINUX:
            assert not [mapped for mapped in front.memory_maps() if "llvmlite" in mapped.path]
        bot.send_signal(stop)
        output = (await bot.communicate())[0].decode()
    await eventually(lambda: all(map(is_gone, children)))
    assert (bot.returncode, "@puzzle_bot" in output, "<token>" in output) == (0, True, True)
    for unwanted in (telegram.token.split(":")[1], GRID, "Traceback", "Warning"):
        assert unwanted not in output


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ({"TELEGRAM_BOT_TOKEN": "12345:not-the-right-one"}, "rejected TELEGRAM_BOT_TOKEN"),
        ({"TELEGRAM_BOT_TOKEN": "not-the-right-one"}, "TELEGRAM_BOT_TOKEN must be"),
        ({"PUZZLEBOT_DATA_DIR": "/dev/null/data"}, "Cannot open the database"),
    ],
)
async def test_a_wrong_setting_gets_one_line(run, setting, said):
    async with run(**setting) as bot:
        (line,) = (await bot.communicate())[0].decode().splitlines()
    assert (bot.returncode, said in line, "not-the-right-one" in line) == (2, True, False)


async def test_without_a_token_the_playground_is_served_and_the_real_data_left_alone(run, tmp_path):
    async with run(TELEGRAM_BOT_TOKEN="", PUZZLEBOT_PORT="0") as bot:
        url = re.search(r"http://127\.0\.0\.1:\d+", (await bot.stdout.readline()).decode())[0]
        async with aiohttp.ClientSession(url) as page, page.get("/page/state") as states:
            await page.post("/page/say", data={"user": 101, "chat": 101, "text": NUMBERS})
            while b"843 in 4 steps" not in (line := await states.content.readline()):
                assert line
    assert list(tmp_path.iterdir()) == []


async def test_a_port_in_use_gets_one_line(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        async with run(TELEGRAM_BOT_TOKEN="", PUZZLEBOT_PORT=str(taken.getsockname()[1])) as bot:
            (line,) = (await bot.communicate())[0].decode().splitlines()
    assert "is in use" in line


@pytest.mark.parametrize("bell_passed", [False, True])
async def test_a_round_survives_kill_9(run, telegram, clock, tmp_path, bell_passed):
    red, green, blue = map(telegram.in_group, (telegram.red, telegram.green, telegram.blue))
    async with run() as bot:
        red.say(GIVEN.replace("20s", "300s"))
        (round_,) = await eventually(lambda: rounds(red))
        await key_in(red, round_, FAR)
        await eventually(lambda: sql(tmp_path, "SELECT * FROM timers"))
        bot.kill()
    answer(green, round_, CLOSE)
    if bell_passed:
        clock.advance(305)
        sql(tmp_path, "UPDATE timers SET due = due - 305")
    answer(blue, round_, RIGHT)
    async with run():
        await eventually(lambda: results(red))
        await red.ask("/top")
    (result,) = map(text_of, results(red))
    assert f"Winner: {'Green' if bell_passed else 'Blue'}\n" in result
    assert ("Red: 700" in result, "Green: 840" in result) == (True, True)


async def test_dailies_boards_and_bookings_survive_kill_9_at_each_step(run, telegram, tmp_path):
    red, green, own = (
        telegram.in_group(telegram.red),
        telegram.in_group(telegram.green),
        telegram.green,
    )

    def shown(user, words):
        return next((one for one in reversed(user.replies()) if words in text_of(one)), None)

    def follow(words, label):
        own.say(f"/start {buttons_of(shown(red, words))[label].partition('?start=')[2]}")

    def book():
        red.say("/match tomorrow 8pm teams")
        red.say("/daily")
        red.say("/race sudoku easy vs novice")

    def join():
        night = shown(red, "Games night")
        green.press(night["message_id"], buttons_of(night)["I'm in"])
        follow("Daily puzzles", "Numbers")
        follow("Fill the grid", "Play in private")

    def finish():
        own.say(best_answer(shown(own, "Daily puzzle")))
        own.say(moves_for(shown(red, "Fill the grid"))[1])

    steps = (
        (book, [(red, "Games night"), (red, "Daily puzzles"), (red, "Fill the grid")]),
        (join, [(red, "Coming (2)"), (own, "Daily puzzle"), (own, "to go")]),
        (finish, [(red, "Green (3)"), (red, "Winner: Green"), (own, "Solver no. 1")]),
    )
    for act, outcomes in steps:
        async with run() as bot:
            act()
            await eventually(lambda: not telegram.world.updates)  # Taken in, but not yet answered.
            bot.kill()
        async with run():
            await eventually(lambda wanted=outcomes: all(shown(*one) for one in wanted))
    assert sql(tmp_path, "SELECT mode, points FROM results ORDER BY mode") == [
        ("daily", 0),
        ("round", 10),
    ]
    assert sql(tmp_path, "SELECT count(*) FROM states WHERE kind = 'booking'") == [(1,)]
