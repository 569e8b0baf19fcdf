"""Help that gives away no more than was asked for: hints, candidates and steps."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.core.messages import Button, Message, Rows, row
from bot.core.tasks import Work
from bot.core.text import Text, lines, markup, paragraphs, say
from bot.puzzles.common.views import hidden
from bot.puzzles.sudoku import checking, messages, picture, step_picture, tasks
from bot.puzzles.sudoku.asked import Asked
from solvers import Budget, IllegalError, sudoku
from solvers.sudoku import Attempt, Grid, Lesson, Step
from solvers.sudoku.rules import UNITS

_STAGES = 3  # Of each deduction: a nudge, the technique, and the move.
_HARDEST_SINGLE = 2.3
_LESSONS_KEPT = 8
_lessons: dict[Grid, Lesson] = {}


class Hint(NamedTuple):
    text: Text
    photo: bytes
    onward: Text | None  # What the next one would tell, unless this one has placed a digit.
    step: Step


def hint_for(attempt: Attempt, page: int, budget: Budget, *, lettered: bool = False) -> Hint:
    """Page by page, the deductions up to the next digit. The entries must be right."""
    steps = sudoku.next_steps(attempt.progress, budget)
    index, stage = divmod(min(page, _STAGES * len(steps)) - 1, _STAGES)
    step = steps[index]
    if stage == _STAGES - 1:
        photo = step_picture.draw(attempt.puzzle, step, lettered=lettered)
        return Hint(_headed(step, step.text), photo, None if step.place else say("Next hint"), step)
    lit = [cell for unit in step.nudged for cell in UNITS[unit]]
    marks = step.before if index or not step.place else None
    photo = picture.board(attempt, lit=lit, marks=marks, lettered=lettered)
    if stage == 0:
        nudge = say("<b>A nudge.</b> {nudge}", nudge=step.nudge)
        return Hint(nudge, photo, say("Which technique?"), step)
    return Hint(lines(_headed(step, step.idea), step.nudge), photo, say("Show the move"), step)


def _headed(step: Step, text: str) -> Text:
    return markup("<b>{name}.</b> {text}", name=messages.technique_of(step), text=text)


def hint(asked: Asked, work: Work) -> Message:
    attempt, page, in_group = asked.attempt, work.reply.page, work.reply.in_group
    if 0 not in attempt.progress.cells or not sudoku.solve(attempt.progress, work.budget).solutions:
        return checking.check(asked, work.on_page(1))
    found = hint_for(attempt, page, work.budget)
    text = lines(page == 1 and _no_mistakes(asked), hidden(found.text, when=in_group))
    if not found.onward:
        asked, page = asked.at(attempt.after(found.step.place)), 0
    onward = work.button(found.onward or say("Next hint"), tasks.HINT, asked, page + 1)
    candidates = work.button(say("Candidates"), tasks.MARKS, asked, 1)
    buttons = row(onward if 0 in asked.attempt.progress.cells else None, candidates)
    return _with_warnings(Message(text, found.photo, buttons, has_spoiler=in_group), asked, work)


def _no_mistakes(asked: Asked) -> Text:
    if not asked.attempt.entries:
        return Text()
    return say("No mistakes in what I could read.") if asked.unread else say("No mistakes so far.")


def marks(asked: Asked, work: Work) -> Message:
    text = say(
        "<b>Candidates.</b> Each empty cell shows the digits that its row, column and box allow."
    )
    photo = picture.board(asked.attempt, marks=sudoku.position_of(asked.attempt.progress))
    buttons = row(work.button(say("Hint"), tasks.HINT, asked, 1))
    return _with_warnings(Message(text, photo, buttons), asked, work)


def steps(asked: Asked, work: Work) -> Message:
    lesson = _lesson_for(asked.attempt.puzzle, work.budget)
    if not lesson.steps:
        raise IllegalError(say("That grid is already full."))
    page = min(work.reply.page, len(lesson.steps))
    photo = step_picture.draw(lesson.puzzle, lesson.steps[page - 1])
    message = Message(_page_of(lesson, page), photo, _page_turns(lesson, page, asked, work))
    return _with_warnings(message, asked, work)


def _page_of(lesson: Lesson, page: int) -> Text:
    step = lesson.steps[page - 1]
    heading = say(
        "<b>Step {n} of {last}: {name}</b> ({rating:.1f})",
        n=page,
        last=len(lesson.steps),
        name=messages.technique_of(step),
        rating=step.rating,
    )
    grade = messages.grade_of(lesson.grade) if page == 1 and lesson.grade else None
    return paragraphs(lines(heading, step.text), grade)


def _page_turns(lesson: Lesson, page: int, asked: Asked, work: Work) -> Rows:
    def turn(label: Text, to: int) -> Button | None:
        return work.button(label, tasks.STEPS, asked, to) if 0 < to <= len(lesson.steps) else None

    later = enumerate(lesson.steps[page:], page + 1)
    hard = next((n for n, one in later if one.remove or one.rating > _HARDEST_SINGLE), 0)
    neighbours = row(turn(say("Previous"), page - 1), turn(say("Next"), page + 1))
    return neighbours + row(turn(say("Next hard step ({n})", n=hard), hard))


def _lesson_for(puzzle: Grid, budget: Budget) -> Lesson:
    """Each page needs the whole lesson, so a worker keeps the last few."""
    lesson = _lessons.pop(puzzle, None) or sudoku.explain(puzzle, budget)
    if not (budget.cancelled and budget.cancelled()):
        _lessons[puzzle] = lesson
    if len(_lessons) > _LESSONS_KEPT:
        del _lessons[next(iter(_lessons))]
    return lesson


def _with_warnings(message: Message, asked: Asked, work: Work) -> Message:
    outcome = sudoku.solve(asked.attempt.puzzle, work.budget)
    several = bool(outcome.differences) and messages.SEVERAL
    text = paragraphs(several, messages.unread(asked.unread), message.text)
    return replace(message, text=text, subject=checking.subject_of(asked, outcome))
