"""Messages are read on the event loop, so one that takes for ever would stop every chat."""

import pytest

from tests.support.stage import text_of

CLUE = "/clue Capital of Peru (4)"


@pytest.mark.parametrize(
    ("before", "text"),
    [(CLUE, "a.._" * 40 + "!"), ("/help", "11 1/" * 40 + "x"), ("/help", "solve " + "11 1/" * 40)],
)
async def test_a_text_that_splits_in_countless_ways_is_answered(stage, before, text):
    await stage.red.ask(before)
    assert text_of(await stage.red.ask(text))
    assert "843 in 4 steps" in text_of(await stage.red.ask("100 25 3 2 7 9 target 843"))
