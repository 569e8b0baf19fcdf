"""A Sudoku grid and the outcome of solving it, as frozen values.

A cell is an index from 0 to 80, row by row. A unit is a row, a column or a box.
"""

from dataclasses import dataclass

from solvers.errors import NotationError

SIDE = 9
CELLS = SIDE * SIDE

UNITS: dict[str, tuple[int, ...]] = {
    **{f"row {r + 1}": tuple(range(9 * r, 9 * r + 9)) for r in range(9)},
    **{f"column {c + 1}": tuple(range(c, CELLS, 9)) for c in range(9)},
    **{
        f"box {b + 1}": tuple(27 * (b // 3) + 3 * (b % 3) + 9 * (i // 3) + i % 3 for i in range(9))
        for b in range(9)
    },
}
_ALLOWED = frozenset(range(10))


def cell_name(cell: int) -> str:
    return f"r{cell // SIDE + 1}c{cell % SIDE + 1}"


@dataclass(frozen=True, slots=True)
class Clash:
    """A digit that stands more than once in a unit, such as `row 3`."""

    digit: int
    unit: str
    cells: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Grid:
    """81 digits, with 0 for an empty cell. `str()` gives them in one line, with `.` for empty."""

    cells: tuple[int, ...]

    def __post_init__(self) -> None:
        if len(self.cells) != CELLS or not _ALLOWED.issuperset(self.cells):
            raise NotationError(f"A grid is {CELLS} digits from 0 to 9.")

    def __str__(self) -> str:
        return "".join(map(str, self.cells)).replace("0", ".")

    @property
    def givens(self) -> int:
        return CELLS - self.cells.count(0)

    def clashes(self) -> tuple[Clash, ...]:
        """Each group of equal digits that see each other, once, under the first unit they share."""
        found: dict[tuple[int, ...], Clash] = {}
        for name, unit in UNITS.items():
            for digit in range(1, 10):
                cells = tuple(cell for cell in unit if self.cells[cell] == digit)
                if len(cells) > 1:
                    found.setdefault(cells, Clash(digit, name, cells))
        return tuple(found.values())


@dataclass(frozen=True, slots=True)
class Outcome:
    """No solution, the only one, or two of several. `clashes` may explain why there is none."""

    puzzle: Grid
    solutions: tuple[Grid, ...]
    clashes: tuple[Clash, ...] = ()

    @property
    def differences(self) -> tuple[int, ...]:
        """The cells in which the two solutions differ."""
        if len(self.solutions) < 2:
            return ()
        first, second = self.solutions
        return tuple(cell for cell in range(CELLS) if first.cells[cell] != second.cells[cell])
