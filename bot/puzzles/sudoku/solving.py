"""The answer to a grid: its solution and grade, or what is wrong with it."""

from contextlib import suppress
from typing import NamedTuple

from bot.core.actions import OpenDraft
from bot.core.messages import Message, Rows, row
from bot.core.tasks import Work
from bot.core.text import Text, lines, paragraphs, say
from bot.puzzles.common.views import challenge, play_button
from bot.puzzles.sudoku import mending, messages, picture, tasks
from bot.puzzles.sudoku.asked import Asked
from solvers import Budget, OutOfTimeError, sudoku
from solvers.sudoku import Grade, Grid, Lesson, Mistake, Outcome
from solvers.sudoku.variants import Variant

# A reply must not wait long for the grade of a monster. Its Steps button works that out in full.
_SECONDS_TO_GRADE = 0.2
_SECONDS_TO_BLAME = 1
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
    mistakes = () if outcome.solutions else _mistakes(puzzle, budget)
    return Answer(outcome, tuple(mistakes[:_MOST_MISTAKES]))


def _mistakes(puzzle: Grid, budget: Budget) -> tuple[Mistake, ...]:
    if not isinstance(puzzle, Variant):
        return sudoku.likely_mistakes(puzzle, budget)
    with suppress(OutOfTimeError):  # It takes a search for each given, and one can be long.
        return sudoku.likely_mistakes(puzzle, Budget(_SECONDS_TO_BLAME))
    return ()


def can_be_taught(outcome: Outcome) -> bool:
    puzzle = outcome.puzzle
    return tasks.is_teachable(puzzle) and bool(outcome.solutions) and 0 in puzzle.cells


def can_be_played(outcome: Outcome) -> bool:
    return can_be_taught(outcome) and not outcome.differences


def solve(asked: Asked, work: Work) -> Message:
    answer = answer_for(asked.attempt.puzzle, work.budget)
    outcome = answer.outcome
    if not outcome.solutions:
        return broken(asked, answer, work)
    hide = work.reply.unasked and 0 in outcome.puzzle.cells
    verdict = messages.explain(outcome, quick_grade(outcome), (), hide=hide)
    return Message(
        paragraphs(lines(verdict, _kept(asked)), messages.unread(asked.unread)),
        picture.draw(outcome),
        buttons(asked, outcome, work),
        has_spoiler=hide,
        subject=tasks.subject_for(tasks.SOLVE, asked),
        challenge=_challenge(outcome.puzzle, work) if can_be_played(outcome) else None,
    )


def broken(asked: Asked, answer: Answer, work: Work, *, solves: bool = True) -> Message:
    """Why a grid has no solution, and how to mend it."""
    advice, corrections = mending.offer(asked, answer.mistakes, work, solves=solves)
    verdict = messages.explain(answer.outcome, None, answer.mistakes, advice=advice)
    return Message(
        paragraphs(lines(verdict, _kept(asked)), messages.unread(asked.unread)),
        picture.draw(answer.outcome, answer.suspects),
        corrections,
        subject=tasks.subject_for(tasks.SOLVE, asked),
    )


def quick_grade(outcome: Outcome) -> Grade | None:
    budget = Budget(_SECONDS_TO_GRADE)
    with suppress(OutOfTimeError):  # A variant that is beyond the tutor is searched again.
        return sudoku.grade(outcome.puzzle, budget) if can_be_played(outcome) else None
    return None


def buttons(asked: Asked, outcome: Outcome, work: Work) -> Rows:
    if not can_be_taught(outcome):
        return ()
    return row(
        work.button(say("Hint"), tasks.HINT, asked),
        work.button(say("Steps"), tasks.STEPS, asked),
        play_button(say("Play"), tasks.NAME, asked.for_a_game) if can_be_played(outcome) else None,
    ) + (on_a_board(asked, work) if can_be_played(outcome) else ())


def on_a_board(asked: Asked, work: Work) -> Rows:
    draft = OpenDraft(tasks.NAME, str(asked).partition(" after ")[0])
    return row(draft.board(to_private=work.reply.in_group))


def _kept(asked: Asked) -> Text | None:
    count = len(asked.attempt.entries)
    kept = say(
        "I kept {digits} of yours as progress, for /check and /hint.", digits=messages.digits(count)
    )
    return kept if count else None


def _challenge(grid: Grid, work: Work) -> Message | None:
    if isinstance(grid, Variant):  # Its rows alone would be another puzzle.
        return None
    puzzle = str(grid)
    dare = say(
        "<b>Can you solve this Sudoku?</b>\n<pre>{rows}</pre>", rows=messages.in_rows(puzzle)
    )
    return challenge(work, dare, puzzle)
