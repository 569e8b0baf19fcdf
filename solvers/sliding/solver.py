"""Solving a board in the fewest moves, or in as few as the budget allows."""

from solvers.budget import Budget
from solvers.sliding import table_files
from solvers.sliding.partitions import LARGE, STORED
from solvers.sliding.rules import Board, Solution


def prepare(*, tables: bool = True, large: bool = False) -> None:
    """Compile or load the kernels, and build any pattern tables that are missing or damaged.

    With `tables=False`, only the kernels. `large` adds 4×4 tables of 577 MB, which take minutes.
    """
    from solvers.sliding import search

    search.load()
    if tables:
        search.stock(STORED.values())
    if large:
        search.stock(LARGE.values())


def tables_ready(*, large: bool = False) -> bool:
    """Whether the default tables, or the large ones, are built and whole. It never waits."""
    return all(map(table_files.is_ready, (LARGE if large else STORED).values()))


def solve(puzzle: Board, budget: Budget | None = None, *, wait: bool = True) -> Solution:
    """The shortest way found. A solvable board always gets one, however small the budget.

    With no time limit, a board of up to 16 cells is searched until its answer is proven, and a
    larger one for a second and a half. Missing tables are built first, outside the budget, unless
    `wait` is false: then the search makes do with small ones.
    """
    if not puzzle.solvable or puzzle.solved:
        return Solution(puzzle, obstacle=puzzle.obstacle())
    from solvers.sliding import search

    search.load()
    return search.search(puzzle, budget or Budget(), wait)


def quick_distance(board: Board, slices: int) -> int | None:
    """The fewest moves for up to 16 cells, if that much work with the small tables proves it."""
    from solvers.sliding import search

    search.load()
    return search.quick_distance(board, slices)
