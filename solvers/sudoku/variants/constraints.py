"""The four kinds of constraint that the kernel knows. Every rule is written in these.

A mask is a set of digits, with bit `digit - 1` for each.
"""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from solvers.sudoku.rules import SIDE

Cells: TypeAlias = tuple[int, ...]

DIGITS = range(1, SIDE + 1)
ANY = (1 << SIDE) - 1
HOUSE_TOTAL = sum(DIGITS)
DIGITS_IN = tuple(tuple(d for d in DIGITS if mask >> d - 1 & 1) for mask in range(ANY + 1))


class Different(NamedTuple):
    """No digit repeats. With nine cells, it is a house: it holds every digit."""

    cells: Cells
    name: str


class Combination(NamedTuple):
    """The cells, which must also be `Different`, hold exactly the digits of one mask."""

    cells: Cells
    masks: tuple[int, ...]


class Options(NamedTuple):
    """Each row has a mask for each cell, and the digits fit at least one row."""

    cells: Cells
    rows: tuple[tuple[int, ...], ...]


class Sum(NamedTuple):
    """Each digit times its cell's weight, added up, makes the total."""

    cells: Cells
    weights: tuple[int, ...]
    total: int


Constraint: TypeAlias = Different | Combination | Options | Sum


def mask_of(digits: Iterable[int]) -> int:
    return sum(1 << digit - 1 for digit in set(digits))


def only(cell: int, digits: Iterable[int]) -> Options:
    return Options((cell,), ((mask_of(digits),),))


def pair(first: int, second: int, allows: Callable[[int, int], bool]) -> Options:
    rows = ((mask_of([a]), mask_of(b for b in DIGITS if allows(a, b))) for a in DIGITS)
    return Options((first, second), tuple(rows))


def adding_up(cells: Cells, total: int, less: Cells = ()) -> Sum:
    return Sum(cells + less, (1,) * len(cells) + (-1,) * len(less), total)


@cache
def masks_adding_up(count: int, total: int) -> tuple[int, ...]:
    """Each set of `count` different digits with that sum."""
    return tuple(mask_of(one) for one in combinations(DIGITS, count) if sum(one) == total)
