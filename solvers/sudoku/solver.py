"""Solving a grid, with proof of whether its solution is the only one."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import chain
from typing import Any

from solvers.budget import Budget, Meter
from solvers.sudoku.mistakes import Mistake, rank_mistakes
from solvers.sudoku.rules import Grid, Outcome, Verdict
from solvers.sudoku.variants import solver as variants
from solvers.sudoku.variants.puzzle import Variant

_NO_LIMIT = Meter(None)
_new_tuple = tuple.__new__  # A named tuple's own constructor is slow beside an easy grid.


def prepare() -> None:
    """Compile or load the kernels now, rather than in the first `solve`."""
    _loaded_search()


def solve(puzzle: Grid, budget: Budget | None = None) -> Outcome:
    """Find no solution, the only one, or two. Raises `OutOfTimeError` if the budget ends first."""
    search = _loaded_search() if type(puzzle) is Grid else _search_for(puzzle)
    solutions = search(puzzle, Meter(budget) if budget else _NO_LIMIT)
    return _new_tuple(Outcome, (puzzle, solutions, () if solutions else puzzle.clashes()))


def solve_many(puzzles: Iterable[str | Grid], budget: Budget | None = None) -> Iterator[Verdict]:
    """A verdict for each, in order. Lines of 81 digits and dots are much the quickest.

    Other text goes through `parse`, and may raise its errors. The budget is for all of them, and
    raises `OutOfTimeError` when it ends.
    """
    from solvers.sudoku.many import slices

    prepare()
    meter = Meter(budget)
    verdicts = slices(iter(puzzles), meter, lambda grid: _search_for(grid)(grid, meter))
    return chain.from_iterable(verdicts)


def likely_mistakes(puzzle: Grid, budget: Budget | None = None) -> tuple[Mistake, ...]:
    """Up to three entries that may be why a grid has no solution, the likeliest first.

    There are none if it has a solution, or if no entries stand out from the rest.
    Raises `OutOfTimeError` if the budget ends first.
    """
    from solvers.sudoku.search import check_time

    search = _search_for(puzzle)
    meter = Meter(budget)

    def solutions_of(grid: Grid) -> tuple[Grid, ...]:
        check_time(meter)
        return search(grid, meter)

    return rank_mistakes(puzzle, solutions_of)


def _search_for(puzzle: Grid) -> Callable[[Any, Meter], tuple[Grid, ...]]:
    if not isinstance(puzzle, Variant):
        return _loaded_search()
    variants.prepare()
    return variants.solutions_of


@cache
def _loaded_search() -> Callable[[Grid, Meter], tuple[Grid, ...]]:
    from solvers.sudoku import search

    search.load()
    return search.search
