"""Digits differ along a long diagonal."""

from solvers.sudoku.rules import SIDE
from solvers.sudoku.variants.constraints import Cells, Different
from solvers.sudoku.variants.geometry import ray
from solvers.sudoku.variants.rule import Rule
from solvers.sudoku.variants.shapes import Line
from solvers.wording import say


def _diagonal(name: str, title: str, cells: Cells) -> Rule:
    return Rule(
        name,
        title,
        lambda *_: [Different(cells, title)],
        shapes=lambda _: [Line("diagonal", cells)],
        words=r"diagonal(?:s|ly)?|x",
    )


RISING = _diagonal("diagonal+", say("the rising diagonal"), ray(SIDE, -1, -1, 1))
FALLING = _diagonal("diagonal-", say("the falling diagonal"), ray(-1, -1, 1, 1))
