"""A marked cell is higher, or lower, than each neighbour that is not marked in the same way."""

import operator
from collections.abc import Callable, Iterator

from solvers.sudoku.variants.constraints import (
    Constraint,
    pair,
)
from solvers.sudoku.variants.geometry import (
    NEIGHBOURS,
)
from solvers.sudoku.variants.rule import (
    Clue,
    Clues,
    Rule,
    each_cell,
)
from solvers.sudoku.variants.shapes import Cage, Shape
from solvers.wording import say


def _extreme(name: str, title: str, beats: Callable[[int, int], bool]) -> Rule:
    def constraints(clue: Clue, clues: Clues) -> Iterator[Constraint]:
        (cell,) = clue.cells
        others = (other for other in NEIGHBOURS[cell] if Clue(name, (other,)) not in clues)
        return (pair(cell, other, beats) for other in others)

    def shapes(clue: Clue) -> Iterator[Shape]:
        yield Cage(clue.cells, name[:3])

    return Rule(name, title, constraints, each_cell, shapes, (1,))


MAXIMUM = _extreme("maximum", say("maximum cells"), operator.gt)
MINIMUM = _extreme("minimum", say("minimum cells"), operator.lt)
