"""Two areas hold the same digits in the same places. A clue lists one, and then the other."""

import operator
from collections.abc import Iterator
from typing import Any

from solvers.sudoku.rules import CELLS
from solvers.sudoku.variants.constraints import (
    Constraint,
    pair,
)
from solvers.sudoku.variants.rule import (
    Clue,
    Clues,
    Found,
    Rule,
    cells_of,
)
from solvers.sudoku.variants.shapes import Cage, Shape
from solvers.wording import say


def _constraints(clue: Clue, _: Clues) -> Iterator[Constraint]:
    half = len(clue.cells) // 2
    for first, second in zip(clue.cells[:half], clue.cells[half:], strict=True):
        yield pair(first, second, operator.eq)


def _read(items: Any) -> Found:
    for item in items:
        first, second = zip(*zip(item["cells"], item["cloneCells"], strict=True), strict=True)
        yield cells_of(first + second), 0


def _shapes(clue: Clue) -> Iterator[Shape]:
    half = len(clue.cells) // 2
    return (Cage(cells, "=") for cells in (clue.cells[:half], clue.cells[half:]))


CLONE = Rule("clone", say("clones"), _constraints, _read, _shapes, range(2, 2 * CELLS, 2))
