"""What a worker can be asked about a sliding puzzle."""

import re
from dataclasses import replace

from bot.core.rules import Challenge, Order
from bot.core.tasks import Payload, Task, as_json
from solvers import NotationError, sliding
from solvers.sliding import Solution
from solvers.sliding.rules import MOST_CELLS_PROVEN

NAME = "slide"


def _spelled(solution: Solution) -> str:
    return f"{solution.board}|{solution.lower_bound}|{' '.join(map(str, solution.moves))}"


def _read_solution(text: str) -> Solution:
    if not (found := re.fullmatch(r"([^|]+)\|(\d{1,4})\|(\d{1,2}(?: \d{1,2})*)", text)):
        raise NotationError(text)
    board, moves = sliding.parse(found[1]), tuple(map(int, found[3].split()))
    board.check(moves)
    return Solution(board, moves, min(int(found[2]), len(moves)))


_BOARD = Payload(sliding.parse, str, lambda board: board.cells > MOST_CELLS_PROVEN, str)
# A button carries the whole solution, so that no later page has to search again.
_SOLUTION = Payload(_read_solution, _spelled, gist=lambda solution: str(solution.board))

SOLVE = Task(NAME, "solve", _BOARD, on_buttons=True)
HINT = Task(NAME, "hint", _BOARD)
WAY = Task(NAME, "way", Payload(sliding.parse))
SLIP = Task(NAME, "slip", Payload(str))
LONGER = Task(NAME, "longer", replace(_SOLUTION, may_be_long=lambda _: True), on_buttons=True)
MOVES = Task(NAME, "moves", _SOLUTION, on_buttons=True)
STEPS = Task(NAME, "steps", _SOLUTION, on_buttons=True)
LISTING = Task(NAME, "listing", _SOLUTION, on_buttons=True)
DEAL = Task(NAME, "deal", as_json(Order, gist=lambda order: order.given))
RIVAL = Task(NAME, "rival", as_json(Challenge))
