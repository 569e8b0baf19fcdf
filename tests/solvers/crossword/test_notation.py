import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.incoming import Span, Typed
from bot.understanding import marks
from solvers import IllegalError, LimitError, NotationError, PuzzleError, crossword
from tests.solvers.crossword.samples import EIGHT_SLOTS

GRID = crossword.parse(EIGHT_SLOTS)
LINES = EIGHT_SLOTS.replace("/", "\n")


def test_slots_are_numbered_as_in_a_newspaper():
    assert [(slot.name, slot.length) for slot in GRID.slots] == [
        *[("1 across", 5), ("3 across", 4), ("5 across", 4), ("6 across", 5), ("7 across", 7)],
        *[("1 down", 5), ("2 down", 4), ("4 down", 5)],
    ]
    assert GRID.slot("4-Down") == GRID.slot("4d") == GRID.slots[-1]
    assert GRID.numbers[4, 3] == 7
    assert GRID.text.startswith("*****■****\n")


@pytest.mark.parametrize(
    "text",
    [
        LINES,
        f"\ufeff\n{LINES}\n\n".replace("\n", " \r\n\r\n"),
        f"My Monday grid:\n```\n{LINES}\n```\nThanks a lot!",
        EIGHT_SLOTS.replace("/", " / "),
        EIGHT_SLOTS.replace("/", " "),
        LINES.replace("*", "_").replace("#", "■"),
        LINES.replace("*", "?").replace("#", "█"),
        LINES.replace("*", "⬜\ufe0f").replace("#", "⬛\ufe0f"),
        LINES.replace("*", ".").replace("...", "…"),
        LINES.replace("*", "-").replace("--", "—"),
        LINES.replace("#", "."),
        *("\n".join(map(gap.join, GRID.rows)) for gap in (" ", ",", ";", "\t", " | ", "\xa0")),
    ],
)
def test_as_people_type_it(text):
    assert crossword.parse(text) == GRID


@pytest.mark.parametrize(
    ("text", "rows", "assumed"),
    [
        ("é.#/...", "E*#/***", "as an open cell"),
        ("a*./***", "A*#/***", "as a block"),
        ("a../...", "A**/***", "as an open cell"),
    ],
)
def test_a_dot_goes_by_the_other_symbols(text, rows, assumed):
    grid = crossword.parse(text)
    assert str(grid) == rows and assumed in grid.note
    assert crossword.parse(rows).note == ""


@pytest.mark.parametrize(
    ("text", "error", "said"),
    [
        ("****/**/****", NotationError, "Row 2 has 2 cells, but row 1 has 4"),
        ("**\n****\n****", NotationError, "Row 1 has 2 cells"),
        ("cat\n****\n****", NotationError, "Row 1 has 3 cells"),
        ("***/*7*", NotationError, "Row 2 has “7”"),
        ("***\n* **", NotationError, "Row 2 has a gap"),
        ("*,,*\n*,*,*", NotationError, "Row 1 has a gap"),
        ("*#/#*", NotationError, "no place for a word"),
        (" ", NotationError, "no grid"),
        ("*" * 26, LimitError, "up to 25×25"),
        ("**/" * 26, LimitError, "up to 25×25"),
    ],
)
def test_refusals_name_the_cause(text, error, said):
    with pytest.raises(error, match=said):
        crossword.parse(text)


@pytest.mark.parametrize(
    ("rows", "spans"),
    [
        (["*#****", "**#***", "*##***"], [(0, 1), (18, 3), (39, 1)]),
        (["***#**", "**#***", "*##*******"], [(0, 7), (17, 8)]),
        (GRID.rows[::2], []),
    ],
)
def test_marks_that_a_client_ate_are_restored(rows, spans):
    spans = tuple(Span(start, start + length, "**") for start, length in spans)
    assert marks.read(Typed("\n*#*####*##\n".join(rows), spans), crossword.parse) == GRID


@given(st.text("*#./ \n,aZ■é1ß", max_size=20))
def test_any_text_is_read_back_the_same_or_refused(text):
    try:
        grid = crossword.parse(text)
    except PuzzleError:
        return
    assert crossword.parse(str(grid)) == crossword.parse(grid.text) == grid


def test_writing_and_keeping_words():
    grid = GRID.with_word("1a", "about").with_word("1 down", "after")
    assert grid.keeping(["After"]) == GRID.with_word("1d", "after")
    with pytest.raises(IllegalError, match="takes 5 letters"):
        grid.with_word("1a", "cat")
    with pytest.raises(NotationError, match="no “9 down”"):
        grid.slot("9 down")


@pytest.mark.parametrize("pattern", ["", "c4t", "a#b", "?" * 26])
def test_what_is_no_pattern(pattern):
    with pytest.raises(PuzzleError):
        crossword.parse_pattern(pattern)


def test_importing_needs_no_numpy():
    code = "import sys, solvers.crossword; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
