"""Pattern tables: built in memory if small, else into the cache and mapped from there."""

import math
import mmap
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from solvers.jit import Ints
from solvers.sliding import table_files
from solvers.sliding.arrays import beside, offsets, zeroed
from solvers.sliding.partitions import Partition
from solvers.sliding.table_kernel import UNREACHED, Bytes, mark_regions, sweep


@cache
def weights_of(cells: int, tiles: int) -> list[int]:
    return [math.perm(cells - 1 - tile, tiles - 1 - tile) for tile in range(tiles)]


def rank_of(placement: Sequence[int], cells: int) -> int:
    digits = (
        cell - sum(earlier < cell for earlier in placement[:tile])
        for tile, cell in enumerate(placement)
    )
    return sum(d * w for d, w in zip(digits, weights_of(cells, len(placement)), strict=True))


@cache
def in_memory(partition: Partition) -> Bytes:
    return _frozen(np.concatenate(list(_built(partition))))


def mapped(partition: Partition) -> Bytes:
    """Mapped afresh for each search, so that an idle process holds none of the pages."""
    with table_files.file_of(partition).open("rb") as file:
        return np.frombuffer(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), np.uint8)


def stock(partition: Partition) -> None:
    """Build its tables into the cache, unless they are there and whole."""
    table_files.stock(partition, (table.data for table in _built(partition)))


@cache
def steps_home(rows: int, columns: int) -> Bytes:
    """A table for every cell as a group of one. Their sum is the Manhattan distance."""
    return _frozen(offsets(rows, columns).sum(axis=0).astype(np.uint8).ravel())


def _frozen(table: Bytes) -> Bytes:
    table.flags.writeable = False  # As a mapped file is, so that one compiled kernel reads both.
    return table


def _built(partition: Partition) -> Iterator[Bytes]:
    for homes, size in zip(partition.groups, partition.sizes, strict=True):
        yield _table(beside(*partition.shape), homes, size)


def _table(sides: Ints, homes: Sequence[int], size: int) -> Bytes:
    cells = len(sides)
    regions = zeroed(cells << cells).reshape(-1, cells)
    for taken in np.flatnonzero(np.bitwise_count(np.arange(1 << cells)) == len(homes)).tolist():
        mark_regions(sides, taken, regions)
    table, marks = zeroed(size), zeroed(3 * size).reshape(3, size)
    table.fill(UNREACHED)
    marks[0, rank_of(homes, cells)] = regions[sum(1 << home for home in homes), cells - 1]
    weights = np.array(weights_of(cells, len(homes)), np.int64)
    scratch, depth = np.zeros((2, cells), np.int64), 0
    while sweep(table, marks, depth, weights, sides, regions, scratch):
        depth += 1
    return table
