"""Making symmetric puzzles of a given level, by digging clues out of a full grid."""

from random import Random

from solvers.errors import LimitError
from solvers.levels import check_level
from solvers.sudoku.rules import SIDE, Grid
from solvers.sudoku.solver import solve
from solvers.sudoku.tutor import small
from solvers.sudoku.tutor.lessons import is_of_level
from solvers.wording import say

# For each side, the levels that it has room for.
_FEWEST_GIVENS = {
    4: {"easy": 6},
    6: {"easy": 16, "medium": 0},
    SIDE: {"easy": 36, "medium": 28, "hard": 0, "expert": 0},
}
LEVELS_BY_SIDE = {side: tuple(levels) for side, levels in _FEWEST_GIVENS.items()}
LEVELS = LEVELS_BY_SIDE[SIDE]


def generate(level: str | None = None, rng: Random | None = None, side: int = SIDE) -> Grid:
    """A puzzle with one solution, the same when turned half round."""
    if side not in LEVELS_BY_SIDE:
        raise LimitError(say("I make grids of 4×4, 6×6 and 9×9."))
    check_level(level, LEVELS_BY_SIDE[side])
    level, rng = level or usual_level(side), rng or Random()
    fits = is_of_level if side == SIDE else small.is_of_level
    while True:
        puzzle = ungraded(rng, side, _FEWEST_GIVENS[side][level])
        if fits(puzzle, level):
            return puzzle


def usual_level(side: int) -> str:
    return "medium" if "medium" in LEVELS_BY_SIDE[side] else "easy"


def ungraded(rng: Random, side: int = SIDE, fewest_givens: int = 0) -> Grid:
    """A symmetric puzzle with one solution, which may be harder than any level."""
    grid, last = _full_grid(side, rng), side * side - 1
    half = last // 2 + 1
    for cell in rng.sample(range(half), half):
        sparser = grid.with_digit(cell, 0).with_digit(last - cell, 0)
        if sparser.givens >= fewest_givens and len(solve(sparser).solutions) == 1:
            grid = sparser
    return grid


def _full_grid(side: int, rng: Random) -> Grid:
    """Add random clues until one solution is left, so that the solver's own order plays no part."""
    grid, solutions = Grid((0,) * side**2), 2
    cells = iter(rng.sample(range(side**2), side**2))
    while solutions > 1:
        cell = next(cells)
        seen = grid.seen_from(cell)
        digits = [digit for digit in rng.sample(range(1, side + 1), side) if digit not in seen]
        outcomes = (solve(grid.with_digit(cell, digit)) for digit in digits)
        outcome = next(outcome for outcome in outcomes if outcome.solutions)
        grid, solutions = outcome.puzzle, len(outcome.solutions)
    return outcome.solutions[0]
