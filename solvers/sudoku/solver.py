"""Solving a grid, with proof of whether its solution is the only one."""

from solvers.budget import Budget, Meter
from solvers.sudoku.rules import Grid, Outcome


def prepare() -> None:
    """Compile or load the kernel now, rather than in the first `solve`."""
    from solvers.sudoku import search

    search.load()


def solve(puzzle: Grid, budget: Budget | None = None) -> Outcome:
    """Find no solution, the only one, or two. Raises `OutOfTimeError` if the budget ends first."""
    solutions, _ = solutions_and_guesses(puzzle, budget)
    return Outcome(puzzle, solutions, () if solutions else puzzle.clashes())


def solutions_and_guesses(
    puzzle: Grid, budget: Budget | None = None
) -> tuple[tuple[Grid, ...], int]:
    from solvers.sudoku.search import search

    prepare()
    return search(puzzle, Meter(budget))
