"""What the kernels' drivers share: a board's geometry as arrays, and memory to work in."""

import mmap
import sys
from contextlib import suppress
from functools import cache

import numpy as np

from solvers.jit import Ints
from solvers.sliding.rules import neighbours
from solvers.sliding.table_kernel import Bytes

_WORTH_HUGE_PAGES = 4 << 20


@cache
def beside(rows: int, columns: int) -> Ints:
    """Each cell's neighbours, padded to four with -1."""
    return np.array([(*cells, -1, -1)[:4] for cells in neighbours(rows, columns)], np.int64)


def offsets(rows: int, columns: int) -> Ints:
    """How many rows apart each two cells are, and how many columns."""
    places = np.indices((rows, columns), np.int64).reshape(2, -1)
    apart: Ints = np.abs(places[:, :, None] - places[:, None, :])
    return apart


def zeroed(size: int) -> Bytes:
    """Memory that returns to the system once dropped, which `malloc` does not promise."""
    memory = mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
    if sys.platform == "linux" and size >= _WORTH_HUGE_PAGES:
        with suppress(OSError):  # Not every kernel has them.
            memory.madvise(mmap.MADV_HUGEPAGE)
    return np.frombuffer(memory, np.uint8)
