"""Driving the kernel, in slices."""

from itertools import count

import numpy as np

from solvers.budget import Meter
from solvers.errors import OutOfTimeError
from solvers.jit import load_kernels
from solvers.sudoku.lanes_kernel import WIDTH
from solvers.sudoku.rules import CELLS
from solvers.sudoku.variants import kernel
from solvers.sudoku.variants.constraints import ANY, DIGITS, Cells
from solvers.sudoku.variants.kernel import BOARD, Program, Scratch
from solvers.sudoku.variants.program import program_of
from solvers.sudoku.variants.ruleset import Ruleset, ruleset_of
from solvers.wording import say

_STEPS_A_SLICE = 300
# The first guesses cost the most if they are poor, so the search starts again while it learns.
_RESTARTS = 20
_MASKS = np.array([ANY, *(1 << digit - 1 for digit in DIGITS)], np.uint16)


def load() -> None:
    load_kernels(__package__, lambda: search((0,) * CELLS, ruleset_of(()), Meter(None)))


def search(cells: Cells, rules: Ruleset, meter: Meter, slices: int = -1) -> list[Cells]:
    """Up to two solutions. Raises `OutOfTimeError` when the meter or the `slices` run out."""
    program = program_of(rules)
    scratch, found = _scratch(cells, program), np.empty(2 * BOARD, np.uint16)
    for done in count(1):
        if kernel.search_slice(program, scratch, found, _STEPS_A_SLICE):
            break
        if done == slices or not meter.allows():
            raise OutOfTimeError(say("I ran out of time before I could be sure about this grid."))
        if done <= _RESTARTS:
            scratch = _scratch(cells, program)._replace(blame=scratch.blame)
    boards = found.reshape(2, BOARD)[: scratch.state[kernel.FOUND], :CELLS]
    return [tuple(digits) for digits in (np.bitwise_count(boards - 1) + 1).tolist()]


def _scratch(cells: Cells, program: Program) -> Scratch:
    board = np.full(BOARD, kernel.PADDING, np.uint16)
    board[:CELLS] = _MASKS[list(cells)]
    blame = np.bincount(program.cells, minlength=CELLS + 1).astype(np.float64)
    blame[CELLS] = 1
    return Scratch(
        board,
        seen=np.zeros(kernel.TIERS * BOARD, np.uint16),
        stack=np.empty(CELLS * BOARD, np.uint16),
        lanes=np.empty(CELLS * WIDTH, np.uint16),
        numbers=np.empty(CELLS, np.int64),
        due=np.empty(program.tiers[-1] + 1, np.uint16),
        blame=blame,
        path=np.zeros(2 * CELLS + 1, np.int64),
        state=np.zeros(kernel.STATE_SIZE, np.int64),
    )
