"""A cage's digits differ, and add up to its sum if it has one."""

from collections.abc import Iterator
from typing import Any

from solvers.sudoku.rules import cell_name
from solvers.sudoku.variants.constraints import (
    DIGITS,
    HOUSE_TOTAL,
    Combination,
    Constraint,
    Different,
    masks_adding_up,
)
from solvers.sudoku.variants.rule import (
    Clue,
    Clues,
    Found,
    Rule,
    each_group,
)
from solvers.sudoku.variants.shapes import Cage, Shape


def name_of(cage: Clue) -> str:
    return f"the {f'{cage.value} ' * bool(cage.value)}cage at {cell_name(min(cage.cells))}"


def _constraints(clue: Clue, _: Clues) -> Iterator[Constraint]:
    yield Different(clue.cells, name_of(clue))
    if clue.value:
        yield Combination(clue.cells, masks_adding_up(len(clue.cells), clue.value))


def _read(items: Any) -> Found:
    return ((tuple(sorted(set(cells))), total) for cells, total in each_group(items))


def _shapes(clue: Clue) -> Iterator[Shape]:
    yield Cage(clue.cells, str(clue.value or ""))


CAGE = Rule(
    "killercage",
    "killer cages",
    _constraints,
    _read,
    _shapes,
    DIGITS,
    range(HOUSE_TOTAL + 1),
    r"killers?|cages?",
)
