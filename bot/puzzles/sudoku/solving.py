"""The answer to a grid: its solution and grade, or what is wrong with it."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.game.values import Button, Job, Message, Subject
from bot.puzzles.sudoku import picture, words
from bot.puzzles.views import rows, view
from solvers import Budget, sudoku
from solvers.sudoku import Grade, Grid, Lesson, Mistake, Outcome
from solvers.sudoku.rules import SIDE

# A reply must not wait long for the grade of a monster. Its Steps button works that out in full.
_SECONDS_TO_GRADE = 0.2
_MOST_MISTAKES = 3


class Answer(NamedTuple):
    outcome: Outcome
    mistakes: tuple[Mistake, ...] = ()
    lesson: Lesson | None = None

    @property
    def suspects(self) -> list[int]:
        return [mistake.cell for mistake in self.mistakes[:1]]


def answer_for(puzzle: Grid, budget: Budget) -> Answer:
    outcome = sudoku.solve(puzzle, budget)
    mistakes = () if outcome.solutions else sudoku.likely_mistakes(puzzle, budget)
    return Answer(outcome, tuple(mistakes[:_MOST_MISTAKES]))


def can_be_taught(outcome: Outcome) -> bool:
    return outcome.puzzle.side == SIDE and bool(outcome.solutions) and 0 in outcome.puzzle.cells


def solve(job: Job, budget: Budget) -> Message:
    answer = answer_for(sudoku.parse_attempt(job.spelling).puzzle, budget)
    outcome = answer.outcome
    hide = job.unasked and bool(outcome.solutions) and 0 in outcome.puzzle.cells
    return Message(
        words.explain(outcome, quick_grade(outcome), answer.mistakes, hide=hide),
        picture.draw(outcome, answer.suspects),
        buttons(job, outcome),
        veiled=hide,
        subject=Subject("sudoku", job.spelling),
    )


def quick_grade(outcome: Outcome) -> Grade | None:
    if not can_be_taught(outcome) or outcome.differences:
        return None
    return sudoku.grade(outcome.puzzle, Budget(_SECONDS_TO_GRADE))


def buttons(job: Job, outcome: Outcome) -> tuple[tuple[Button, ...], ...]:
    if not can_be_taught(outcome):
        return ()
    bare = replace(job, spelling=str(outcome.puzzle))
    play = None if outcome.differences else view("Play", job, "play", here=True)
    return rows(view("Hint", job, "hint"), view("Steps", bare, "steps"), play)
