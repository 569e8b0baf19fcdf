"""A Sudoku grid and the outcome of solving it, as frozen values.

A cell is an index, row by row from 0. A unit is a row, a column or a box. `SIDE`, `CELLS` and
`UNITS` describe the usual 9×9 grid.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from math import isqrt
from typing import NamedTuple

from solvers.errors import NotationError
from solvers.wording import say

SIDE = 9
CELLS = SIDE * SIDE
BOX_SHAPES = {4: (2, 2), 6: (2, 3), 9: (3, 3), 16: (4, 4)}  # Rows and columns, for each side.
SYMBOLS = ".123456789ABCDEFG"  # A blank, and then each digit.

_ALLOWED = {side * side: frozenset(range(side + 1)) for side in BOX_SHAPES}


def row_name(index: int) -> str:
    # Translators: It fills {unit}, {line} and {box} as it is, also after a preposition.
    return say("row {number}", number=index + 1)


def column_name(index: int) -> str:
    return say("column {number}", number=index + 1)


def box_name(index: int) -> str:
    # Translators: One of a Sudoku's 3×3 blocks.
    return say("box {number}", number=index + 1)


@cache
def units_of(side: int) -> Mapping[str, tuple[int, ...]]:
    """The rows, then the columns, then the boxes, by names such as `box 3`."""
    height, width = BOX_SHAPES[side]
    cells = range(side * side)

    def box_of(cell: int) -> int:
        return cell // side // height * height + cell % side // width

    return {
        **{row_name(n): tuple(cells[n * side : (n + 1) * side]) for n in range(side)},
        **{column_name(n): tuple(cells[n::side]) for n in range(side)},
        **{box_name(n): tuple(c for c in cells if box_of(c) == n) for n in range(side)},
    }


UNITS = units_of(SIDE)


@cache
def _peers_of(cell: int, side: int) -> frozenset[int]:
    return frozenset(c for unit in units_of(side).values() if cell in unit for c in unit) - {cell}


def cell_name(cell: int, side: int = SIDE) -> str:
    return f"r{cell // side + 1}c{cell % side + 1}"


@dataclass(frozen=True, slots=True)
class Clash:
    """A digit that stands more than once in a unit, such as `row 3`."""

    digit: int
    unit: str
    cells: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Grid:
    """Digits row by row, with 0 for an empty cell, in a square of side 4, 6, 9 or 16.

    `str()` gives them in one line, with `.` for empty. A 16×16 grid keeps the `symbols` that it
    was written in, and so do its solutions.
    """

    cells: tuple[int, ...]
    symbols: str = field(default=SYMBOLS, compare=False, repr=False)

    def __post_init__(self) -> None:
        allowed = _ALLOWED.get(len(self.cells))
        if not allowed or not allowed.issuperset(self.cells):
            raise NotationError(
                say("A grid is 4, 6, 9 or 16 cells a side, with digits up to that.")
            )

    def __str__(self) -> str:
        return self.spell(self)

    def spell(self, other: "Grid") -> str:
        """Another grid, such as the solution, in this one's symbols."""
        return bytes(other.cells).translate(self.symbols.encode().ljust(256)).decode()

    @property
    def spelling(self) -> str:
        """As `parse` reads it, with any extra rules."""
        return self.with_rules(str(self))

    def with_rules(self, cells: str) -> str:
        """Some spelling of its cells, among the words for any extra rules."""
        return cells

    @property
    def side(self) -> int:
        return isqrt(len(self.cells))

    @property
    def givens(self) -> int:
        return len(self.cells) - self.cells.count(0)

    def extends(self, other: "Grid") -> bool:
        """Whether it has every digit of `other`, in the same place."""
        pairs = zip(self.cells, other.cells, strict=False)
        return self.side == other.side and all(theirs in (0, mine) for mine, theirs in pairs)

    def seen_from(self, cell: int) -> set[int]:
        """The digits elsewhere in its row, column and box."""
        return {self.cells[peer] for peer in _peers_of(cell, self.side)} - {0}

    def with_digit(self, cell: int, digit: int) -> "Grid":
        return self.with_cells((*self.cells[:cell], digit, *self.cells[cell + 1 :]))

    def with_cells(self, cells: tuple[int, ...]) -> "Grid":
        return Grid(cells, self.symbols)

    def groups(self) -> Iterable[tuple[str, tuple[int, ...]]]:
        """Each set of cells whose digits must differ, after its name."""
        return units_of(self.side).items()

    def clashes(self) -> tuple[Clash, ...]:
        """Each group of equal digits that see each other, once, under the first unit they share."""
        found: dict[tuple[int, ...], Clash] = {}
        for name, unit in self.groups():
            digits = list(filter(None, map(self.cells.__getitem__, unit)))
            if len(set(digits)) < len(digits):
                for digit in sorted({one for one in digits if digits.count(one) > 1}):
                    cells = tuple(cell for cell in unit if self.cells[cell] == digit)
                    found.setdefault(cells, Clash(digit, name, cells))
        return tuple(found.values())


class Outcome(NamedTuple):
    """No solution, the only one, or two of several. `clashes` may explain why there is none."""

    puzzle: Grid
    solutions: tuple[Grid, ...]
    clashes: tuple[Clash, ...] = ()

    @property
    def differences(self) -> tuple[int, ...]:
        """The cells in which the two solutions differ."""
        if len(self.solutions) < 2:
            return ()
        first, second = (solution.cells for solution in self.solutions)
        return tuple(cell for cell, digit in enumerate(first) if digit != second[cell])


class Verdict(NamedTuple):
    """`solutions` is 0, 1, or 2 for several. The first is in one line, as `str()` gives a grid."""

    solutions: int
    solution: str | None
