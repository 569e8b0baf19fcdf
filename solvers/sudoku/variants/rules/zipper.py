"""Cells that are equally far from a line's middle add up to the same: the middle digit, if any."""

from collections.abc import Iterator

from solvers.sudoku.variants.constraints import (
    Constraint,
    adding_up,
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
    cells = clue.cells
    *others, middle = (
        tuple(cells[n] for n in {at, len(cells) - 1 - at}) for at in range((len(cells) + 1) // 2)
    )
    return (adding_up(two, 0, less=middle) for two in others)


ZIPPER = Rule("zipperline", say("zipper lines"), _constraints, each_line, as_line, ANY_LENGTH)
