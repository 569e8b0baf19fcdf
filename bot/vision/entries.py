"""A player's own digits. The solution may cast doubt on a reading, but never changes one."""

import numpy as np

from bot.vision.reading import Entry
from bot.vision.tiles import BLANK, OTHER, Array
from solvers.sudoku import Grid, solve

# The model's chance for a digit, above which it is worth a guess, and then beyond doubt:
_LEGIBLE = 0.35
_CLEAR = 0.7  # if it is the true digit, as a misreading seldom is,
_CLEAR_ALONE = 0.97  # and if it is not, or there is no telling.
_CLEARLY_BLANK = 0.85


def entries_of(grid: Grid, chances: Array, entered: Array) -> tuple[Entry, ...]:
    solutions = solve(grid).solutions
    truth = solutions[0].cells if len(solutions) == 1 else grid.cells
    cells = np.flatnonzero(entered).tolist()
    return tuple(_entry(cell, chances[cell], truth[cell]) for cell in cells)


def _entry(cell: int, chances: Array, true_digit: int) -> Entry:
    digit = int(chances[:OTHER].argmax())
    clear = chances[digit] > (_CLEAR if digit == true_digit else _CLEAR_ALONE)
    return Entry(cell, digit if chances[digit] > _LEGIBLE else None, bool(clear))


def perhaps_missed(digits: Array, chances: Array) -> Array:
    """Cells taken for blank that may hold a faint, broken or small entry."""
    return np.asarray((digits == BLANK) & (chances[:, BLANK] < _CLEARLY_BLANK))
