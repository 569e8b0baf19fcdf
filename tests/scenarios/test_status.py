import logging
import re

import pytest

from bot.playground.refusal import RefusedError
from bot.runtime.errors import SetupError
from bot.runtime.version import version
from tests.support.clock import eventually
from tests.support.stage import buttons_of, on_both_databases, settings_for, text_of


@pytest.fixture
async def stage(unstarted):
    await unstarted.start(OPERATORS="101, 999")
    return unstarted


@on_both_databases
async def test_the_operator_sees_how_the_bot_is(stage):
    await stage.green.ask("/sudoku easy")
    await stage.quiet()
    await eventually(lambda: stage.app.workers.status().ready)
    stage.clock.advance(3725)
    text = text_of(await stage.red.ask("/status"))
    assert text.startswith(f"puzzlebot {version()}, up 1 h 2 min\nUpdates: keeping up\n")
    assert "Open games: 1" in text and "No errors" in text
    assert re.search(r"Workers ready: [1-3]\nMemory: [1-9][\d,]+ of [\d,]+ MB", text)
    kind, size = re.search(r"Database: (\w+), ([\d.]+) MB", text).groups()
    assert (kind == "PostgreSQL") == bool(stage.database_url) and float(size) > 0


async def test_errors_are_counted_and_fit_a_screen_without_the_token(stage):
    log = logging.getLogger("bot.test")
    log.error("oldest")
    log.error("long " * 100)
    log.error("<b>", exc_info=KeyError("what was typed"))
    for _ in range(2):
        stage.telegram.fail("sendMessage", RefusedError(stage.telegram.token))
        stage.green.say("/help")
        await stage.quiet()
    stage.clock.advance(120)
    text = text_of(await stage.red.ask("/status please"))
    assert "2 min ago, 2 times: Giving up on a message: <token>" in text
    assert "KeyError: <b>" in text and "oldest" not in text and "typed" not in text
    assert "I did not use" in text and len(text) < 500


async def test_to_others_and_in_groups_it_is_as_with_no_operator(unstarted):
    stage, seen = unstarted, []
    for operators in ("", "101"):
        await stage.start(OPERATORS=operators)
        replies = [await stage.green.ask(text) for text in ("/status", "/help status", "/help")]
        (in_group := stage.telegram.in_group(stage.red)).say("/status@puzzle_bot")
        await stage.quiet()
        replies += in_group.replies()
        seen.append([(text_of(reply), buttons_of(reply)) for reply in replies])
        await stage.stop()
    assert seen[0] == seen[1] and "/status" not in str(seen)
    assert "status" not in [entry["command"] for entry in stage.telegram.world.menu_in(101)]


@pytest.mark.parametrize("ids", ["@me", "-1001", ","])
def test_operators_are_user_ids(ids):
    with pytest.raises(SetupError, match="PUZZLEBOT_OPERATORS must be user ids"):
        settings_for(OPERATORS=ids)
