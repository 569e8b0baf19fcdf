"""Letting the rules choose among the likely readings of printed cells."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import prod
from typing import NamedTuple

from solvers.sudoku import Grid, solve

# How likely another reading of a cell must be, beside the model's first choice:
_WORTH_TRYING = 0.003  # when the grid has no solution,
_WORTH_DOUBTING = 0.04  # and when it has.
_COIN_TOSS = 0.4  # Doubted even if the rules agree with the first choice.
_MOST_OPTIONS, _MOST_CHANGES, _MOST_TRIES = 14, 3, 150


class Option(NamedTuple):
    odds: float
    cell: int
    digit: int


class Settlement(NamedTuple):
    grid: Grid
    settled: frozenset[int]
    doubtful: frozenset[int]


def count_solutions(grid: Grid) -> int:
    """0, 1, or 2 for several."""
    return len(solve(grid).solutions)


def settle(grid: Grid, options: Sequence[Option]) -> Settlement:
    """Make the likeliest few changes that leave one solution, if the grid needs any."""
    options = sorted(options, reverse=True)
    doubts = [option for option in options if option.odds > _WORTH_DOUBTING]
    solutions = count_solutions(grid)
    tried = doubts if solutions else [option for option in options if option.odds > _WORTH_TRYING]
    for changes in [()] if solutions == 1 else _likeliest_changes(tried):
        if count_solutions(changed := _changed(grid, changes)) == 1:
            settled = frozenset(option.cell for option in changes)
            return Settlement(changed, settled, _still_open(changed, doubts) - settled)
    clashing = {cell for clash in grid.clashes() for cell in clash.cells}
    return Settlement(grid, frozenset(), frozenset({option.cell for option in doubts} | clashing))


def _likeliest_changes(options: Sequence[Option]) -> Iterator[tuple[Option, ...]]:
    groups = [
        group
        for size in range(1, _MOST_CHANGES + 1)
        for group in combinations(options[:_MOST_OPTIONS], size)
        if len({option.cell for option in group}) == size
    ]
    groups.sort(key=lambda group: -prod(option.odds for option in group))
    yield from groups[:_MOST_TRIES]


def _still_open(grid: Grid, doubts: Sequence[Option]) -> frozenset[int]:
    return frozenset(
        option.cell
        for option in doubts
        if option.odds > _COIN_TOSS or count_solutions(_changed(grid, [option])) == 1
    )


def _changed(grid: Grid, changes: Sequence[Option]) -> Grid:
    for _, cell, digit in changes:
        grid = grid.with_digit(cell, digit)
    return grid
