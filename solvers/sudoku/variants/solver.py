"""Solving a variant. The kernel loads with the first one."""

from collections.abc import Callable
from functools import cache

from solvers.budget import Meter
from solvers.sudoku.rules import Grid
from solvers.sudoku.variants.constraints import Cells
from solvers.sudoku.variants.puzzle import Variant
from solvers.sudoku.variants.ruleset import Ruleset


def prepare() -> None:
    _loaded_search()


def solutions_of(puzzle: Variant, meter: Meter, slices: int = -1) -> tuple[Grid, ...]:
    """Up to two. `slices` limits the work in a way that no clock affects."""
    found = _loaded_search()(puzzle.cells, puzzle.rules, meter, slices)
    return tuple(map(puzzle.with_cells, found))


@cache
def _loaded_search() -> Callable[[Cells, Ruleset, Meter, int], list[Cells]]:
    from solvers.sudoku.variants import search

    search.load()
    return search.search
