"""Building a pattern table: the fewest moves of one group's tiles, from each placement to home.

A placement's rank has a digit for each tile: its cell, less the earlier tiles in lower cells.
The blank roams for free among the other tiles, so a state is a placement and the region of free
cells that holds the blank. Sixteen cells make at most eight regions, so a byte for each placement
marks them all. The search is breadth-first from the goal, one sweep of those bytes for each depth.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from solvers.jit import Ints, kernel

Bytes: TypeAlias = NDArray[np.uint8]
UNREACHED = 255
_ALL_CELLS = 0xFEDCBA9876543210 - (1 << 64)  # A list with four bits to a cell, as a signed word.


@kernel
def mark_regions(beside: Ints, taken: int, regions: Bytes) -> None:
    """Give each cell that is not in the mask `taken` the bit of its region."""
    bit = 1
    for seed in range(len(beside)):
        if taken >> seed & 1 or regions[taken, seed]:
            continue
        regions[taken, seed], spreading = bit, True
        while spreading:
            spreading = False
            for cell in range(len(beside)):
                for side in range(4):
                    other = beside[cell, side]
                    free = other >= 0 and not taken >> other & 1
                    if free and regions[taken, cell] == bit and not regions[taken, other]:
                        regions[taken, other], spreading = bit, True
        bit <<= 1


@kernel
def sweep(
    table: Bytes,
    marks: Bytes,
    depth: int,
    weights: Ints,
    beside: Ints,
    regions: Bytes,
    scratch: Ints,
) -> int:
    """Expand the states at `depth`, and count their placements.

    `marks` has three rows: the regions that wait at even depths, at odd depths, and those done.
    """
    waiting, following, done = marks[depth & 1], marks[~depth & 1], marks[2]
    cells, weight_at = scratch[0], scratch[1]
    tiles, expanded = len(weights), 0
    for rank in range(len(table)):
        fresh = waiting[rank] & ~done[rank]
        if not fresh:
            continue
        expanded += 1
        done[rank] |= fresh
        table[rank] = min(table[rank], depth)
        unused, taken, rest = _ALL_CELLS, 0, rank
        for tile in range(tiles):
            digit = int(np.uint32(rest) // np.uint32(weights[tile]))
            rest -= digit * weights[tile]
            shift = 4 * digit
            cell, below = unused >> shift & 15, (1 << shift) - 1
            unused = unused & below | unused >> 4 & ~below
            cells[tile], weight_at[cell] = cell, weights[tile]
            taken |= 1 << cell
        for tile in range(tiles):
            cell, weight = cells[tile], weights[tile]
            for side in range(4):
                blank = beside[cell, side]
                if blank < 0 or not regions[taken, blank] & fresh:
                    continue
                change = weight
                for between in range(min(cell, blank) + 1, max(cell, blank)):
                    passed = weight_at[between]
                    change += weight + passed if passed < weight else 0
                moved = rank + change if blank > cell else rank - change
                following[moved] |= regions[taken ^ 1 << cell ^ 1 << blank, cell]
        for tile in range(tiles):
            weight_at[cells[tile]] = 0
    return expanded
