import re
from random import Random

import pytest
import telegram
from hypothesis import given
from hypothesis import strategies as st

from bot.core.incoming import Span, Typed, split_command
from bot.playground.markup import from_typing
from bot.playground.world import BOT
from bot.runtime.games import Games
from bot.telegram.inbound import Arrival, read_update
from bot.understanding import marks
from solvers import AmbiguousError, NotationError, crossword, sudoku
from tests.solvers.crossword import checker
from tests.support.clients import android, apple
from tests.support.puzzles import GRID, ROWS
from tests.support.shared import lines, needs_outside_data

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
    """What the bot receives when someone types `source` on Android."""
    content = from_typing(source)._asdict()
    sender = {"id": 1, "is_bot": False, "first_name": "A"}
    message = {"message_id": 1, "date": 1, "chat": {"id": 1, "type": "private"}, "from": sender}
    update = telegram.Update.de_json({"update_id": 1, "message": message | content})
    return read_update(update, telegram.User.de_json(BOT), Games(), Arrival(0, False)).typed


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


def restored(client, source):
    """The grid that the bot reads, or None if it refuses."""
    try:
        return str(marks.read(split_command(client(source))[2], crossword.parse))
    except AmbiguousError as error:
        assert "code block" in str(error)
        return None


def test_the_models_of_the_clients_send_what_real_ones_do():
    sent = [
        (typed.text.split()[::2], [(span.start, span.end - span.start) for span in typed.spans])
        for typed in (android(PATTERN), apple(PATTERN))
    ]
    assert sent == [
        (["*#****", "**#***", "*##***"], [(0, 1), (18, 3), (39, 1)]),
        (["***#**", "**#***", "*##*******"], [(0, 7), (17, 8)]),
    ]


@pytest.mark.parametrize("client", [android, apple])
@pytest.mark.parametrize("symbols", ["******#", "***#A", "*****.", "____#", "***_#", "***?#B"])
def test_a_crossword_is_restored_exactly_or_refused(client, symbols):
    rng, exact = Random(symbols), 0
    for _ in range(150):
        width, height = rng.choice([(15, 15), (rng.randint(2, 25), rng.randint(2, 8))])
        rows = ["".join(rng.choices(symbols, k=width)) for _ in range(height)]
        grid = rng.choice(["\n", "\n", "/", " / ", " ", ", "]).join(rows)
        if not checker.runs([row.replace(".", "#").replace("_", "*") for row in rows]):
            continue
        read = restored(client, rng.choice(["", "/crossword\n", "/crossword "]) + grid)
        assert read in (None, str(crossword.parse("\n".join(rows)))), grid
        exact += read is not None
    assert exact >= 15


@pytest.mark.parametrize("client", [android, apple])
@pytest.mark.parametrize("side", [*range(2, 16), 25])
def test_an_open_square_is_restored(client, side):
    rows = ["*" * side] * side
    assert restored(client, "\n".join(rows)) == "/".join(rows)


@pytest.mark.parametrize("client", [android, apple])
@pytest.mark.parametrize("name", ["american", "british"])
@needs_outside_data
def test_published_patterns_are_never_misread(client, name):
    for grid in map(crossword.parse, lines(f"crossword/{name}.txt")):
        assert restored(client, "\n".join(grid.rows)) in (None, str(grid))


@pytest.mark.parametrize("client", [android, apple])
@pytest.mark.parametrize("source", ["*#**, *#**, ****, ****", "**#***, ******, ******", "** ** **"])
def test_marks_that_span_rows_on_one_line(client, source):
    assert restored(client, source) in (None, str(crossword.parse(source)))


def test_rows_split_by_slashes_are_restored():
    source = PATTERN.replace("\n", "/")
    assert restored(apple, f"/crossword {source}") == source


def test_what_is_left_of_a_grid_never_passes_for_it():
    rows = ["****.*******", "****.******.", "****.*.*****", "*" * 12, "*" * 12 + " and more"]
    with pytest.raises(AmbiguousError):
        marks.read(apple("\n".join(rows)), lambda text: crossword.parse(text.split(" and")[0]))


def test_two_rows_that_arrive_alike_are_both_refused():
    one, other = (f"{row}\n{'#*' * 7}#" for row in ("***#*****#*****", "*******#*#*****"))
    assert android(one) == android(other)
    assert restored(android, one) is None


def test_the_work_is_bounded():
    tried = []
    with pytest.raises(AmbiguousError):
        marks.read(android("**a**" * 90 + "*"), lambda text: tried.append(text) or text)
    assert 1 < len(tried) <= 40
