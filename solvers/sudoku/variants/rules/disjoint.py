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
from solvers.wording import say


def _constraints(_: Clue, clues: Clues) -> Iterator[Constraint]:
    for place, cells in enumerate(zip(*map(sorted, regions_of(clues)), strict=True), 1):
        # Translators: The cells that stand at the same place in each of the nine boxes.
        yield Different(cells, say("place {number} of the boxes", number=place))


DISJOINT = Rule(
    "disjointgroups", say("disjoint groups"), _constraints, words=r"disjoint(?:\W?(?:group|set)s?)?"
)
