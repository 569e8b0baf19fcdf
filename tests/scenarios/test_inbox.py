"""Taking updates in from a server that holds some back, and from a store that has spoiled."""

from tests.support.clock import eventually
from tests.support.rounds import CLOSE, FAR, answer, results, start
from tests.support.stage import text_of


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
