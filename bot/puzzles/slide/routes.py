"""A solution as a button carries it, so that no later page has to search again."""

import re

from solvers import NotationError, sliding
from solvers.sliding import Board, Solution


def spelled(solution: Solution) -> str:
    return f"{solution.board}|{solution.lower_bound}|{' '.join(map(str, solution.moves))}"


def parse(text: str) -> Solution:
    found = re.fullmatch(r"([^|]+)\|(\d{1,4})\|(\d{1,2}(?: \d{1,2})*)", text)
    if not found:
        raise NotationError("That is not a solution.")
    board, moves = sliding.parse(found[1]), tuple(map(int, found[3].split()))
    board.check(moves)
    return Solution(board, moves, min(int(found[2]), len(moves)))


def board_of(text: str) -> Board:
    """From a board's spelling, or a solution's."""
    return sliding.parse(text.partition("|")[0])
