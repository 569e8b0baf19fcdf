"""From the cells of one board to a reading: which are givens, which are entries, and how surely."""

from typing import NamedTuple

import numpy as np

from bot.vision import inks
from bot.vision.board import Board
from bot.vision.model import Sight, look, turned
from bot.vision.reading import Entry, Reading
from bot.vision.settling import Option, count_solutions, settle
from bot.vision.tiles import BLANK, OTHER, Array, tiles_of
from solvers.sudoku import Grid

_FEWEST_DIGITS = 8
_LEGIBLE = 0.9
_CLEARLY = 2.5  # Log-odds.


class Judgement(NamedTuple):
    reading: Reading
    solutions: int


class _Roles(NamedTuple):
    """Each is a flag for each cell."""

    given: Array
    by_hand: Array
    unclear: Array


def judge(board: Board) -> Judgement | None:
    """None if the board holds too few digits to be a Sudoku, or as many other things."""
    sight = look(tiles_of(board.cells))
    symbols, digits = sight.chances.argmax(axis=1), sight.chances[:, :OTHER].argmax(axis=1)
    strange = (symbols == OTHER).sum()
    if (symbols != BLANK).sum() - strange < max(_FEWEST_DIGITS, strange):
        return None
    roles = _roles(turned(board.cells, sight.turns), digits, sight)
    entered = (digits != BLANK) & ~roles.given
    options = _options(sight, ~entered & ~roles.unclear)
    grid, settled, doubtful = settle(_grid(digits, roles.given), options)
    unclear = roles.unclear | turned(board.hidden, sight.turns)
    unclear |= ~entered & (sight.chances[:, OTHER] > 0.3)
    doubtful = (doubtful | set(_cells(unclear))) - settled
    entries = tuple(_entry(cell, sight.chances[cell]) for cell in _cells(entered))
    solutions = count_solutions(grid)
    sure = solutions == 1 and not (doubtful or settled or roles.by_hand.any())
    reading = Reading(grid, tuple(sorted(doubtful)), tuple(sorted(settled)), entries, sure)
    return Judgement(reading, solutions)


def _roles(cells: Array, digits: Array, sight: Sight) -> _Roles:
    inked = digits != BLANK
    by_hand = inked & (sight.handwritten > 0)
    if not (inked & ~by_hand).any():
        by_hand[:] = False
    printed = np.flatnonzero(inked & ~by_hand)
    first, *others = (printed[group] for group in inks.groups(cells[printed]))
    given = np.isin(range(len(cells)), first)
    unclear = inked & (abs(sight.handwritten) < _CLEARLY) & by_hand.any()
    for group in others:
        # Apps recolour the selected digit and those that clash, be they givens or entries.
        if len(set(digits[group])) == 1:
            unclear[group] = True
            given[group] = count_solutions(_grid(digits, given)) > 1
    return _Roles(given, by_hand, unclear)


def _options(sight: Sight, open_to_change: Array) -> list[Option]:
    chances = sight.chances[:, :OTHER] + 1e-9
    odds = chances / chances.max(axis=1, keepdims=True)
    return [
        Option(float(odds[cell, digit]), cell, int(digit))
        for cell in _cells(open_to_change)
        for digit in np.argsort(-odds[cell])[1:4]
    ]


def _entry(cell: int, chances: Array) -> Entry:
    digit = int(chances[:OTHER].argmax())
    return Entry(cell, digit if chances[digit] > _LEGIBLE else None)


def _grid(digits: Array, given: Array) -> Grid:
    return Grid(tuple((digits * given).tolist()))


def _cells(flags: Array) -> list[int]:
    return [int(cell) for cell in np.flatnonzero(flags)]
