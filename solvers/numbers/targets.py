"""Which targets each hand from a pool of tiles reaches."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from solvers.numbers.targets_kernel import BITS_A_COUNT, mark_targets, results_of


def targets_reached(pool: Sequence[int], size: int, targets: range) -> NDArray[np.bool_]:
    """A row for each different hand of `size` tiles, and a column for each target."""
    sizes, tiles = {0: 0}, {}
    for kind, (tile, count) in enumerate(Counter(pool).items()):
        unit = 1 << BITS_A_COUNT * kind
        tiles[unit] = tile
        sizes = {
            key + unit * taken: held + taken
            for taken in range(count + 1)
            for key, held in sizes.items()
            if held + taken <= size
        }
    keys, ends = np.array(list(sizes), np.int64), np.zeros(len(sizes), np.int64)
    marks = np.zeros((len(keys), len(targets)), np.bool_)
    values, end = np.empty(1024, np.int64), 0
    for index, (key, held) in enumerate(sizes.items()):
        made = values[:0]
        if held == 1:
            made = np.array([tiles[key]])
            marks[index] = np.equal(targets, tiles[key])
        elif 1 < held < size:  # A whole hand is part of nothing, so its marks are enough.
            results = np.sort(results_of(keys, ends, values, index))
            made = results[np.concatenate(([True], results[1:] != results[:-1]))]
        if end + len(made) > len(values):
            values = np.resize(values, 2 * (end + len(made)))
        values[end : end + len(made)] = made
        ends[index] = end = end + len(made)
    mark_targets(keys, ends, values, targets.start, marks)
    return marks[np.equal(list(sizes.values()), size)]
