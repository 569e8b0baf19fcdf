"""The answer to a grid: its solution and grade, or what is wrong with it."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.core.values import Button, Job, Message, Subject
from bot.puzzles.sudoku import messages, picture
from bot.puzzles.sudoku.asked import Asked
from bot.puzzles.views import rows, view
from solvers import Budget, sudoku
from solvers.sudoku import Grade, Grid, Lesson, Mistake, Outcome
from solvers.sudoku.rules import SIDE
from solvers.text import counted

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
    asked = Asked.parse(job.spelling)
    answer = answer_for(asked.attempt.puzzle, budget)
    outcome = answer.outcome
    hide = job.unasked and bool(outcome.solutions) and 0 in outcome.puzzle.cells
    html = messages.explain(outcome, quick_grade(outcome), answer.mistakes, hide=hide)
    if count := len(asked.attempt.entries):
        html += f"\nI kept {counted(count, 'digit')} of yours as progress, for /check and /hint."
    return Message(
        f"{html}\n\n{messages.unread(asked.unread)}".strip(),
        picture.draw(outcome, answer.suspects),
        buttons(job, asked, outcome),
        has_spoiler=hide,
        subject=Subject("sudoku", job.spelling),
    )


def quick_grade(outcome: Outcome) -> Grade | None:
    if not can_be_taught(outcome) or outcome.differences:
        return None
    return sudoku.grade(outcome.puzzle, Budget(_SECONDS_TO_GRADE))


def buttons(job: Job, asked: Asked, outcome: Outcome) -> tuple[tuple[Button, ...], ...]:
    if not can_be_taught(outcome):
        return ()
    # A game cannot ask for what was not read, so then it starts from the givens.
    game = replace(job, spelling=str(outcome.puzzle if asked.unread else asked.attempt))
    play = None if outcome.differences else view("Play", game, "play", here=True)
    return rows(view("Hint", job, "hint"), view("Steps", job, "steps"), play)
