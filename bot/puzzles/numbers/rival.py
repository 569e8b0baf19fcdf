"""The computer at numbers. It reaches the target as often as the difficulty model says that people
do.
"""

from dataclasses import replace
from random import Random

from bot.core.rules import Challenge, Effort, Verdict
from bot.core.tasks import Work
from bot.puzzles.common.timing import Allowance
from bot.puzzles.numbers import answering, messages
from bot.puzzles.numbers.game import points_for
from solvers import Budget, numbers
from solvers.numbers import Puzzle, Solution

# For each strength: what multiplies the contestants' odds, and the usual size of a miss.
_ODDS, _MISSES = (0.15, 1, 8), (8, 4, 1.5)
_SOONEST, _LATEST = 6, 30


def play(challenge: Challenge, work: Work) -> Effort:
    return effort(numbers.parse(challenge.spelling), challenge.strength, work.budget, Random())


def effort(puzzle: Puzzle, strength: int, budget: Budget, rng: Random) -> Effort:
    time = Allowance(budget)
    best, survey = answering.studied(puzzle, time.take(budget.seconds / 2))
    usual = survey.difficulty.chance if survey and survey.difficulty else 0
    chance = _ODDS[strength] * usual / (_ODDS[strength] * usual + 1 - usual)
    if survey and (luck := rng.random()) < chance:  # The easier it was for them, the sooner.
        seconds = _SOONEST + (_LATEST - _SOONEST) * (luck / chance) ** chance
        return Effort(_verdict(survey.solutions[0], puzzle), seconds)
    away = best.distance + 1 + int(rng.expovariate(1 / _MISSES[strength]))
    aim = max(puzzle.target + rng.choice((-1, 1)) * int(away), 1)
    near = numbers.solve(replace(puzzle, target=aim), time.take())
    return Effort(_verdict(near, puzzle), _LATEST) if near.value != puzzle.target else Effort()


def _verdict(solution: Solution, puzzle: Puzzle) -> Verdict:
    away = abs(int(solution.value) - puzzle.target)
    return Verdict(
        -away,
        points_for(away),
        away == 0,
        0,
        str(solution.value),
        messages.signed(solution.expression),
    )
