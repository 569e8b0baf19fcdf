"""A line reads the same from both ends."""

import operator
from collections.abc import Iterator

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
    for at in range(len(clue.cells) // 2):
        yield pair(clue.cells[at], clue.cells[~at], operator.eq)


PALINDROME = Rule(
    "palindrome",
    say("palindromes"),
    _constraints,
    each_line,
    as_line,
    ANY_LENGTH,
    words=r"palindromes?",
)
