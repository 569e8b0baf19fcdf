"""The digits along a line lie strictly between those at its ends."""

from collections.abc import Iterator
from itertools import permutations

from solvers.sudoku.variants.constraints import (
    DIGITS,
    Constraint,
    Options,
    mask_of,
)
from solvers.sudoku.variants.rule import (
    ANY_LENGTH,
    Clue,
    Clues,
    Rule,
    as_line,
    each_line,
)
from solvers.sudoku.variants.shapes import Line, Shape
from solvers.wording import say


def _constraints(clue: Clue, _: Clues) -> Iterator[Constraint]:
    if inner := len(clue.cells) - 2:
        rows = (
            (mask_of([a]), *[mask_of(range(min(a, b) + 1, max(a, b)))] * inner, mask_of([b]))
            for a, b in permutations(DIGITS, 2)
        )
        yield Options(clue.cells, tuple(rows))


def _shapes(clue: Clue) -> Iterator[Shape]:
    yield from as_line(clue)
    yield from (Line("pill", (end,)) for end in (clue.cells[0], clue.cells[-1]))


BETWEEN = Rule(
    "betweenline", say("between lines"), _constraints, each_line, _shapes, ANY_LENGTH[1:]
)
