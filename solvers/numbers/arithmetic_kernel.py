"""One step of arithmetic: its result, its inverse, and how hard it is for a person.

A move joins `a` and `b`. Results stay at or below LIMIT, so a sum of two never overflows.
"""

from typing import cast

import numpy as np

from solvers.jit import kernel

LIMIT = 4 * 10**18
MOVES = 6
# As plain integers, each would have Numba compile its callees once more.
ADD, MULTIPLY, A_MINUS_B, B_MINUS_A, A_OVER_B, B_OVER_A = cast(list[int], np.arange(MOVES))

_SMALL = 4096
_SIZES = np.array([len(str(number).rstrip("0")) for number in range(_SMALL)], np.int8)


@kernel
def capped_product(a: int, b: int) -> int:
    """`a * b`, or LIMIT + 1 for anything larger than LIMIT."""
    return LIMIT + 1 if float(a) * float(b) > 2.0 * LIMIT else min(a * b, LIMIT + 1)


@kernel
def quotient_of(a: int, b: int) -> int:
    """`a // b`, without the care that Numba would take over signs."""
    return int(np.int64(np.uint64(a) // np.uint64(b)))


@kernel
def result_of(a: int, move: int, b: int) -> int:
    """The move's result, or 0 if it is not a positive whole number within LIMIT."""
    if move == ADD:
        result = a + b
    elif move == MULTIPLY:
        result = capped_product(a, b)
    elif move == A_MINUS_B:
        result = a - b
    elif move == B_MINUS_A:
        result = b - a
    elif move == A_OVER_B:
        result = a // b if a >= b and a % b == 0 else 0
    else:
        result = b // a if b > a and b % a == 0 else 0
    return result if 0 < result <= LIMIT else 0


@kernel
def operand_range(a: int, move: int, low: int, high: int) -> tuple[int, int]:
    """The least and greatest `b` that could put the move's result in `low..high`."""
    if move == ADD:
        least, greatest = low - a, high - a
    elif move == MULTIPLY:
        least, greatest = quotient_of(low + a - 1, a), quotient_of(high, a)
    elif move == A_MINUS_B:
        least, greatest = a - high, a - low
    elif move == B_MINUS_A:
        least, greatest = low + a, high + a
    elif move == A_OVER_B:
        if a < low:
            return 1, 0
        least, greatest = quotient_of(a + high - 1, high), quotient_of(a, low)
    else:
        least, greatest = capped_product(low, a), capped_product(high, a)
    return max(least, 1), min(greatest, LIMIT)


@kernel
def _digits_to_mind(number: int) -> int:
    """How many digits a person must keep in mind: trailing zeros are free."""
    if number < _SMALL:
        return int(_SIZES[number])
    while number % 10 == 0:
        number //= 10
    digits = 1
    while number >= 10:
        number //= 10
        digits += 1
    return digits


@kernel
def _product_effort(a: int, b: int) -> int:
    by_ten = (a == 10) | (a == 100) | (b == 10) | (b == 100)
    return 1 + 2 * _digits_to_mind(a) * _digits_to_mind(b) * (not by_ten)


@kernel
def effort_of(a: int, move: int, b: int, result: int) -> int:
    """Points for one step, as docs/playing/countdown.md describes them."""
    past_999 = 2 if max(a, b, result) > 999 else 0
    if move == MULTIPLY:
        return past_999 + _product_effort(a, b)
    if move >= A_OVER_B:
        return past_999 + _product_effort(min(a, b), result) + 3
    return past_999 + _digits_to_mind(a) + _digits_to_mind(b) + (move != ADD)


@kernel
def steps_from(a: int, b: int) -> tuple[tuple[int, int], ...]:
    """The result, or 0, and the effort of each move that could be allowed when `a >= b`."""
    total, product = result_of(a, ADD, b), result_of(a, MULTIPLY, b)
    difference, quotient = result_of(a, A_MINUS_B, b), result_of(a, A_OVER_B, b)
    return (
        (total, effort_of(a, ADD, b, total)),
        (product, effort_of(a, MULTIPLY, b, product)),
        (difference, effort_of(a, A_MINUS_B, b, difference)),
        (quotient, effort_of(a, A_OVER_B, b, quotient) if quotient else 0),
    )
