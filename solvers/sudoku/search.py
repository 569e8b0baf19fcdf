"""Driving the kernel in slices."""

from functools import cache
from typing import NamedTuple

import numpy as np

from solvers.budget import Meter
from solvers.errors import OutOfTimeError
from solvers.jit import load_kernels
from solvers.sudoku.kernel import ANY_DIGIT, FOUND, GUESSES, search_slice
from solvers.sudoku.rules import CELLS, UNITS, Grid

_BOARDS_A_SLICE = 2_000
_CANDIDATES = np.array([ANY_DIGIT, *(1 << bit for bit in range(9))], np.int64)


class Findings(NamedTuple):
    solutions: tuple[Grid, ...]
    guesses: int


@cache
def load() -> None:
    load_kernels(__package__, lambda: search(Grid((0,) * CELLS), Meter(None)))


def search(grid: Grid, meter: Meter) -> Findings:
    """Up to two solutions, and how many guesses it took to be sure."""
    boards = np.empty((CELLS + 1, CELLS), np.int64)
    boards[0] = _CANDIDATES.take(grid.cells)
    weights, state = np.ones(len(UNITS), np.int64), np.zeros(3, np.int64)
    solutions = np.empty((2, CELLS), np.int64)
    while not search_slice(boards, weights, state, solutions, _BOARDS_A_SLICE):
        if not meter.allows():
            raise OutOfTimeError("I ran out of time before I could be sure about this grid.")
    found = solutions[: state[FOUND]].tolist()
    return Findings(tuple(Grid(tuple(cells)) for cells in found), int(state[GUESSES]))
