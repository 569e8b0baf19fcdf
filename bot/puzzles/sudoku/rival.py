"""The computer at Sudoku. Its pace is a person's, and slows with the hardest step."""

from random import Random

from bot.core.rules import Challenge, Effort, Verdict
from bot.core.tasks import Work
from bot.puzzles.sudoku import solving
from solvers import sudoku

# For each strength: its seconds for each cell of an easy puzzle, and the hardest step that it
# knows.
_SECONDS_A_CELL, _HARDEST = (12, 7, 3.5), (2.8, 4.4, 7.4)
_EASY = 1.2


def play(challenge: Challenge, work: Work) -> Effort:
    progress, strength = sudoku.parse_attempt(challenge.spelling).progress, challenge.strength
    grade, left = solving.quick_grade(sudoku.solve(progress, work.budget)), progress.cells.count(0)
    rating = max(grade.rating if grade else 0, _EASY)
    pace = _SECONDS_A_CELL[strength] * (rating / _EASY) ** 0.5 * Random().lognormvariate(0, 0.2)
    return Effort(Verdict(moves=left), left * pace) if rating <= _HARDEST[strength] else Effort()
