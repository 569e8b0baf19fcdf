"""Digits differ at the same place of every box."""

from collections.abc import Iterator

from solvers.sudoku.variants.constraints import (
    Constraint,
    Different,
)
from solvers.sudoku.variants.rule import (
    Clue,
    Clues,
    Rule,
)
from solvers.sudoku.variants.rules.region import regions_of


def _constraints(_: Clue, clues: Clues) -> Iterator[Constraint]:
    for place, cells in enumerate(zip(*map(sorted, regions_of(clues)), strict=True), 1):
        yield Different(cells, f"place {place} of the boxes")


DISJOINT = Rule(
    "disjointgroups", "disjoint groups", _constraints, words=r"disjoint(?:\W?(?:group|set)s?)?"
)
