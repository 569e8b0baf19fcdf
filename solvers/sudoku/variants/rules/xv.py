"""Two cells add up to 10 across an X, and to 5 across a V. No letter may mean neither."""

from collections.abc import Iterator
from typing import Any

from solvers.sudoku.variants.constraints import (
    Constraint,
    pair,
)
from solvers.sudoku.variants.geometry import SIDE_BY_SIDE, centre
from solvers.sudoku.variants.rule import Clue, Clues, Found, Rule, cells_of, with_a_value
from solvers.sudoku.variants.shapes import Badge, Shape
from solvers.wording import say

_TOTALS = {"X": 10, "V": 5}
_LETTERS = {total: letter for letter, total in _TOTALS.items()}


def _constraints(clue: Clue, _: Clues) -> Iterator[Constraint]:
    yield pair(clue.cells[0], clue.cells[1], lambda a, b: a + b == clue.value)


def _neither(_: Clue, clues: Clues) -> Iterator[Constraint]:
    lettered = {tuple(sorted(clue.cells)) for clue in clues if clue.rule == XV.name}
    for two in SIDE_BY_SIDE:
        if two not in lettered:
            yield pair(*two, lambda a, b: a + b not in _LETTERS)


def _read(items: Any) -> Found:
    return ((cells_of(one["cells"]), _TOTALS[one["value"].upper()]) for one in with_a_value(items))


def _shapes(clue: Clue) -> Iterator[Shape]:
    yield Badge("text", *centre(*clue.cells), _LETTERS[clue.value])


XV = Rule("xv", say("X and V"), _constraints, _read, _shapes, (2,), _LETTERS, "xv")
NO_XV = Rule("negative-xv", say("all X and V given"), _neither)
