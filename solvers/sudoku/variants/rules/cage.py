"""A cage's digits differ, and add up to its sum if it has one."""

from collections.abc import Iterator
from functools import lru_cache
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
from solvers.wording import say


@lru_cache(maxsize=512)  # Grading names each cage again and again.
def name_of(cage: Clue) -> str:
    cell = cell_name(min(cage.cells))
    if cage.value:
        # Translators: A killer Sudoku's cage. It fills {cage} and {unit} as it is.
        return say("the {total} cage at {cell}", total=cage.value, cell=cell)
    return say("the cage at {cell}", cell=cell)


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
    say("killer cages"),
    _constraints,
    _read,
    _shapes,
    DIGITS,
    range(HOUSE_TOTAL + 1),
    r"killers?|cages?",
)
