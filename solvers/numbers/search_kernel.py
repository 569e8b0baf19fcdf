"""Working backwards from the target to the tables.

Any expression is `a1 . (a2 . (... b))`, where each `a` is the side with fewer tiles and so has a
table. Choosing an `a` and a move turns the range wanted of the whole into a range wanted of the
rest. Once the rest has a table too, a binary search finds its values in that range, and one step
earlier its sketch says whether that is worth trying. The range around the target narrows whenever
the best answer improves.

The choices are rows of `stack`, so the search can stop and go on. `best` holds the score of the
best answer, and `trail` the stack that led to it, whose last row names `b` by WHOLE and PLACE.
"""

import numpy as np

from solvers.jit import Ints, kernel
from solvers.numbers.arithmetic_kernel import MOVES, effort_of, operand_range, result_of
from solvers.numbers.sketch_kernel import might_make
from solvers.numbers.table_kernel import (
    CANONICAL,
    CEILING,
    END,
    HAS,
    SKETCH,
    START,
    TABLE,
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
NO_MOVE = -1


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
def _next_choice(sets: Ints, values: Ints, stack: Ints, depth: int, rest: int) -> tuple[int, int]:
    """The row's next place and move that `rest` might bring in range, or the END of its part.

    Nearly all choices fail, and this loop turns them down without touching the stack.
    """
    low, high, ceiling = stack[depth, LOW], stack[depth, HIGH], sets[rest, CEILING]
    has, start, end = sets[rest, HAS], sets[rest, START], sets[rest, END]
    if has == TABLE:
        ceiling = values[end - 1]
    tried, last = stack[depth, MOVE], sets[stack[depth, PART], END]
    for place in range(stack[depth, PLACE], last):
        for move in range(MOVES):
            least, greatest = operand_range(values[place], move, low, high)
            if move <= tried or least > min(greatest, ceiling):
                continue
            if has == TABLE and not _holds(values, start, end, least, greatest):
                continue
            if has != SKETCH or might_make(values, start, end, least, greatest):
                return place, move
        tried = NO_MOVE
    return last, NO_MOVE


@kernel
def try_workings(
    sets: Ints,
    values: Ints,
    efforts: Efforts,
    target: int,
    size: int,
    required: int,
    stack: Ints,
    depth: int,
    best: Ints,
    trail: Ints,
    work: int,
) -> tuple[int, int]:
    """Try workings of `size` tiles that hold the set `required`. Half that many need tables.

    Start with a zeroed `stack` and a `depth` of FRESH. Returns the next call's `depth`, or DONE,
    after which the stack can serve for another size, and the `work` that is left.
    """
    while work > 0:
        work -= 1
        if depth == FRESH:
            whole = next_set(sets, size, stack[0, WHOLE])
            while whole and whole & required != required:
                whole = next_set(sets, size, whole)
            if whole == 0:
                stack[0, WHOLE] = 0
                return DONE, work
            depth += 1
            stack[0, WHOLE], stack[0, PART] = whole, 0
            # More tiles must come strictly closer; as many may merely be easier.
            _narrow(values, stack, depth, target, best[DISTANCE] - (best[TILES] < size))

        # Step to this row's next choice, or else to its next split.
        whole, part, below = stack[depth, WHOLE], stack[depth, PART], depth + 1
        if not part or stack[depth, PLACE] == sets[part, END]:
            part = next_part(sets, whole, part)
            if not part or stack[depth, LOW] > sets[whole, CEILING]:
                depth -= 1
                continue
            stack[depth, PART], stack[depth, PLACE] = part, sets[part, START]
            stack[depth, MOVE] = NO_MOVE
        rest = sets[whole ^ part, CANONICAL]
        place, move = _next_choice(sets, values, stack, depth, rest)
        work -= (place - stack[depth, PLACE]) * MOVES
        stack[depth, PLACE], stack[depth, MOVE] = place, move
        if move == NO_MOVE:
            continue

        low, high = operand_range(values[place], move, stack[depth, LOW], stack[depth, HIGH])
        stack[below, WHOLE], stack[below, PART] = rest, 0
        stack[below, LOW], stack[below, HIGH] = low, high
        if sets[rest, HAS] != TABLE:
            depth = below
            continue

        place = first_at_least(values, sets[rest, START], sets[rest, END], low)
        while place < sets[rest, END] and values[place] <= stack[below, HIGH]:
            stack[below, PLACE] = place
            if _offer(values, efforts, stack, below, target, size, best, trail):
                _narrow(values, stack, below, target, best[DISTANCE])
            place += 1
            work -= 1
    return depth, work
