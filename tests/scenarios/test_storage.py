"""Nothing is lost, nothing is done twice, and nothing is kept that need not be."""

import copy
import math
from itertools import count

import pytest

from bot.playground.refusal import RefusedError
from bot.runtime.store import Records, StoreUnavailableError
from bot.runtime.store.on_sqlite import SqliteSession
from bot.telegram import handling
from tests.support.clock import eventually
from tests.support.puzzles import GRID, LONG, NUMBERS
from tests.support.stage import text_of

TWO_DAYS = 2 * 24 * 3600


def failing(monkeypatch, owner, name, times, error):
    """Make a function raise the first few times, and return the list of its calls."""
    honest, calls = getattr(owner, name), []

    def function(*arguments):
        calls.append(arguments)
        if len(calls) <= times:
            raise error
        return honest(*arguments)

    monkeypatch.setattr(owner, name, function)
    return calls


async def test_only_ids_and_the_puzzle_are_kept_and_only_for_two_days(stage):
    await stage.red.ask(f"Puzzle from Grandma\n{GRID}")
    await stage.quiet()
    assert stage.sql("SELECT content FROM updates") == [(None,)]
    await stage.stop()
    assert not any(b"Grandma" in file.read_bytes() for file in stage.folder.iterdir())

    stage.clock.advance(TWO_DAYS - 60)
    await stage.start()
    await stage.green.ask("/help")
    assert len(stage.sql("SELECT * FROM updates")) == 2
    stage.clock.advance(3600)
    await eventually(lambda: len(stage.sql("SELECT * FROM updates")) == 1)
    await eventually(lambda: not stage.sql("SELECT * FROM sent_messages WHERE chat = 101"))


async def test_within_the_hour_the_text_is_gone_from_the_disk_too(stage):
    await stage.red.ask("my secret is zebra42")
    await stage.quiet()
    stage.clock.advance(3600)
    await eventually(lambda: not any(b"zebra42" in f.read_bytes() for f in stage.folder.iterdir()))


async def test_a_repeated_update_is_handled_once_even_after_a_restart(stage):
    world = stage.telegram.world
    stage.red.say("/help")
    (update,) = copy.deepcopy(world.updates)
    await stage.quiet()
    await stage.stop()
    world.updates.append(update)
    await stage.start()
    await stage.quiet()
    assert len(stage.telegram.calls_to("sendMessage", "editMessageText")) == 1


async def test_update_ids_may_start_again_lower(unstarted):
    unstarted.red.say("/help")
    await unstarted.start()
    await eventually(
        lambda: [c for c in unstarted.telegram.calls if c.given.get("timeout") == "25"]
    )
    unstarted.telegram.world.update_ids = count(1)
    assert "843" in text_of(await unstarted.red.ask(NUMBERS))


async def test_with_a_full_disk_nothing_is_confirmed_until_it_is_stored(stage, monkeypatch):
    full = StoreUnavailableError("database or disk is full")
    calls = failing(monkeypatch, Records, "add_updates", 5, full)
    stage.red.say(NUMBERS)
    await stage.clock.run_until(lambda: len(calls) == 4)
    assert len(stage.telegram.world.updates) == 1
    (reply,) = await stage.clock.run_until(stage.red.replies)
    assert "843 in 4" in text_of(reply)


@pytest.mark.parametrize("text", ["/help", NUMBERS])
async def test_nothing_is_confirmed_or_sent_until_it_is_on_the_disk(stage, monkeypatch, text):
    await stage.quiet()
    with monkeypatch.context() as patch:
        failing(patch, SqliteSession, "flush", math.inf, StoreUnavailableError("disk I/O error"))
        stage.red.say(text)
        await stage.until_sql("SELECT * FROM owed_messages")
        await eventually(lambda: len(stage.clock.pauses()) == 2)  # The inbox and the outbox.
        assert (len(stage.telegram.world.updates), stage.red.replies()) == (1, [])
    await stage.clock.run_until(stage.red.replies)
    await stage.taken_in()


async def test_state_and_messages_commit_together(stage, monkeypatch):
    stage.red.say(LONG)
    await stage.taken_in()
    calls = failing(monkeypatch, Records, "owe", 3, RuntimeError("after the job was dropped"))
    reply = await stage.red.ask("/cancel")
    assert (len(calls), text_of(reply)[:5]) == (4, "Sorry")
    assert len(stage.sql("SELECT * FROM jobs")) == len(stage.sql("SELECT * FROM states")) == 1


@pytest.mark.parametrize(("failures", "said"), [(2, "I solve"), (3, "Sorry")])
async def test_three_failures_set_a_request_aside(stage, monkeypatch, caplog, failures, said):
    calls = failing(monkeypatch, handling, "dispatch", failures, RuntimeError("the cause"))
    assert text_of(await stage.red.ask("/help")).startswith(said)
    assert (len(calls), caplog.text.count("RuntimeError: the cause")) == (3, failures)
    assert "I solve" in text_of(await stage.red.ask("/help"))


async def test_an_update_that_killed_the_bot_three_times_is_set_aside_alone(stage, monkeypatch):
    async def die(*_):
        pass

    with monkeypatch.context() as patch:
        patch.setattr(handling.Handler, "handle", die)
        poison, innocent = stage.red.say(NUMBERS), stage.green.say(NUMBERS)
        await stage.quiet()
        await stage.stop()
    stage.sql("UPDATE updates SET tries = 3 WHERE position = 1")
    await stage.start()
    assert "Sorry" in text_of(await stage.red.answer_to(poison))
    assert "843 in 4" in text_of(await stage.green.answer_to(innocent))


async def test_a_job_under_which_the_bot_died_three_times_is_set_aside(stage):
    request = stage.red.say(LONG)
    await stage.taken_in()
    await stage.stop()
    stage.sql("UPDATE jobs SET tries = 3")
    await stage.start()
    assert "Sorry" in text_of(await stage.red.answer_to(request))


async def test_an_owed_message_is_sent_after_a_restart(stage, monkeypatch):
    monkeypatch.setattr("bot.app._SECONDS_TO_FINISH_SENDING", 0)
    stage.telegram.fail("sendPhoto", RefusedError("", 502))
    request = stage.red.say(NUMBERS)
    await eventually(stage.clock.pauses)
    await stage.stop()
    await stage.start()
    assert "photo" in await stage.red.answer_to(request)


async def test_an_edit_finds_its_answer_after_a_restart(stage):
    request = stage.red.say(NUMBERS)
    reply = await stage.red.answer_to(request)
    await stage.stop()
    stage.red.edit(request["message_id"], "2 3 = 6")
    await stage.start()
    assert await stage.red.answer_to(request, "3 × 2 = 6") is reply


@pytest.mark.parametrize("cancelled_meanwhile", [False, True])
async def test_a_stored_timer_fires_after_the_waiting_updates(stage, cancelled_meanwhile):
    request = stage.red.say(LONG)
    await eventually(lambda: stage.sql("SELECT * FROM timers"))
    await stage.stop()
    stage.clock.advance(300)
    if cancelled_meanwhile:
        stage.red.say("/cancel")
        await stage.start()
        await stage.quiet()
        assert stage.red.reply_to(request) is None
    else:
        await stage.start()
        await stage.red.answer_to(request, "Searching")
