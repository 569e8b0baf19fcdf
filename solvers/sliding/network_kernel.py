"""A small neural network that corrects the beam's score of a 5×5 board.

Each tile adds `weights[tile, cell]` to one layer of units. The correction is the sum of the
positive units in the first half, less that in the second. A move changes only four of the rows
added, and all is in whole numbers, so a board's correction is the same however it was reached.
Sums are cut to 16 bits as they go, which lets the compiler do sixteen units at a time.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from solvers.jit import Ints, kernel
from solvers.sliding.beam_kernel import BLANK_AT
from solvers.sliding.table_kernel import Bytes

Shorts: TypeAlias = NDArray[np.int16]
UNITS = 128
SIGNS = np.repeat(np.array([1, -1], np.int16), UNITS // 2)
FINER = 16  # How many of a weight make one of a score.
OFFSET = 1024  # Part of each correction, so that still only the goal scores zero.


@kernel
def correction(boards: Bytes, board: int, weights: Shorts, units: Shorts) -> int:
    """It leaves the board's `units` filled in."""
    for unit in range(len(units)):
        units[unit] = 0
    for cell in range(weights.shape[1]):
        tile = boards[board, cell]
        for unit in range(len(units)):
            units[unit] += weights[tile, cell, unit]
    total = np.int16(0)
    for unit in range(len(units)):
        total = np.int16(total + max(units[unit], np.int16(0)) * SIGNS[unit])
    return int(total) // FINER + OFFSET


@kernel
def correct(
    boards: Bytes, facts: Ints, beside: Ints, weights: Shorts, units: Shorts, offers: Ints
) -> None:
    """In each of `weigh`'s offers, replace the parent's correction with the child's own."""
    u, short = np.uint64, np.int16
    nothing, parent, before = u(len(beside)), -1, 0
    for index, offer in enumerate(offers):
        if (offer & 0xFFFFFFFF) >> 2 != parent:
            parent = (offer & 0xFFFFFFFF) >> 2
            before = correction(boards, parent, weights, units)
        blank = u(facts[parent, BLANK_AT])
        cell = u(beside[blank, offer & 3])
        tile, total = boards[parent, cell], short(0)
        for unit in range(len(units)):
            moved = weights[tile, blank, unit] - weights[tile, cell, unit]
            moved += weights[nothing, cell, unit] - weights[nothing, blank, unit]
            total = short(total + max(short(units[unit] + moved), short(0)) * SIGNS[unit])
        plain = (offer >> 32) - before
        score = plain + total // FINER + OFFSET if plain else 0
        offers[index] = score << 32 | offer & 0xFFFFFFFF
