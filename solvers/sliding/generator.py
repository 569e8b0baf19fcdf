"""Scrambling a board by a random walk from its goal, until it is far enough from there."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from solvers.levels import check_level
from solvers.sliding.bounds import lower_bound
from solvers.sliding.rules import BLANK, MOST_CELLS_PROVEN, Board, neighbours, steps_between
from solvers.sliding.solver import quick_distance

# Shares of the distance of a well-shuffled board.
_LEVELS = {"easy": (0.2, 0.3), "medium": (0.5, 0.65), "hard": (0.85, 1.0)}
LEVELS = tuple(_LEVELS)
_OUTWARD_ODDS = 2  # How much likelier a tile is to slide away from its home than towards it.
_SLICES_TO_PROVE = 20


class Scramble(NamedTuple):
    """`distance` is the fewest moves if `exact`, and otherwise a proven lower bound on them."""

    board: Board
    distance: int
    exact: bool


def generate(
    level: str | None = None, rng: Random | None = None, rows: int = 4, columns: int = 4
) -> Board:
    """A board that can be solved and is not yet. The default level is medium."""
    return scramble(level, rng, rows, columns).board


def scramble(
    level: str | None = None, rng: Random | None = None, rows: int = 4, columns: int = 4
) -> Scramble:
    """The board that `generate` gives, with its distance from the goal."""
    wanted, rng = distances(level, rows, columns), rng or Random()
    board = goal = Board.ordered(rows, columns)
    exact, distance = goal.cells <= MOST_CELLS_PROVEN, 0
    while distance < wanted.start:
        # A move changes either measure by one, so this walk cannot overshoot.
        board = _walked(board, rng.randint(wanted.start, wanted[-1]) - distance, rng)
        measured = quick_distance(board, _SLICES_TO_PROVE) if exact else lower_bound(board)
        board, distance = (goal, 0) if measured is None else (board, measured)
    return Scramble(board, distance, exact)


def distances(level: str | None = None, rows: int = 4, columns: int = 4) -> range:
    """The distances that a level spans on a board of this size."""
    check_level(level, LEVELS)
    tiles = Board.ordered(rows, columns).cells - 1
    # A shuffled tile's mean steps from home, plus one: within a move of the true mean on squares.
    shuffled = tiles * (1 + sum((side * side - 1) / (3 * side) for side in (rows, columns)))
    least, most = (round(share * shuffled) for share in _LEVELS[level or "medium"])
    return range(least, most + 1)


def _walked(board: Board, steps: int, rng: Random) -> Board:
    tiles, blank, came = list(board.tiles), board.blank, None
    beside, homes = neighbours(board.rows, board.columns), board.homes

    def odds(cell: int) -> int:
        now, then = (steps_between(at, homes[tiles[cell]], board.columns) for at in (cell, blank))
        return _OUTWARD_ODDS if then > now else 1

    for _ in range(steps):
        cells = [cell for cell in beside[blank] if cell != came]
        (cell,) = rng.choices(cells, [odds(cell) for cell in cells])
        tiles[blank], tiles[cell], came, blank = tiles[cell], BLANK, blank, cell
    return replace(board, tiles=tuple(tiles))
