"""What sets of tiles make, where one table serves every set that shares those tiles.

A set is an integer with three bits for the count of each kind of tile. `keys` lists the sets in
order, which puts each after its parts. The set at `keys[i]` makes `values[ends[i-1]:ends[i]]` from
all of its tiles, sorted, and `marks[i]` flags the targets that it makes from any of them.
"""

import numpy as np
from numpy.typing import NDArray

from solvers.jit import Ints, kernel
from solvers.numbers.arithmetic_kernel import MOVES, operand_range, result_of
from solvers.numbers.table_kernel import NO_SET, first_at_least

BITS_A_COUNT = 3


@kernel
def _splits(keys: Ints, ends: Ints, whole: int) -> list[tuple[int, int]]:
    """The places in `keys` of each two parts of `whole`, the one with fewer values first."""
    splits = [(0, 0)][:0]  # Numba needs to see the type of an item.
    part = whole
    while True:
        shift = 0
        while part >> shift & 7 == 0:  # Count down, borrowing from the next kind of tile.
            part |= whole & 7 << shift
            shift += BITS_A_COUNT
        part -= 1 << shift
        if 2 * part < whole:
            return splits
        i = first_at_least(keys, NO_SET, len(keys), part)
        j = first_at_least(keys, NO_SET, len(keys), whole - part)
        splits.append((i, j) if ends[i] - ends[i - 1] < ends[j] - ends[j - 1] else (j, i))


@kernel
def results_of(keys: Ints, ends: Ints, values: Ints, index: int) -> Ints:
    """Every value of the set at `index`, in no order and with repeats."""
    splits, room = _splits(keys, ends, keys[index]), 0
    for i, j in splits:
        room += MOVES * (ends[i] - ends[i - 1]) * (ends[j] - ends[j - 1])
    results, count = np.empty(room, np.int64), 0
    for i, j in splits:
        for first in range(ends[i - 1], ends[i]):
            for second in range(ends[j - 1], ends[j]):
                for move in range(MOVES):
                    results[count] = result_of(values[first], move, values[second])
                    count += results[count] > 0
    return results[:count]


@kernel
def mark_targets(keys: Ints, ends: Ints, values: Ints, low: int, marks: NDArray[np.bool_]) -> None:
    """Fill `marks`, whose first column is the target `low`. Lone tiles are marked already."""
    width = marks.shape[1]
    for index in range(1, len(keys)):
        for i, j in _splits(keys, ends, keys[index]):
            if ends[i] - ends[i - 1] == 1:  # A lone tile: these splits cover every smaller set.
                for column in range(width):
                    marks[index, column] |= marks[i, column] | marks[j, column]
            for first in range(ends[i - 1], ends[i]):
                for move in range(MOVES):
                    least, greatest = operand_range(values[first], move, low, low + width - 1)
                    place = first_at_least(values, ends[j - 1], ends[j], least)
                    while place < ends[j] and values[place] <= greatest:
                        result = result_of(values[first], move, values[place])
                        if result > 0:
                            marks[index, result - low] = True
                        place += 1
