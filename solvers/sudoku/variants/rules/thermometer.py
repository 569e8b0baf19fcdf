"""Digits rise from the bulb."""

import operator
from collections.abc import Iterator
from itertools import pairwise

from solvers.sudoku.variants.constraints import (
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
    return (pair(lower, higher, operator.lt) for lower, higher in pairwise(clue.cells))


THERMOMETER = Rule(
    "thermometer",
    say("thermometers"),
    _constraints,
    each_line,
    as_line,
    ANY_LENGTH,
    words=r"thermo(?:meter)?s?",
)
