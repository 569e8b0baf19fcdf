"""Tracing the best answer back to its tiles.

Finding the step behind a tabled value again is quick, and storing it would double the tables.
The working is a tree of rows, each with a value, the move that made it, and its operands' rows.
"""

import numpy as np

from solvers.jit import Ints, kernel
from solvers.numbers.arithmetic_kernel import MOVES, effort_of, operand_range, result_of
from solvers.numbers.search_kernel import MOVE, NO_MOVE, PART, PLACE, WHOLE
from solvers.numbers.table_kernel import (
    CANONICAL,
    END,
    NO_SET,
    SIZE,
    START,
    Efforts,
    first_at_least,
    next_part,
)

_RESULT, _MADE_BY, _B, _A, _TABLE, _PLACE = range(6)


@kernel
def _origin_of(
    sets: Ints, values: Ints, efforts: Efforts, whole: int, place: int
) -> tuple[int, int, int, int, int]:
    """The last step behind a table's value: a set and its place, the move, a set and its place."""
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


@kernel
def working_of(sets: Ints, values: Ints, efforts: Efforts, trail: Ints, depth: int) -> Ints:
    """The root is row 0, and a tile has NO_MOVE. Rows up to `depth` match those of the trail."""
    tree = np.zeros((2 * sets[trail[0, WHOLE], SIZE] - 1, 6), np.int64)
    tree[depth, _TABLE], tree[depth, _PLACE] = trail[depth, WHOLE], trail[depth, PLACE]
    tree[depth, _RESULT], rows = values[trail[depth, PLACE]], depth + 1
    for row in range(depth - 1, -1, -1):
        move, place = trail[row, MOVE], trail[row, PLACE]
        tree[row, _RESULT] = result_of(values[place], move, tree[row + 1, _RESULT])
        tree[row, _MADE_BY], tree[row, _B], tree[row, _A] = move, row + 1, rows
        tree[rows, _TABLE], tree[rows, _PLACE] = trail[row, PART], place
        rows += 1
    for row in range(depth, len(tree)):
        whole, place = tree[row, _TABLE], tree[row, _PLACE]
        tree[row, _RESULT], tree[row, _MADE_BY] = values[place], NO_MOVE
        if sets[whole, SIZE] > 1:
            part, i, move, rest, j = _origin_of(sets, values, efforts, whole, place)
            tree[row, _MADE_BY], tree[row, _B], tree[row, _A] = move, rows, rows + 1
            tree[rows, _TABLE], tree[rows, _PLACE] = rest, j
            tree[rows + 1, _TABLE], tree[rows + 1, _PLACE] = part, i
            rows += 2
    return tree[:, :_TABLE]
