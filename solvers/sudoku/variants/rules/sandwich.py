"""In a row or a column, the digits between the 1 and the 9 add up to the number outside."""

from functools import cache

from solvers.sudoku.rules import SIDE
from solvers.sudoku.variants.constraints import ANY, HOUSE_TOTAL, Options, mask_of, masks_adding_up
from solvers.sudoku.variants.rule import Rule, each_from_outside, outside
from solvers.wording import say

_ONE, _NINE = mask_of([1]), mask_of([SIDE])
_ENDS = _ONE | _NINE


@cache
def _rows(total: int) -> tuple[tuple[int, ...], ...]:
    return tuple(
        (
            *[rest] * before,
            first,
            *[filling] * size,
            _ENDS ^ first,
            *[rest] * (SIDE - 2 - size - before),
        )
        for size in range(SIDE - 1)
        for filling in masks_adding_up(size, total)
        if not filling & _ENDS
        for rest in [ANY ^ _ENDS ^ filling]
        for before in range(SIDE - 1 - size)
        for first in (_ONE, _NINE)
    )


SANDWICH = Rule(
    "sandwichsum",
    say("sandwich sums"),
    lambda clue, _: [Options(clue.cells, _rows(clue.value))],
    each_from_outside,
    lambda clue: outside(clue, str(clue.value)),
    (SIDE,),
    range(HOUSE_TOTAL + 1),
    "sandwich",
)
