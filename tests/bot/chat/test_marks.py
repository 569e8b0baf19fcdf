import re

import pytest
import telegram
from hypothesis import given
from hypothesis import strategies as st

from bot.chat import marks
from bot.chat.heard import Span, Typed
from bot.chat.inbound import Arrival, hear
from bot.playground.markup import from_typing
from bot.playground.world import BOT
from bot.runtime.games import Games
from solvers import AmbiguousError, NotationError, sudoku
from tests.support.puzzles import GRID, ROWS

PATTERN = "*****#****\n*#*####*##\n****#*****\n*#*####*##\n*##*******"


def even_rows(text):
    if {len(row) for row in text.split("\n")} != {10}:
        raise NotationError("Uneven.")
    return text


@pytest.mark.parametrize(
    ("rows", "spans"),
    [
        (["*#****", "**#***", "*##***"], [(0, 1), (18, 3), (39, 1)]),  # Android
        (["***#**", "**#***", "*##*******"], [(0, 7), (17, 8)]),  # Apple
    ],
)
def test_what_real_clients_send_is_restored(rows, spans):
    text = "\n*#*####*##\n".join(rows)
    typed = Typed(text, tuple(Span(start, start + length, "**") for start, length in spans))
    assert marks.read(typed, even_rows) == PATTERN


def arriving(source):
    """What the bot hears when someone types `source` on Android."""
    content = from_typing(source)._asdict()
    sender = {"id": 1, "is_bot": False, "first_name": "A"}
    message = {"message_id": 1, "date": 1, "chat": {"id": 1, "type": "private"}, "from": sender}
    update = telegram.Update.de_json({"update_id": 1, "message": message | content})
    return hear(update, telegram.User.de_json(BOT), Games(), Arrival(0, False)).typed


@given(
    st.lists(st.sampled_from("****1579"), min_size=81, max_size=81).map("".join),
    st.sampled_from(["\n", " ", ""]),
    st.sampled_from("*_"),
)
def test_a_grid_is_restored_exactly_or_refused(cells, between, blank):
    source = between.join(re.findall(".{9}", cells)).replace("*", blank)
    try:
        grid = marks.read(arriving(f"/sudoku 🧩🧩 Today\n{source}"), sudoku.parse)
    except AmbiguousError as error:
        assert ("code block" in str(error), between != "\n") == (True, True)
    else:
        assert str(grid) == cells.replace("*", ".")


@pytest.mark.parametrize("source", [f"**{GRID}**", "**Hard one**\n" + "\n".join(ROWS)])
def test_text_that_is_meant_to_be_bold_is_read_as_it_is(source):
    assert str(marks.read(arriving(source), sudoku.parse)) == GRID
