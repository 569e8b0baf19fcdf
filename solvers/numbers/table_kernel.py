"""Tables of every value that a small set of tiles makes, using each of its tiles.

A set is a bit mask over the sorted tiles, and `sets[mask]` is its row of facts. Among equal tiles
only the first ones are picked: CANONICAL maps any mask to that one. Once a set HAS a TABLE, its
values lie sorted in `values[START:END]`, and `efforts` holds the least effort of making each.
No table is empty, as it has the sum of its tiles. The END of NO_SET is where the next will start.
"""

from typing import cast

import numpy as np
from numpy.typing import NDArray

from solvers.jit import Ints, kernel
from solvers.numbers.arithmetic_kernel import LIMIT, capped_product, steps_from

Efforts = NDArray[np.int16]
CANONICAL, SIZE, CEILING, HAS, START, END = range(6)
NOTHING, SKETCH, TABLE = range(3)
NO_SET = cast(int, np.int64(0))  # For a plain 0, Numba would compile each callee once more.

_FEW = 100  # Up to here, counting the smaller values is the quickest way to sort.
_WORK_A_STEP = 3  # A choice in the backward search is 1.
_UNMADE = 2**15 - 1  # As an effort.


@kernel
def describe_sets(tiles: Ints, values: Ints, efforts: Efforts) -> Ints:
    """The facts of each set, with the tables of lone tiles filled."""
    sets = np.zeros((1 << len(tiles), END + 1), np.int64)
    sets[NO_SET, CEILING], sets[NO_SET, END] = 1, len(tiles)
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
        sets[bit, HAS], sets[bit, START], sets[bit, END] = TABLE, index, index + 1
        values[index], efforts[index] = tiles[index], 0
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
        is_smaller = (spare > 0) | (spare == 0) & (part <= sets[whole ^ part, CANONICAL])
        if is_smaller & (sets[part, CANONICAL] == part):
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
def room_for(sets: Ints, whole: int) -> int:
    """The most values that `whole` could make from the tables of its parts."""
    room = 0
    part = next_part(sets, whole, NO_SET)
    while part:
        rest = sets[whole ^ part, CANONICAL]
        # Of the six moves, one subtraction and one division at most are allowed.
        room += 4 * (sets[part, END] - sets[part, START]) * (sets[rest, END] - sets[rest, START])
        part = next_part(sets, whole, part)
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
def _sort_few(unsorted: Ints, values: Ints) -> None:
    for value in unsorted:
        smaller = 0
        for other in range(len(unsorted)):
            smaller += unsorted[other] < value
        values[smaller] = value


@kernel
def _sort_many(unsorted: Ints, values: Ints) -> None:
    """A radix sort: by each byte in turn, from the lowest."""
    places, shift, bits = np.empty(257, np.int64), 0, 0
    for index in range(len(unsorted)):
        bits |= unsorted[index]
    while shift < 64 and bits >> shift:
        places[:] = 0
        for value in unsorted:
            places[(value >> shift & 255) + 1] += 1
        for byte in range(256):
            places[byte + 1] += places[byte]
        for value in unsorted:
            values[np.uint64(places[value >> shift & 255])] = value
            places[value >> shift & 255] += 1
        for index in range(len(values)):
            unsorted[index] = values[index]
        shift += 8


@kernel
def fill_table(sets: Ints, values: Ints, efforts: Efforts, whole: int, wasteful: bool) -> int:
    """Add the table of `whole`, whose parts have theirs. Gives the work done, or 0 if out of room.

    Only if `wasteful` are steps such as `× 1` kept, which do nothing but use up tiles.
    """
    start, room, slots = sets[NO_SET, END], room_for(sets, whole), 8
    while slots <= room:
        slots *= 2
    if start + room + 2 * slots > len(values):
        return 0
    # The room beyond the new table serves for scratch.
    made, count = values[start + room : start + room + slots], 0
    keys, least = values[-slots:], efforts[-slots:]
    for slot in range(slots):
        keys[slot], least[slot] = 0, _UNMADE
    part = next_part(sets, whole, NO_SET)
    while part:
        rest = sets[whole ^ part, CANONICAL]
        for i in range(sets[part, START], sets[part, END]):
            for j in range(sets[rest, START], sets[rest, END]):
                a, b = max(values[i], values[j]), min(values[i], values[j])
                for result, points in steps_from(a, b):
                    if result and (wasteful or (result != a and result != b)):
                        slot = _slot_of(keys, result)
                        made[np.uint64(count)] = result
                        count += keys[slot] == 0  # A branch here would be a guess.
                        keys[slot] = result
                        least[slot] = min(least[slot], efforts[i] + efforts[j] + points)
        part = next_part(sets, whole, part)
    end = start + count
    if count <= _FEW:
        _sort_few(made[:count], values[start:end])
    else:
        _sort_many(made[:count], values[start:end])
    for place in range(start, end):
        efforts[place] = least[_slot_of(keys, values[place])]
    sets[whole, HAS], sets[whole, START], sets[whole, END] = TABLE, start, end
    sets[NO_SET, END] = end
    return _WORK_A_STEP * room
