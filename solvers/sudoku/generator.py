"""Making symmetric puzzles of a given level, by digging clues out of a full grid."""

from random import Random

from solvers.levels import check_level
from solvers.sudoku.rules import CELLS, Grid
from solvers.sudoku.solver import solve
from solvers.sudoku.tutor.geometry import DIGITS, PEERS, cells_in
from solvers.sudoku.tutor.lessons import is_of_level

_FEWEST_GIVENS = {"easy": 36, "medium": 28, "hard": 0, "expert": 0}
LEVELS = tuple(_FEWEST_GIVENS)


def generate(level: str | None = None, rng: Random | None = None) -> Grid:
    """A puzzle with one solution, the same when turned half round. The default level is medium."""
    check_level(level, LEVELS)
    level, rng = level or "medium", rng or Random()
    while True:
        puzzle = _dug(_full_grid(rng), _FEWEST_GIVENS[level], rng)
        if is_of_level(puzzle, level):
            return puzzle


def _full_grid(rng: Random) -> Grid:
    """Add random clues until one solution is left, so that the solver's own order plays no part."""
    grid, solutions = Grid((0,) * CELLS), 2
    cells = iter(rng.sample(range(CELLS), CELLS))
    while solutions > 1:
        cell = next(cells)
        seen = {grid.cells[peer] for peer in cells_in(PEERS[cell])}
        digits = [digit for digit in rng.sample(DIGITS, len(DIGITS)) if digit not in seen]
        outcomes = (solve(grid.with_digit(cell, digit)) for digit in digits)
        outcome = next(outcome for outcome in outcomes if outcome.solutions)
        grid, solutions = outcome.puzzle, len(outcome.solutions)
    return outcome.solutions[0]


def _dug(grid: Grid, fewest_givens: int, rng: Random) -> Grid:
    half = CELLS // 2 + 1
    for cell in rng.sample(range(half), half):
        sparser = grid.with_digit(cell, 0).with_digit(CELLS - 1 - cell, 0)
        if sparser.givens >= fewest_givens and len(solve(sparser).solutions) == 1:
            grid = sparser
    return grid
