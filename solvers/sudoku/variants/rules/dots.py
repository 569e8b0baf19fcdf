"""Kropki dots: a white one shows a difference and a black one a ratio. No dot may say as much."""

from collections.abc import Iterator
from functools import partial

from solvers.sudoku.variants.constraints import (
    DIGITS,
    Constraint,
    pair,
)
from solvers.sudoku.variants.geometry import SIDE_BY_SIDE, centre
from solvers.sudoku.variants.rule import Clue, Clues, Rule, each_group
from solvers.sudoku.variants.shapes import Badge, Shape
from solvers.wording import say


def _in_ratio(a: int, b: int, ratio: int) -> bool:
    return max(a, b) == ratio * min(a, b)


def _difference(clue: Clue, _: Clues) -> Iterator[Constraint]:
    yield pair(clue.cells[0], clue.cells[1], lambda a, b: abs(a - b) == clue.value)


def _ratio(clue: Clue, _: Clues) -> Iterator[Constraint]:
    yield pair(clue.cells[0], clue.cells[1], partial(_in_ratio, ratio=clue.value))


def _undotted(clues: Clues) -> list[tuple[int, int]]:
    dots = {tuple(sorted(one.cells)) for one in clues if one.rule in (DIFFERENCE.name, RATIO.name)}
    return [two for two in SIDE_BY_SIDE if two not in dots]


def _nonconsecutive(_: Clue, clues: Clues) -> Iterator[Constraint]:
    return (pair(*two, lambda a, b: abs(a - b) != 1) for two in _undotted(clues))


def _no_ratio(_: Clue, clues: Clues) -> Iterator[Constraint]:
    ratios = {clue.value for clue in clues if clue.rule == RATIO.name} or {2}
    for two in _undotted(clues):
        yield pair(*two, lambda a, b: not any(_in_ratio(a, b, ratio) for ratio in ratios))


def _white(clue: Clue) -> Iterator[Shape]:
    yield Badge("white", *centre(*clue.cells), str(clue.value) * (clue.value != 1))


def _black(clue: Clue) -> Iterator[Shape]:
    yield Badge("black", *centre(*clue.cells), str(clue.value) * (clue.value != 2))


DIFFERENCE = Rule(
    "difference",
    say("white dots"),
    _difference,
    partial(each_group, usual=1),
    _white,
    (2,),
    DIGITS,
    "kropki",
)
RATIO = Rule(
    "ratio", say("black dots"), _ratio, partial(each_group, usual=2), _black, (2,), DIGITS, "kropki"
)
NONCONSECUTIVE = Rule(
    "nonconsecutive", say("non-consecutive"), _nonconsecutive, words=r"non\W?consecutive"
)
NO_RATIO = Rule("negative-ratio", say("all black dots given"), _no_ratio)
