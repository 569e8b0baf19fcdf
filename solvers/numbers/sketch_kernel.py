"""Sketches: far less work than a table, and enough to turn down most searches of a set.

A set that is one tile too large for a table has a ring of bits in `values[START:END]`, where each
value that it makes sets one bit. Values that are a whole turn apart share theirs, so a sketch can
raise false hopes, but it never hides a value.
"""

import numpy as np

from solvers.jit import Ints, kernel
from solvers.numbers.arithmetic_kernel import capped_product, quotient_of
from solvers.numbers.table_kernel import (
    CANONICAL,
    END,
    HAS,
    NO_SET,
    SKETCH,
    START,
    next_part,
    room_for,
)

_STEPS_A_WORD = 8  # Steps repeat each other's results, so about one bit in thirty gets set.
_MOST_WORDS = 8192


@kernel
def fill_sketch(sets: Ints, values: Ints, whole: int) -> int:
    """Sketch `whole`, whose parts have tables. Gives the work done, or 0 if out of room."""
    start, words, steps = sets[NO_SET, END], 1, room_for(sets, whole)
    while words < min(steps // _STEPS_A_WORD, _MOST_WORDS):
        words *= 2
    if start + words > len(values):
        return 0
    for word in range(start, start + words):
        values[word] = 0
    part = next_part(sets, whole, NO_SET)
    while part:
        rest = sets[whole ^ part, CANONICAL]
        for i in range(sets[part, START], sets[part, END]):
            for j in range(sets[rest, START], sets[rest, END]):
                a, b = max(values[i], values[j]), min(values[i], values[j])
                product, quotient = capped_product(a, b), quotient_of(a, b)
                for result in (a + b, product, a - b, quotient * (quotient * b == a)):
                    values[start + (result >> 6 & (words - 1))] |= 1 << (result & 63)
        part = next_part(sets, whole, part)
    sets[whole, HAS], sets[whole, START], sets[whole, END] = SKETCH, start, start + words
    sets[NO_SET, END] = start + words
    return steps


@kernel
def might_make(values: Ints, start: int, end: int, low: int, high: int) -> bool:
    """Whether the sketch in `start..end` has a bit for any value in `low..high`."""
    word, last, turn = low >> 6, high >> 6, end - start - 1
    bits = values[start + (word & turn)] & (np.int64(-1) << (low & 63))
    while word < last and not bits:
        word += 1
        bits = values[start + (word & turn)]
    return bool(bits if word < last else bits & ~(np.int64(-2) << (high & 63)))
