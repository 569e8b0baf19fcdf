"""The number in a circle is the sum along its arrow.

A clue's cells are those of the circle, as many as its value, and then the whole arrow, which
starts in the circle.
"""

from collections.abc import Iterator
from typing import Any

from solvers.sudoku.variants.constraints import (
    Constraint,
    Sum,
)
from solvers.sudoku.variants.rule import (
    ANY_LENGTH,
    Clue,
    Clues,
    Found,
    Rule,
    cells_of,
)
from solvers.sudoku.variants.shapes import Line, Shape
from solvers.wording import say


def _constraints(clue: Clue, _: Clues) -> Iterator[Constraint]:
    circle, shaft = clue.cells[: clue.value], clue.cells[clue.value + 1 :]
    weights = tuple(10**power for power in reversed(range(len(circle))))
    yield Sum(circle + shaft, weights + (-1,) * len(shaft), 0)


def _read(items: Any) -> Found:
    for item in items:
        circle = cells_of(item["cells"])
        yield from ((circle + cells_of(line), len(circle)) for line in item["lines"] if line[1:])


def _shapes(clue: Clue) -> Iterator[Shape]:
    yield Line(clue.rule, clue.cells[clue.value :])
    yield Line("pill", clue.cells[: clue.value])


ARROW = Rule(
    "arrow", say("arrows"), _constraints, _read, _shapes, ANY_LENGTH, (1, 2, 3), r"arrows?"
)
