"""Reading a grid that lists each cell's candidates. A cell with only one counts as filled."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from solvers.errors import PuzzleError
from solvers.sudoku.layout import without_trimmings
from solvers.sudoku.moves import split_moves
from solvers.sudoku.rules import CELLS, SIDE, Grid
from solvers.sudoku.steps import Mark

# A mask for each cell that a player has marked, with bit `digit - 1` for each candidate.
PencilMarks = Mapping[int, int]

_SHORTEST = 2 * CELLS  # Characters, as the cells need something between them.

# Nine places for each cell, with a candidate in its own place.
_PLACES = re.compile("(?:" + "".join(f"[{digit}.0]" for digit in range(1, 10)) + f"){{{CELLS}}}")
_BETWEEN = re.compile(r"[\s,;|:\[\]{}()\"']+")
# Forums flag cells with signs and letters, and SudoCue writes u before a player's entry.
_LISTED = re.compile(r"[a-z*#@^+]?(1?2?3?4?5?6?7?8?9?)[a-z*#@^+]?")


@dataclass(frozen=True, slots=True)
class MarkedGrid(Grid):
    """A grid that keeps the marks with which it was written."""

    marks: PencilMarks = field(default_factory=dict, hash=False)


def read_pencil_marks(text: str) -> Grid | None:
    """None unless `text`, which `plain` has cleaned, is such a grid."""
    cells = _cells(text)
    return Grid(tuple(int(cell) if len(cell) == 1 else 0 for cell in cells)) if cells else None


def marks_in(text: str) -> PencilMarks:
    """Those of the last such grid in `text`, which may also have the puzzle, and moves."""
    with suppress(PuzzleError):
        grids = split_moves(text)[0].strip() if len(text) > _SHORTEST else ""
        pieces = (grids, *re.split(r"\n\s*\n", grids)[:-3:-1], *grids.split("\n")[:-3:-1])
        if grids and (cells := next(filter(None, map(_cells, pieces)), None)):
            return {at: _mask(cell) for at, cell in enumerate(cells) if len(cell) != 1}
    return {}


def with_marks(grid: Grid, text: str) -> Grid:
    """`grid`, which was read from `text`, with any marks that it has there."""
    marks = marks_in(text) if grid.side == SIDE else {}
    return MarkedGrid(grid.cells, marks=marks) if marks else grid


def erased_from(marks: PencilMarks, progress: Grid, solution: Grid) -> tuple[Mark, ...]:
    """Each true digit that the marks of an empty cell lack."""
    true = (Mark(cell, solution.cells[cell]) for cell in sorted(marks) if not progress.cells[cell])
    return tuple(mark for mark in true if not marks[mark.cell] >> mark.digit - 1 & 1)


def _mask(digits: str) -> int:
    return sum(1 << int(digit) - 1 for digit in digits)


def _cells(text: str) -> list[str] | None:
    lines = without_trimmings(text).split("\n")
    cells = _in_places(lines) or _in_lists(lines)
    return cells if cells and any(len(cell) != 1 for cell in cells) else None


def _in_places(lines: list[str]) -> list[str] | None:
    places = "".join(_BETWEEN.sub("", line) for line in lines if not re.search("[a-z=+-]", line))
    if not _PLACES.fullmatch(places):
        return None
    return [re.sub("[.0]", "", places[at : at + SIDE]) for at in range(0, len(places), SIDE)]


def _in_lists(lines: list[str]) -> list[str] | None:
    rows = []
    for line in lines:
        found = [_LISTED.fullmatch(token) for token in _BETWEEN.split(line) if token]
        listed = [match[1] for match in found if match and match[1]]
        if len(listed) == len(found) and len(listed) in (SIDE, CELLS):
            rows.append(listed)
    cells = [cell for row in rows for cell in row]
    # A few long cells are slips in a plain grid, where a space was left out or a key hit twice.
    return cells if len(cells) == CELLS and sum(len(cell) > 1 for cell in cells) > 3 else None
