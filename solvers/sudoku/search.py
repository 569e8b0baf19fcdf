"""Driving the kernels: the quick one for under a millisecond, then the patient one in slices."""

from functools import cache
from struct import Struct

import numpy as np

from solvers.budget import Meter
from solvers.errors import OutOfTimeError
from solvers.jit import load_kernels
from solvers.sudoku.cover_kernel import FOUND, NOTES, STATE_SIZE, place_givens, search_slice
from solvers.sudoku.lanes_kernel import Words
from solvers.sudoku.rules import BOX_SHAPES, CELLS, SIDE, Grid, units_of
from solvers.sudoku.sweep_kernel import GAVE_UP, sweep_lines, sweep_search
from solvers.wording import say

PATIENCE = 1_000  # Guesses. The hardest puzzles known take about 100, and seldom over 500.
_STEPS_A_SLICE = 400

# An easy grid takes the kernel under 2 µs, so the way in and out of it counts for half the time.
_UNPACKERS = {side**2: Struct(f"{side**2}B").unpack_from for side in BOX_SHAPES}
_set_cells, _set_symbols = (vars(Grid)[slot].__set__ for slot in ("cells", "symbols"))


def load() -> None:
    load_kernels(__package__, _exercise)


def _exercise() -> None:
    for side in 4, SIDE:  # One for each kernel.
        search(Grid((0,) * side**2), Meter(None))
    search_lines(["." * CELLS])


def search(grid: Grid, meter: Meter) -> tuple[Grid, ...]:
    """Up to two solutions."""
    puzzle = bytearray(grid.cells)  # Twice as quick to make as `bytes`.
    cells = len(puzzle)
    digits = bytearray(2 * cells)
    found = sweep_search(puzzle, digits, PATIENCE)[0] if cells == CELLS else GAVE_UP
    if found == GAVE_UP:
        found = _cover(puzzle, grid.side, digits, meter)
    if not found:
        return ()
    unpack = _UNPACKERS[cells]
    first = _unchecked(unpack(digits), grid.symbols)
    return (first,) if found == 1 else (first, _unchecked(unpack(digits, cells), grid.symbols))


def search_lines(lines: list[str]) -> tuple[bytearray, list[str]]:
    """`sweep_lines`, on lines that all have 81 characters: its counts, and the lines it leaves."""
    text, counts = bytearray("\n".join(lines), "ascii", "replace"), bytearray(len(lines))
    sweep_lines(text, counts, PATIENCE)
    return counts, text.decode().split("\n")


def _unchecked(cells: tuple[int, ...], symbols: str) -> Grid:
    """Checking a kernel's digits would take nearly as long as finding them did."""
    grid = object.__new__(Grid)
    _set_cells(grid, cells)
    _set_symbols(grid, symbols)
    return grid


def check_time(meter: Meter) -> None:
    if not meter.allows():
        raise OutOfTimeError(say("I ran out of time before I could be sure about this grid."))


def _cover(puzzle: bytearray, side: int, digits: bytearray, meter: Meter) -> int:
    links = _links(side)
    needs = len(links)
    boards = np.empty((len(puzzle) + 1, needs + NOTES), np.uint16)
    boards[0] = (1 << side) - 1
    queue = np.empty(needs * side, np.uint16)  # A need joins it at most once for each option lost.
    weights, state = np.ones(needs, np.int64), np.zeros(STATE_SIZE, np.int64)
    if place_givens(puzzle, boards[0], links, queue, weights):
        while not search_slice(boards, links, queue, weights, state, digits, _STEPS_A_SLICE):
            check_time(meter)
    return int(state[FOUND])


@cache
def _links(side: int) -> Words:
    """The table that `cover_kernel` describes. The needs of the cells come first."""
    of_cells = np.arange(side**3).reshape(-1, side)
    of_units = of_cells[np.array(list(units_of(side).values()))].swapaxes(1, 2).reshape(-1, side)
    options = np.concatenate([of_cells, of_units])
    homes = np.argsort(options, axis=None, kind="stable").reshape(-1, 4).astype(np.uint16)
    other, slot_there = np.divmod(homes[options], side)
    bit_there = 1 << slot_there
    shared_here, shared_there = np.zeros_like(other), np.zeros_like(other)
    for slot in range(side):
        shared = (other == other[:, slot, None]).astype(np.uint16)
        shared_here |= shared << slot
        shared_there |= shared * bit_there[:, slot, None]
    links: Words = np.stack([other, bit_there, shared_here, shared_there], axis=-1)
    return links
