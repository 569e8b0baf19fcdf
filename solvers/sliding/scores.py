"""How a beam scores a board, as the arrays that its kernels take."""

from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from solvers.jit import Ints
from solvers.sliding.arrays import offsets
from solvers.sliding.beam_kernel import LINE
from solvers.sliding.network_kernel import Shorts
from solvers.sliding.rules import BLANK, Board
from solvers.sliding.table_kernel import Bytes
from solvers.sliding.views import turnings

STEP = 16  # The score of one step from home.
NETWORK_FILE, NETWORK_SIDE = Path(__file__).with_name("network.npy"), 5


class Taste(NamedTuple):
    """What a beam minds besides steps from home, each in units of one such step."""

    squares: float = 0.45  # The square of a tile's distance, so that far tiles travel first.
    clash: float = 2.5


TRAINED_TASTE = Taste(0.25, 2)  # The one that the network corrects.


def networks_for(board: Board) -> list[Shorts]:
    """The weights, turned both ways that put the blank's home in their last corner, if any do."""
    if not board.rows == board.columns == NETWORK_SIDE:
        return []
    home, weights = board.goal.index(BLANK), np.load(NETWORK_FILE)
    fitting = (places for places in turnings(board) if places[home] == board.cells - 1)
    return [weights[np.ix_([*places, board.cells], places)] for places in fitting]


@cache
def hash_keys() -> Ints:
    return np.frombuffer(Random(0).randbytes(8 * 64 * 64), np.int64).reshape(64, 64)


def lines_of(board: Board) -> Ints:
    """The row and the column of each cell. As a tile, the blank belongs to neither."""
    columns, cells = board.columns, board.cells
    return np.array(
        [
            [(row, row * columns, 1, (row + 1) * columns), (column, column, columns, cells)]
            for row in range(board.rows)
            for column in range(columns)
        ]
        + [[(-1, 0, 0, 0)] * 2],
        np.int64,
    )


def costs_of(board: Board, taste: Taste) -> Ints:
    apart = offsets(board.rows, board.columns)
    costs = np.zeros((board.cells + 1, board.cells), np.int64)
    costs[:-1] = STEP * (apart + taste.squares * apart * (apart - 1)).sum(axis=0)
    return costs


def plain_scores(boards: Bytes, lines: Ints, costs: Ints, clash: int) -> Ints:
    """Of each row of `boards`, before any correction."""
    scores: Ints = costs[boards, np.arange(boards.shape[1])].sum(axis=1)
    for line_of in lines[:, :, LINE].T:
        a, b = np.nonzero(np.triu(line_of[:-1, None] == line_of[:-1], 1))
        at_home = line_of[boards] == line_of[:-1]
        scores += clash * (at_home[:, a] & at_home[:, b] & (boards[:, a] > boards[:, b])).sum(
            axis=1
        )
    return scores
