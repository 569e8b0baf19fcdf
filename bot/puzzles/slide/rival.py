"""The computer at sliding tiles. It takes more moves than it needs to, at a person's pace."""

from random import Random

from bot.core.rules import Challenge, Effort, Verdict
from bot.core.tasks import Work
from bot.puzzles.slide.solving import search
from solvers import sliding

# For each strength: its moves as a multiple of the fewest, and its seconds for each.
_DETOURS, _SECONDS_A_MOVE = (3, 2.2, 1.5), (1.8, 1.3, 1)
_SECONDS_TO_SEARCH, _SECONDS_TO_LOOK = 0.25, 5


def play(challenge: Challenge, work: Work) -> Effort:
    fewest = len(search(sliding.parse(challenge.spelling), work.budget, _SECONDS_TO_SEARCH).moves)
    extra = (_DETOURS[challenge.strength] - 1) * Random().lognormvariate(0, 0.3)
    moves = fewest + 2 * round(fewest * extra / 2)  # Any way home has the same parity.
    return Effort(
        Verdict(moves=moves), _SECONDS_TO_LOOK + moves * _SECONDS_A_MOVE[challenge.strength]
    )
