"""Making symmetric puzzles that have one solution, by digging clues out of a full grid."""

import sys
from random import Random
from typing import NamedTuple

from solvers.levels import check_level
from solvers.sudoku.rules import CELLS, UNITS, Grid
from solvers.sudoku.solver import solutions_and_guesses, solve


class _Level(NamedTuple):
    fewest_givens: int
    guesses: range  # That our solver needs once singles run out.


_LEVELS = {
    "easy": _Level(36, range(1)),
    "medium": _Level(0, range(1)),
    "hard": _Level(0, range(1, 4)),
    "expert": _Level(0, range(4, sys.maxsize)),
}
LEVELS = tuple(_LEVELS)


def generate(level: str | None = None, rng: Random | None = None) -> Grid:
    """A puzzle with one solution, the same when turned half round. The default level is medium."""
    check_level(level, LEVELS)
    wanted, rng = _LEVELS[level or "medium"], rng or Random()
    while True:
        puzzle = _dug(_full_grid(rng), wanted, rng)
        if solutions_and_guesses(puzzle)[1] in wanted.guesses:
            return puzzle


def _full_grid(rng: Random) -> Grid:
    cells = [0] * CELLS
    for box in ("box 1", "box 5", "box 9"):  # They share no line, so any filling can be completed.
        for cell, digit in zip(UNITS[box], rng.sample(range(1, 10), 9), strict=True):
            cells[cell] = digit
    return solve(Grid(tuple(cells))).solutions[0]


def _dug(grid: Grid, level: _Level, rng: Random) -> Grid:
    half = CELLS // 2 + 1
    for cell in rng.sample(range(half), half):
        pair = cell, CELLS - 1 - cell
        sparser = Grid(tuple(0 if c in pair else digit for c, digit in enumerate(grid.cells)))
        if sparser.givens >= level.fewest_givens:
            solutions, guesses = solutions_and_guesses(sparser)
            if len(solutions) == 1 and guesses < level.guesses.stop:
                grid = sparser
    return grid
