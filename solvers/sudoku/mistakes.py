"""Telling which entry of a grid with no solution is most likely the mistake.

The grid is taken to be a proper puzzle, perhaps partly filled, that has had one slip. So a suspect
is an entry without which there is a solution, and it is likelier the more proper puzzles it could
have come from: by a wrong digit, or by an entry where there should be none.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import TypeAlias

from solvers.sudoku.rules import Clash, Grid

Solver: TypeAlias = Callable[[Grid], tuple[Grid, ...]]

_MOST_SHOWN = 3
_LEAST_SHARE = 0.5  # Of all the suspicion, that those shown must have between them.
_MOST_REPAIRS = 64

# Weights, beside 1 for each digit that would make the grid a proper puzzle.
_ALLOWS_A_SOLUTION = 0.02
_LEAVES_ONE_SOLUTION = 4
_BREAKS_SYMMETRY = 50


@dataclass(frozen=True, slots=True)
class Mistake:
    """A suspect entry. `digit` belongs there instead, if one solution is left without the entry."""

    cell: int
    digit: int | None


def rank_mistakes(puzzle: Grid, solutions_of: Solver) -> tuple[Mistake, ...]:
    if solutions_of(puzzle):
        return ()
    clashes = puzzle.clashes()
    weights = dict(_suspects(puzzle, clashes, solutions_of))
    if not weights:
        return _in_every_repair(puzzle, clashes, solutions_of)
    likeliest = sorted(weights, key=weights.__getitem__, reverse=True)[:_MOST_SHOWN]
    stand_out = sum(map(weights.__getitem__, likeliest)) >= _LEAST_SHARE * sum(weights.values())
    return tuple(likeliest) if stand_out else ()


def _suspects(
    puzzle: Grid, clashes: tuple[Clash, ...], solutions_of: Solver
) -> Iterator[tuple[Mistake, float]]:
    strays = _strays(puzzle)
    for cell, digit in enumerate(puzzle.cells):
        if not digit or any(cell not in clash.cells for clash in clashes):
            continue
        solutions = solutions_of(puzzle.with_digit(cell, 0))
        factor = _BREAKS_SYMMETRY if cell in strays else 1
        if len(solutions) == 1:
            yield Mistake(cell, solutions[0].cells[cell]), factor * _LEAVES_ONE_SOLUTION
        elif solutions:
            corrected = (puzzle.with_digit(cell, other + 1) for other in range(puzzle.side))
            proper = sum(len(solutions_of(grid)) == 1 for grid in corrected)
            yield Mistake(cell, None), factor * (proper or _ALLOWS_A_SOLUTION)


def _strays(puzzle: Grid) -> set[int]:
    """The one or two entries that spoil a symmetry of the pattern, unless it has another."""
    side, last = puzzle.side, puzzle.side - 1
    filled = {divmod(cell, side) for cell, digit in enumerate(puzzle.cells) if digit}
    images = (
        {(last - row, last - column) for row, column in filled},
        {(last - row, column) for row, column in filled},
        {(row, last - column) for row, column in filled},
        {(column, row) for row, column in filled},
        {(last - column, last - row) for row, column in filled},
    )
    unmatched = min((filled - image for image in images), key=len)
    return {row * side + column for row, column in unmatched} if len(unmatched) <= 2 else set()


def _in_every_repair(
    puzzle: Grid, clashes: tuple[Clash, ...], solutions_of: Solver
) -> tuple[Mistake, ...]:
    """With several slips, the entries that must go, however one is taken from each clash."""
    if prod(len(clash.cells) for clash in clashes) > _MOST_REPAIRS:
        return ()
    repairs = [
        set(cells)
        for cells in product(*(clash.cells for clash in clashes))
        if solutions_of(
            puzzle.with_cells(tuple(0 if c in cells else d for c, d in enumerate(puzzle.cells)))
        )
    ]
    certain = sorted(set.intersection(*repairs)) if repairs else []
    return tuple(Mistake(cell, None) for cell in certain[:_MOST_SHOWN])
