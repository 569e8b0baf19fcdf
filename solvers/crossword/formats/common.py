"""What every format is read into, and the rules that they share."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from solvers.crossword.rules import BLOCK, OPEN, Grid
from solvers.errors import NotationError
from solvers.text import quoted, unaccented
from solvers.wording import plural, say
from solvers.words.languages import LANGUAGES

CREDITS = "title", "author", "copyright", "notes"
CIRCLE = {"shapebg": "circle"}
REBUS = say("That crossword has several letters in one cell, which I can't fill.")
NO_SOLUTION = say("The file's solution is locked or missing, so the grid is blank.")
HIDDEN_BLOCKS = say("the hiding of its blocks")
HOLES = say("holes in the grid (they become blocks)")
FORMATTING = say("the formatting of text")
PROGRESS = say("the solver's progress")

_ACCENTED = "".join(language.accented for language in LANGUAGES.values())


@dataclass(frozen=True, slots=True)
class Original:
    """The file that a crossword came from, so that what we do not use can be written back."""

    grid: Grid
    ipuz: str  # As the JSON of an .ipuz file, which can say the most, whatever its format was.
    unread: tuple[str, ...] = ()  # Names for what that leaves out.
    puz: bytes = b""


@dataclass(frozen=True, slots=True)
class Crossword:
    """A grid, filled or not, with its clues by the name of their slot. All text is plain."""

    grid: Grid
    clues: Mapping[str, str] = field(default_factory=dict)
    title: str = ""
    author: str = ""
    copyright: str = ""
    notes: str = ""
    original: Original | None = field(default=None, compare=False, repr=False)


def original_of(crossword: Crossword) -> Original | None:
    """None if the grid has been given another shape, to which the file no longer applies."""
    original = crossword.original
    return original if original and _shape(original.grid) == _shape(crossword.grid) else None


def _shape(grid: Grid) -> list[list[bool]]:
    return [[cell == BLOCK for cell in row] for row in grid.rows]


def letter(value: Any) -> str:
    """An accent falls away, unless it may make a letter of its own."""
    written = unicodedata.normalize("NFKC", str(value)).strip()
    plain = (unaccented(written) if written.lower() in _ACCENTED else written).upper()
    if plain in ("", "-", "?", "_", OPEN):
        return OPEN
    if not (len(plain) == 1 and plain.isalpha()):
        raise NotationError(
            say("A cell holds {it}. I fill one letter a cell.", it=quoted(str(value)))
        )
    return plain


def with_stray_clues(grid: Grid, count: int) -> Grid:
    note = plural(
        "I found no slot for {n} clue of that file.",
        "I found no slot for {n} clues of that file.",
        count,
    )
    return Grid(grid.rows, note)


def across_lite_grid(rows: Iterable[str], *, hidden: bool = False) -> Grid:
    """A prize puzzle has X in every cell, in place of its solution."""
    rows = list(rows)
    hidden = hidden or set("".join(rows)) - set(".:") == {"X"}
    read = (
        "".join(BLOCK if cell in ".:" else OPEN if hidden else letter(cell) for cell in row)
        for row in rows
    )
    return Grid(tuple(read), NO_SOLUTION if hidden else "")
