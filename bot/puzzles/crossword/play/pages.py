"""The clues in pages, each of which fits under a picture however much is filled in."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from textwrap import wrap
from typing import NamedTuple

from bot.puzzles.crossword.play.puzzle import Clue, Puzzle

_MOST_CHARACTERS, _MOST_CLUES = 600, 16  # A caption has 1,024, and a phone about 20 lines.
_AROUND_A_CLUE = 8


class Page(NamedTuple):
    clues: tuple[Clue, ...] = ()
    notes: str = ""


@lru_cache(128)
def pages_of(puzzle: Puzzle) -> tuple[Page, ...]:
    """Across and down share a page only if that holds them all. A file's notes come last."""
    if _fit(puzzle.clues, puzzle.notes):
        return (Page(puzzle.clues, puzzle.notes),)
    ways = ([clue for clue in puzzle.clues if clue.is_across == way] for way in (True, False))
    width = _MOST_CHARACTERS // (1 if max(puzzle.notes, default="") <= "\uffff" else 2)
    notes = wrap(puzzle.notes, width, replace_whitespace=False)
    return *(page for clues in ways for page in _split(clues)), *(Page((), one) for one in notes)


def page_with(puzzle: Puzzle, clue: Clue) -> int:
    return next(index for index, page in enumerate(pages_of(puzzle)) if clue in page.clues)


def _split(clues: Sequence[Clue]) -> Iterator[Page]:
    page: list[Clue] = []
    for clue in clues:
        if page and not _fit([*page, clue]):
            yield Page(tuple(page))
            page = []
        page.append(clue)
    if page:
        yield Page(tuple(page))


def _fit(clues: Sequence[Clue], notes: str = "") -> bool:
    size = sum(_length(clue.text) + len(clue.cells) + _AROUND_A_CLUE for clue in clues)
    return len(clues) <= _MOST_CLUES and size + _length(notes) <= _MOST_CHARACTERS


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
