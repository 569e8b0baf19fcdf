"""Working backwards from the target to the tables.

Any expression is `a1 . (a2 . (... b))`, where each `a` is the side with fewer tiles and so has a
table. Choosing an `a` and a move turns the range wanted of the whole into a range wanted of the
rest. Once the rest has a table too, a binary search finds its values in that range. The range
around the target narrows whenever the best answer improves.

The choices are rows of `stack`, so the search can stop and go on. `best` holds the score of the
best answer, and `trail` the stack that led to it, whose last row names `b` by WHOLE and PLACE.
"""

import numpy as np

from solvers.jit import Ints, kernel
from solvers.numbers.arithmetic_kernel import MOVES, effort_of, operand_range, result_of
from solvers.numbers.table_kernel import (
    CANONICAL,
    CEILING,
    END,
    SIZE,
    START,
    Efforts,
    first_at_least,
    next_part,
    next_set,
)

WHOLE, LOW, HIGH, PART, PLACE, MOVE = range(6)
STACK_SHAPE = (11, 6)
DISTANCE, TILES, EFFORT, VALUE, DEPTH = range(5)
DONE = -2
FRESH = -1


@kernel
def _narrow(values: Ints, stack: Ints, depth: int, target: int, reach: int) -> None:
    """Want only values within `reach` of the target, in every row down to `depth`."""
    low, high = max(target - reach, 1), target + reach
    for row in range(depth + 1):
        stack[row, LOW], stack[row, HIGH] = low, high
        if row < depth:
            low, high = operand_range(values[stack[row, PLACE]], stack[row, MOVE], low, high)


@kernel
def _offer(
    values: Ints,
    efforts: Efforts,
    stack: Ints,
    depth: int,
    target: int,
    size: int,
    best: Ints,
    trail: Ints,
) -> bool:
    """Work forwards from the `b` in row `depth`, and keep the result if it is the best so far."""
    value, effort = values[stack[depth, PLACE]], np.int64(efforts[stack[depth, PLACE]])
    for row in range(depth - 1, -1, -1):
        a, move = values[stack[row, PLACE]], stack[row, MOVE]
        result = result_of(a, move, value)
        if result == 0:
            return False
        effort += efforts[stack[row, PLACE]] + effort_of(a, move, value, result)
        value = result
    distance = abs(value - target)
    if (distance, size, effort, value) >= (best[DISTANCE], best[TILES], best[EFFORT], best[VALUE]):
        return False
    best[DISTANCE], best[TILES], best[EFFORT], best[VALUE] = distance, size, effort, value
    best[DEPTH] = depth
    for row in range(depth + 1):
        for column in range(STACK_SHAPE[1]):
            trail[row, column] = stack[row, column]
    return True


@kernel
def _holds(values: Ints, start: int, end: int, low: int, high: int) -> bool:
    """Whether any value in `start..end` is in `low..high`. Unsigned places need no wrapping."""
    place, count = np.uint64(start), np.uint64(end - start)
    while count > 1:
        half = count >> np.uint64(1)
        place += half * np.uint64(values[place + half] <= high)
        count -= half
    return bool(low <= values[place]) & bool(values[place] <= high)


@kernel
def _first_with_partner(
    values: Ints, place: int, end: int, rest_start: int, rest_end: int, low: int, high: int
) -> int:
    """The first place up to `end` that some move and some value of the rest could bring in range.

    Nearly all choices fail, and this loop turns them down without touching the stack.
    """
    if rest_start == rest_end:
        return end
    largest = values[rest_end - 1]
    while place < end:
        for move in range(MOVES):
            least, greatest = operand_range(values[place], move, low, high)
            if least <= min(greatest, largest) and _holds(
                values, rest_start, rest_end, least, greatest
            ):
                return place
        place += 1
    return end


@kernel
def search_slice(
    sets: Ints,
    values: Ints,
    efforts: Efforts,
    tabled: int,
    target: int,
    size: int,
    required: int,
    stack: Ints,
    depth: int,
    best: Ints,
    trail: Ints,
    work: int,
) -> int:
    """Try workings of `size` tiles that hold the set `required`, with tables up to `tabled`.

    Start with a zeroed `stack` and a `depth` of FRESH. Returns the next call's `depth`, or DONE,
    after which the stack can serve for another size.
    """
    while work > 0:
        work -= 1
        if depth == FRESH:
            whole = next_set(sets, size, stack[0, WHOLE])
            while whole and whole & required != required:
                whole = next_set(sets, size, whole)
            if whole == 0:
                stack[0, WHOLE] = 0
                return DONE
            depth += 1
            stack[0, WHOLE], stack[0, PART] = whole, 0
            # More tiles must come strictly closer; as many may merely be easier.
            _narrow(values, stack, depth, target, best[DISTANCE] - (best[TILES] < size))

        # Step to this row's next choice: a move, else a value, else a split.
        whole, part = stack[depth, WHOLE], stack[depth, PART]
        if part and stack[depth, MOVE] < MOVES - 1:
            stack[depth, MOVE] += 1
        elif part and stack[depth, PLACE] < sets[part, END] - 1:
            stack[depth, PLACE] += 1
            stack[depth, MOVE] = 0
        else:
            part = next_part(sets, whole, part)
            while part and sets[part, START] == sets[part, END]:
                part = next_part(sets, whole, part)
            if part == 0 or stack[depth, LOW] > sets[whole, CEILING]:
                depth -= 1
                continue
            stack[depth, PART], stack[depth, PLACE], stack[depth, MOVE] = part, sets[part, START], 0

        rest, below = sets[whole ^ part, CANONICAL], depth + 1
        low, high = stack[depth, LOW], stack[depth, HIGH]
        if stack[depth, MOVE] == 0 and sets[rest, SIZE] <= tabled:
            start, end = stack[depth, PLACE], sets[part, END]
            place = _first_with_partner(
                values, start, end, sets[rest, START], sets[rest, END], low, high
            )
            work -= (place - start) * MOVES
            if place == end:
                stack[depth, PLACE], stack[depth, MOVE] = end - 1, MOVES - 1
                continue
            stack[depth, PLACE] = place
        low, high = operand_range(values[stack[depth, PLACE]], stack[depth, MOVE], low, high)
        if low > high or low > sets[rest, CEILING]:
            continue
        stack[below, WHOLE], stack[below, PART] = rest, 0
        stack[below, LOW], stack[below, HIGH] = low, high
        if sets[rest, SIZE] > tabled:
            depth = below
            continue

        place = first_at_least(values, sets[rest, START], sets[rest, END], low)
        while place < sets[rest, END] and values[place] <= stack[below, HIGH]:
            stack[below, PLACE] = place
            if _offer(values, efforts, stack, below, target, size, best, trail):
                _narrow(values, stack, below, target, best[DISTANCE])
            place += 1
            work -= 1
    return depth
