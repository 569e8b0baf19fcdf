"""From the cells of one board to a reading: which are givens, which are entries, and how surely."""

from typing import NamedTuple

import numpy as np

from bot.vision import light, shapes
from bot.vision.board import Board
from bot.vision.model import look, turned
from bot.vision.reading import Entry, Reading
from bot.vision.roles import Roles, grid_of, roles_of
from bot.vision.settling import Option, count_solutions, settle
from bot.vision.tiles import BLANK, OTHER, Array, tiles_of

_FEWEST_DIGITS = 8
_MOST_CLASHES = 12
_LEGIBLE, _STRANGE = 0.9, 0.3  # Chances.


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


def judge(board: Board) -> Judgement | None:
    """None if the board is no Sudoku: it has few digits, many other things or many clashes."""
    cells = _seen(board)
    symbols = cells.chances.argmax(axis=1)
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
    turns, chances, alone = look(tiles)
    colours, evened, tiles, hidden = (
        turned(each, turns) for each in (board.cells, evened, tiles, board.hidden)
    )
    tiles = np.ascontiguousarray(np.rot90(tiles, turns, (1, 2)))
    chances = shapes.without_pencil_marks(tiles, chances)
    digits = chances[:, :OTHER].argmax(axis=1)
    hidden = hidden | (digits == BLANK) & light.under_a_thumb(colours)
    return _Cells(colours, evened, hidden, chances, digits, shapes.by_hand(tiles, digits, alone))


def _judgement(cells: _Cells, roles: Roles) -> Judgement:
    entered = (cells.digits != BLANK) & ~roles.given
    options = _options(cells.chances, ~entered & ~roles.unclear)
    grid, settled, doubtful = settle(grid_of(cells.digits, roles.given), options)
    unclear = roles.unclear | cells.hidden | ~entered & (cells.chances[:, OTHER] > _STRANGE)
    doubtful = (doubtful | set(_flagged(unclear))) - settled
    entries = tuple(_entry(cell, cells.chances[cell]) for cell in _flagged(entered))
    solutions = count_solutions(grid)
    sure = solutions == 1 and not (doubtful or settled or roles.needs_checking)
    reading = Reading(grid, tuple(sorted(doubtful)), tuple(sorted(settled)), entries, sure)
    return Judgement(reading, solutions)


def _options(chances: Array, open_to_change: Array) -> list[Option]:
    chances = chances[:, :OTHER] + 1e-9
    odds = chances / chances.max(axis=1, keepdims=True)
    return [
        Option(float(odds[cell, digit]), cell, int(digit))
        for cell in _flagged(open_to_change)
        for digit in np.argsort(-odds[cell])[1:4]
    ]


def _entry(cell: int, chances: Array) -> Entry:
    digit = int(chances[:OTHER].argmax())
    return Entry(cell, digit if chances[digit] > _LEGIBLE else None)


def _flagged(flags: Array) -> list[int]:
    return [int(cell) for cell in np.flatnonzero(flags)]
