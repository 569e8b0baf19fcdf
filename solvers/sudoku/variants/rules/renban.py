"""A line holds a run of digits, in any order."""

from collections.abc import Iterator

from solvers.sudoku.rules import SIDE, cell_name
from solvers.sudoku.variants.constraints import DIGITS, Combination, Constraint, Different, mask_of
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
    cells = tuple(dict.fromkeys(clue.cells))  # A loop ends where it began.
    runs = (DIGITS[start : start + len(cells)] for start in range(SIDE + 1 - len(cells)))
    yield Different(cells, say("the renban line at {cell}", cell=cell_name(cells[0])))
    yield Combination(cells, tuple(map(mask_of, runs)))


RENBAN = Rule(
    "renban", say("renban lines"), _constraints, each_line, as_line, ANY_LENGTH, words=r"renbans?"
)
