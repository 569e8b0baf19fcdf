"""Tables of every value that a small set of tiles makes, using each of its tiles.

A set is a bit mask over the sorted tiles, and `sets[mask]` is its row of facts. Among equal tiles
only the first ones are picked: CANONICAL maps any mask to that one. A set's values lie sorted in
`values[START:END]`, and `efforts` holds the least effort of making each.
"""

from typing import cast

import numpy as np
from numpy.typing import NDArray

from solvers.jit import Ints, kernel
from solvers.numbers.arithmetic_kernel import (
    A_MINUS_B,
    A_OVER_B,
    ADD,
    LIMIT,
    MOVES,
    MULTIPLY,
    capped_product,
    effort_of,
    operand_range,
    result_of,
)

Efforts = NDArray[np.int16]
CANONICAL, SIZE, CEILING, START, END = range(5)
_FEW = 600  # Up to here, counting the smaller values is quicker than a sort's branches.
NO_SET = cast(int, np.int64(0))  # For a plain 0, Numba would compile each callee once more.


@kernel
def describe_sets(tiles: Ints) -> Ints:
    """The facts of each set. A lone tile's table is its own place in `tiles`."""
    sets = np.zeros((1 << len(tiles), 5), np.int64)
    sets[0, CEILING] = 1
    for index in range(len(tiles)):
        bit = 1 << index
        first_equal = index
        while first_equal > 0 and tiles[first_equal - 1] == tiles[index]:
            first_equal -= 1
        for lower in range(bit):
            picked = 1 << first_equal
            while sets[lower, CANONICAL] & picked:
                picked <<= 1
            sets[lower | bit, CANONICAL] = sets[lower, CANONICAL] | picked
            sets[lower | bit, SIZE] = sets[lower, SIZE] + 1
            # No working beats the product, once each 1 is counted as a 2.
            ceiling = capped_product(sets[lower, CEILING], max(tiles[index], 2))
            sets[lower | bit, CEILING] = min(ceiling, LIMIT)
        sets[bit, START], sets[bit, END] = index, index + 1
    return sets


@kernel
def next_set(sets: Ints, size: int, after: int) -> int:
    """The next canonical set of `size` tiles, or 0."""
    for mask in range(after + 1, len(sets)):
        if sets[mask, SIZE] == size and sets[mask, CANONICAL] == mask:
            return mask
    return 0


@kernel
def next_part(sets: Ints, whole: int, after: int) -> int:
    """The smaller side of the next way to split `whole` in two, or 0. Start from NO_SET."""
    part = (after - whole) & whole
    while part != whole:
        spare = sets[whole, SIZE] - 2 * sets[part, SIZE]
        if sets[part, CANONICAL] == part and (
            spare > 0 or (spare == 0 and part <= sets[whole ^ part, CANONICAL])
        ):
            return part
        part = (part - whole) & whole
    return 0


@kernel
def first_at_least(values: Ints, start: int, end: int, low: int) -> int:
    """The first place in `start..end` whose value is `low` or more."""
    count = end - start
    while count > 1:  # No branch on the data, which a processor could not predict.
        half = count >> 1
        start += half * (values[start + half - 1] < low)
        count -= half
    return start + (count == 1 and values[start] < low)


@kernel
def _room_for(sets: Ints, whole: int) -> int:
    room = 0
    part = next_part(sets, whole, NO_SET)
    while part:
        rest = sets[whole ^ part, CANONICAL]
        # Of the six moves, one subtraction and one division at most are allowed.
        room += 4 * (sets[part, END] - sets[part, START]) * (sets[rest, END] - sets[rest, START])
        part = next_part(sets, whole, part)
    return room


@kernel
def room_for_size(sets: Ints, size: int) -> int:
    """How many values the tables for all sets of `size` tiles could hold."""
    room = 0
    whole = next_set(sets, size, NO_SET)
    while whole:
        room += _room_for(sets, whole)
        whole = next_set(sets, size, whole)
    return room


@kernel
def _slot_of(keys: Ints, value: int) -> int:
    """Where `value` is, or belongs, in an open-addressed hash table with 0 for an empty slot."""
    mask = len(keys) - 1
    slot = ((value * 0x2545F4914F6CDD1D) >> 32) & mask
    while keys[slot] != 0 and keys[slot] != value:
        slot = (slot + 1) & mask
    return slot


@kernel
def _sort_distinct(values: Ints) -> None:
    if len(values) > _FEW:
        values.sort()
        return
    unsorted = values.copy()
    for value in unsorted:
        smaller = 0
        for other in range(len(unsorted)):
            smaller += unsorted[other] < value
        values[smaller] = value


@kernel
def _steps_from(a: int, b: int) -> tuple[tuple[int, int], ...]:
    """The result, or 0, and the effort of each move that could be allowed when `a >= b`."""
    total, product = result_of(a, ADD, b), result_of(a, MULTIPLY, b)
    difference, quotient = result_of(a, A_MINUS_B, b), result_of(a, A_OVER_B, b)
    return (
        (total, effort_of(a, ADD, b, total)),
        (product, effort_of(a, MULTIPLY, b, product)),
        (difference, effort_of(a, A_MINUS_B, b, difference)),
        (quotient, effort_of(a, A_OVER_B, b, quotient) if quotient else 0),
    )


@kernel
def _fill_table(
    sets: Ints, values: Ints, efforts: Efforts, whole: int, start: int, wasteful: bool
) -> int:
    slots, room = 8, _room_for(sets, whole)
    while slots <= room:
        slots *= 2
    keys, least = np.zeros(slots, np.int64), np.empty(slots, np.int16)
    end = start
    part = next_part(sets, whole, NO_SET)
    while part:
        rest = sets[whole ^ part, CANONICAL]
        for i in range(sets[part, START], sets[part, END]):
            for j in range(sets[rest, START], sets[rest, END]):
                a, b = max(values[i], values[j]), min(values[i], values[j])
                for result, points in _steps_from(a, b):
                    if result == 0 or (not wasteful and (result == a or result == b)):  # noqa: SIM109
                        continue
                    effort = efforts[i] + efforts[j] + points
                    slot = _slot_of(keys, result)
                    if keys[slot] == 0:
                        keys[slot], least[slot], values[end] = result, effort, result
                        end += 1
                    least[slot] = min(least[slot], effort)
        part = next_part(sets, whole, part)
    _sort_distinct(values[start:end])
    for place in range(start, end):
        efforts[place] = least[_slot_of(keys, values[place])]
    sets[whole, START], sets[whole, END] = start, end
    return end


@kernel
def fill_tables(
    sets: Ints,
    values: Ints,
    efforts: Efforts,
    size: int,
    after: int,
    end: int,
    wasteful: bool,
    work: int,
) -> tuple[int, int]:
    """Fill the tables of `size` tiles that follow set `after`, adding about `work` values at `end`.

    Only if `wasteful` are steps such as `× 1` kept, which do nothing but use up tiles.
    Returns the next call's `after` (0 once all are filled) and `end`.
    """
    enough = end + work
    whole = next_set(sets, size, after)
    while whole:
        end = _fill_table(sets, values, efforts, whole, end, wasteful)
        if end >= enough:
            break
        whole = next_set(sets, size, whole)
    return whole, end


@kernel
def origin_of(
    sets: Ints, values: Ints, efforts: Efforts, whole: int, place: int
) -> tuple[int, int, int, int, int]:
    """The last step behind a table's value: a set and its place, the move, a set and its place.

    Finding it again is quick, and storing it would double the tables.
    """
    value = values[place]
    part = next_part(sets, whole, NO_SET)
    while part:
        rest = sets[whole ^ part, CANONICAL]
        for i in range(sets[part, START], sets[part, END]):
            for move in range(MOVES):
                a = values[i]
                b = operand_range(a, move, value, value)[0]
                j = first_at_least(values, sets[rest, START], sets[rest, END], b)
                if (
                    j < sets[rest, END]
                    and values[j] == b
                    and result_of(a, move, b) == value
                    and efforts[i] + efforts[j] + effort_of(a, move, b, value) == efforts[place]
                ):
                    return part, i, move, rest, j
        part = next_part(sets, whole, part)
    raise AssertionError("a tabled value has no origin")
