"""A line adds up to the same on each visit to a box."""

from collections.abc import Iterator
from itertools import groupby

from solvers.sudoku.variants.constraints import (
    Constraint,
    adding_up,
)
from solvers.sudoku.variants.rule import (
    ANY_LENGTH,
    Clue,
    Clues,
    Rule,
    as_line,
    each_line,
)
from solvers.sudoku.variants.rules.region import regions_of
from solvers.wording import say


def _constraints(clue: Clue, clues: Clues) -> Iterator[Constraint]:
    home = {cell: region for region in regions_of(clues) for cell in region}
    visits = [tuple(cells) for _, cells in groupby(clue.cells, home.get)]
    if len(visits) > 1 and clue.cells[0] == clue.cells[-1]:  # A loop closes within one visit.
        visits[0] += visits.pop()[:-1]
    shortest, *others = sorted(visits, key=len)
    return (adding_up(visit, 0, less=shortest) for visit in others)


REGION_SUM = Rule(
    "regionsumline", say("region sum lines"), _constraints, each_line, as_line, ANY_LENGTH
)
