"""Narrowing the cells of a sum whose digits may repeat. Each function is False at a dead end.

A sum's cells and weights are `size` entries from `first`. The tables are indexed by a mask, and
one that is mirrored has 10 - d for each digit d.
"""

from typing import Any

import numpy as np

from solvers.jit import Ints
from solvers.sudoku.lanes_kernel import Words, lowest_bit, uncounted

ANY = 511
_MOST_EXACT = 3  # Unknown cells, in a sum that is worked out exactly.
_LOWEST = np.array([(mask & -mask).bit_length() for mask in range(ANY + 1)], np.int64)
_HIGHEST = np.array([mask.bit_length() for mask in range(ANY + 1)], np.int64)
_MIRRORED = np.array([int(f"{mask:09b}"[::-1], 2) for mask in range(ANY + 1)], np.int64)
_TOTALS = np.array(
    [sum(d + 1 for d in range(9) if mask >> d & 1) for mask in range(ANY + 1)], np.int64
)
_WIDENED = np.bitwise_or.accumulate((np.arange(ANY + 1) << np.arange(9)[:, None]) & ANY).astype(
    np.int64
)


@uncounted
def weighted_sum(
    board: Words, cells: Words, weights: Ints, first: int, size: int, total: int
) -> bool:
    """`spare` is how far the total is above the least sum, and `short` below the greatest."""
    spare, short = total, -total
    for at in range(first, first + size):
        mask = board[cells[at]]
        low, high = weights[at] * _LOWEST[mask], weights[at] * _HIGHEST[mask]
        spare -= min(low, high)
        short += max(low, high)
    if spare < 0 or short < 0:
        return False
    for at in range(first, first + size):
        mask, weight = board[cells[at]], weights[at]
        up, down = (spare, short) if weight > 0 else (short, spare)
        highest = min(_LOWEST[mask] + up // abs(weight), 9)
        lowest = max(_HIGHEST[mask] - down // abs(weight), 1)
        board[cells[at]] = mask & ((1 << highest) - 1) & -(1 << lowest - 1)
    return True


@uncounted
def _widened(digits: int, steps: int) -> int:
    """With each digit that is up to `steps` above one of them."""
    return int(_WIDENED[min(steps, 8), digits])


@uncounted
def plain_sum(
    board: Words,
    cells: Words,
    weights: Ints,
    first: int,
    size: int,
    total: int,
    ends: int,
    numbers: Ints,
) -> bool:
    """For weights of 1 and -1. The cells come in groups that differ, with a bit of `ends` each.

    Each cell takes the least digit from its lowest up that its group has left, and likewise the
    greatest. No digit can lie further from those than the total allows.
    """
    spare, short, lows, highs, unsure = total, -total, 0, 0, 0
    for at in range(size):
        mask: Any = np.int64(board[cells[first + at]])
        unsure += mask & (mask - 1) != 0
        low, high = ~lows & (mask | -mask), ~highs & (_MIRRORED[mask] | -_MIRRORED[mask])
        lows, highs = lows | low & -low, highs | high & -high
        if ends >> at & 1:
            if not mask or (lows | highs) > ANY:
                return False
            least, most = _TOTALS[lows], _TOTALS[_MIRRORED[highs]]
            spare -= least if weights[first + at] > 0 else -most
            short += most if weights[first + at] > 0 else -least
            numbers[at], lows, highs = lows | highs << 9, 0, 0
    if spare < 0 or short < 0:
        return False
    if min(spare, short) < 8:
        allowed = 0
        for at in range(size - 1, -1, -1):
            if ends >> at & 1:
                up, down = (spare, short) if weights[first + at] > 0 else (short, spare)
                allowed = (
                    _widened(numbers[at] & ANY, up) & _MIRRORED[_widened(numbers[at] >> 9, down)]
                )
            board[cells[first + at]] &= allowed
    if unsure > _MOST_EXACT or not unsure:
        return True
    for at in range(first, first + size):
        mask = board[cells[at]]
        if not mask:
            return False
        total -= min(weights[at] * _LOWEST[mask], weights[at] * _HIGHEST[mask])
    return total >= 0 and _exact_sum(board, cells, weights, first, size, total, numbers)


@uncounted
def _exact_sum(
    board: Words, cells: Words, weights: Ints, first: int, size: int, spare: int, reach: Ints
) -> bool:
    """`spare` is the total less the least sum. Bit `n` of `reach`: the cells before can use `n`."""
    reached = 1
    for at in range(size):
        mask: Any = np.int64(board[cells[first + at]])
        mask = mask if weights[first + at] > 0 else _MIRRORED[mask]
        steps, reach[at], further = mask >> lowest_bit(mask | 512), reached, 0
        for step in range(9):
            further |= (reached << step) & -(steps >> step & 1)
        reached = further
    wanted = 1 << spare
    if not reached & wanted:
        return False
    for at in range(size - 1, -1, -1):
        mask = np.int64(board[cells[first + at]])
        if mask & (mask - 1):
            mask = mask if weights[first + at] > 0 else _MIRRORED[mask]
            shift, kept, earlier = lowest_bit(mask), 0, 0
            for step in range(9):
                before = (wanted >> step) & reach[at] & -(mask >> shift + step & 1)
                kept |= (before != 0) << step
                earlier |= before
            kept, wanted = kept << shift, earlier
            board[cells[first + at]] = kept if weights[first + at] > 0 else _MIRRORED[kept]
    return True
