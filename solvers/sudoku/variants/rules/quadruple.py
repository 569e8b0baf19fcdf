"""The digits in a circle, which are those of its value, all stand in the four cells around it."""

from collections.abc import Iterator
from itertools import permutations
from typing import Any

from solvers.sudoku.variants.constraints import (
    ANY,
    DIGITS,
    Constraint,
    Options,
    mask_of,
)
from solvers.sudoku.variants.geometry import centre
from solvers.sudoku.variants.rule import Clue, Clues, Found, Rule, cells_of
from solvers.sudoku.variants.shapes import Badge, Shape
from solvers.wording import say


def _constraints(clue: Clue, _: Clues) -> Iterator[Constraint]:
    masks = [mask_of(d for d in DIGITS if str(d) == digit) for digit in str(clue.value)]
    rows = set(permutations(masks + [ANY] * (len(clue.cells) - len(masks))))
    yield Options(clue.cells, tuple(sorted(rows)))


def _read(items: Any) -> Found:
    for item in items:
        if item.get("values"):
            yield cells_of(item["cells"]), int("".join(map(str, item["values"])))


def _shapes(clue: Clue) -> Iterator[Shape]:
    yield Badge("white", *centre(*clue.cells), str(clue.value))


QUADRUPLE = Rule(
    "quadruple", say("quadruples"), _constraints, _read, _shapes, (4,), range(1, 10**4)
)
