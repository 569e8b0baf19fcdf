"""From the cells of one board to a reading: which are givens, which are entries, and how surely."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from bot.vision import light, shapes
from bot.vision.board import Board
from bot.vision.entries import entries_of, perhaps_missed
from bot.vision.model import look, turned
from bot.vision.reading import Entry, Reading
from bot.vision.roles import Roles, grid_of, roles_of
from bot.vision.settling import Option, count_solutions, settle
from bot.vision.tiles import BLANK, OTHER, Array, tiles_of

_FEWEST_DIGITS = 8
_MOST_CLASHES = 12
_STRANGE = 0.3  # A chance.
# Cells with a sign of a cage. A crossword's numbers look like sums, so a bare grid needs more.
_SOME_CAGES, _ALL_CAGES = 10, 30


class OnlyCagesError(Exception):
    """The board is a killer with too few givens to read it by."""


class Judgement(NamedTuple):
    reading: Reading
    solutions: int


class _Cells(NamedTuple):
    """In the order of the upright grid."""

    colours: Array
    evened: Array
    hidden: Array
    chances: Array
    digits: Array
    handwritten: Array
    caged: int
    unaided: Array  # The chances before marks were weighed by their height.


def judge(board: Board) -> Judgement | None:
    """None if the board is no Sudoku: it has few digits, many other things or many clashes."""
    cells = _seen(board)
    symbols = cells.chances.argmax(axis=1)
    printed = (symbols != BLANK) & (symbols != OTHER) & (cells.handwritten < 0)
    if cells.caged >= _ALL_CAGES and printed.sum() < _FEWEST_DIGITS:
        raise OnlyCagesError
    strange = (symbols == OTHER).sum()
    if (symbols != BLANK).sum() - strange < max(_FEWEST_DIGITS, 3 * strange):
        return None
    roles = roles_of(cells.colours, cells.evened, cells.digits, cells.handwritten)
    if len(grid_of(cells.digits, roles.given).clashes()) > _MOST_CLASHES:
        return None
    return _judgement(cells, roles)


def _seen(board: Board) -> _Cells:
    evened = light.evened(board.cells)
    tiles = tiles_of(evened)
    turns, unaided, alone, caged = look(tiles)
    colours, evened, tiles, hidden = (
        turned(each, turns) for each in (board.cells, evened, tiles, board.hidden)
    )
    tiles = np.ascontiguousarray(np.rot90(tiles, turns, (1, 2)))
    chances = shapes.without_pencil_marks(tiles, unaided)
    digits = chances[:, :OTHER].argmax(axis=1)
    hidden = hidden | (digits == BLANK) & light.under_a_thumb(colours)
    handwritten = shapes.by_hand(tiles, digits, alone)
    return _Cells(colours, evened, hidden, chances, digits, handwritten, caged, unaided)


def _judgement(cells: _Cells, roles: Roles) -> Judgement:
    entered = (cells.digits != BLANK) & ~roles.given
    caged = cells.caged >= _SOME_CAGES
    # Without its cages, a killer's givens are not meant to have one solution.
    options = [] if caged else _options(cells.chances, ~entered & ~roles.unclear)
    grid, settled, doubtful = settle(grid_of(cells.digits, roles.given), options)
    entries = entries_of(grid, cells.chances, entered)
    doubtful = (doubtful | _unclear(cells, roles, entries)) - settled
    solutions = count_solutions(grid)
    sure = solutions == 1 and not (doubtful or settled or roles.needs_checking or caged)
    reading = Reading(grid, tuple(sorted(doubtful)), tuple(sorted(settled)), entries, sure)
    return Judgement(replace(reading, unread_cages=caged), solutions)


def _unclear(cells: _Cells, roles: Roles, entries: tuple[Entry, ...]) -> set[int]:
    unclear = roles.unclear | cells.hidden | (cells.chances[:, OTHER] > _STRANGE)
    if any(cells.handwritten[entry.cell] > 0 for entry in entries):
        unclear |= perhaps_missed(cells.digits, cells.unaided)
    return {*_flagged(unclear), *(entry.cell for entry in entries if not entry.clear)}


def _options(chances: Array, open_to_change: Array) -> list[Option]:
    chances = chances[:, :OTHER] + 1e-9
    odds = chances / chances.max(axis=1, keepdims=True)
    return [
        Option(float(odds[cell, digit]), cell, int(digit))
        for cell in _flagged(open_to_change)
        for digit in np.argsort(-odds[cell])[1:4]
    ]


def _flagged(flags: Array) -> list[int]:
    return [int(cell) for cell in np.flatnonzero(flags)]
