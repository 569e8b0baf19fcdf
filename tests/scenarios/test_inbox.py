"""Taking updates in from a server that holds some back, and from a store that has spoiled."""

import pytest

from tests.support.clock import eventually
from tests.support.puzzles import NUMBERS
from tests.support.rounds import CLOSE, FAR, answer, results, start
from tests.support.stage import on_both_databases, text_of


async def test_the_bell_waits_for_answers_that_a_repeated_poll_held_back(stage, club):
    red, green, _ = club
    round_ = await start(stage, red)
    stage.clock.advance(15)  # Past the warning, so that the bell is the next timer.
    await stage.quiet()
    await stage.stop()
    answer(red, round_, FAR)
    answer(green, round_, CLOSE)
    stage.clock.advance(61)
    await stage.telegram.server.api.call("getUpdates", {})  # As by a run that died at once.
    await stage.start()
    await eventually(lambda: results(red))
    assert "Winner: Green" in text_of(results(red)[0])


@on_both_databases
@pytest.mark.parametrize("content", ["secret {", '{"type": "secret"}'])
async def test_a_stored_update_that_cannot_be_read_is_set_aside(stage, caplog, content):
    await stage.stop()
    stage.sql(
        f"INSERT INTO updates (id, received_at, tries, content) VALUES (7, 0, 1, '{content}')"
    )
    await stage.start()
    stage.red.say(NUMBERS)
    await eventually(lambda: stage.red.replies() or any(loop.done() for loop in stage.app.loops))
    assert "843 in 4" in text_of(stage.red.replies()[0])
    assert stage.sql("SELECT id FROM updates WHERE content IS NOT NULL") == []
    assert ("Stored update 7" in caplog.text, "secret" in caplog.text) == (True, False)
