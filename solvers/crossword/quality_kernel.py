"""The inner loops of finding a good fill: the grades of a slot's words, and their roots.

A slot's words are laid out as in `domain_kernel`. Its blocks' rows of `grades` start at `first`.
"""

import numpy as np
from numpy.typing import NDArray

from solvers.jit import Ints, kernel


@kernel
def best_grade(grades: Ints, first: int, arena: Ints, start: int, blocks: int) -> int:
    best = grades.shape[1] - 1
    for pair in range(start, start + blocks):
        while best and arena[2 * pair + 1] & grades[first + arena[2 * pair], best - 1]:
            best -= 1
    return int(best)


@kernel
def has_worse(grades: Ints, first: int, grade: int, arena: Ints, start: int, blocks: int) -> bool:
    worse = 0
    for pair in range(start, start + blocks):
        worse |= arena[2 * pair + 1] & ~grades[first + arena[2 * pair], grade]
    return worse != 0


@kernel
def clashing(roots: NDArray[np.int32], word: int, one: int, other: int) -> bool:
    """Whether `word` has either root. A negative root is none."""
    first, second = roots[word, 0], roots[word, 1]
    has_one = one >= 0 and (first == one or second == one)
    return bool(has_one or (other >= 0 and (first == other or second == other)))
