"""Neighbours on a line differ by at least its value."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from solvers.sudoku.variants.constraints import (
    DIGITS,
    Constraint,
    pair,
)
from solvers.sudoku.variants.rule import (
    ANY_LENGTH,
    Clue,
    Clues,
    Rule,
    as_line,
    each_line,
)
from solvers.wording import say


def _constraints(clue: Clue, _: Clues) -> Iterator[Constraint]:
    for first, second in pairwise(clue.cells):
        yield pair(first, second, lambda a, b: abs(a - b) >= clue.value)


WHISPERS = Rule(
    "whispers",
    say("whispers"),
    _constraints,
    partial(each_line, usual=5),
    as_line,
    ANY_LENGTH,
    DIGITS,
    r"whispers?",
)
