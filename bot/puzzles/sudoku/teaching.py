"""Help that gives away no more than was asked for: hints, candidates and steps."""

from html import escape
from typing import NamedTuple

from msgspec.structs import replace

from bot.core.values import Button, Job, Message
from bot.puzzles.sudoku import checking, messages, picture, step_picture
from bot.puzzles.sudoku.asked import Asked
from bot.puzzles.views import hidden, rows, view
from solvers import Budget, IllegalError, sudoku
from solvers.sudoku import Attempt, Grid, Lesson, Step
from solvers.sudoku.rules import UNITS

_STAGES = 3  # Of each deduction: a nudge, the technique, and the move.
_HARDEST_SINGLE = 2.3
_LESSONS_KEPT = 8
_lessons: dict[Grid, Lesson] = {}


class Hint(NamedTuple):
    html: str
    photo: bytes
    onward: str | None  # What the next one would tell, unless this one has placed a digit.
    step: Step


def hint_for(attempt: Attempt, page: int, budget: Budget, *, lettered: bool = False) -> Hint:
    """Page by page, the deductions up to the next digit. The entries must be right."""
    steps = sudoku.next_steps(attempt.progress, budget)
    index, stage = divmod(min(page, _STAGES * len(steps)) - 1, _STAGES)
    step, nudge = steps[index], escape(steps[index].nudge, quote=False)
    if stage == _STAGES - 1:
        html = f"<b>{messages.technique_of(step)}.</b> {escape(step.text, quote=False)}"
        photo = step_picture.draw(attempt.puzzle, step, lettered=lettered)
        return Hint(html, photo, None if step.place else "Next hint", step)
    lit = [cell for unit in step.units if unit in step.nudge.lower() for cell in UNITS[unit]]
    marks = step.before if index or not step.place else None
    photo = picture.board(attempt, lit=lit, marks=marks, lettered=lettered)
    if stage == 0:
        return Hint(f"<b>A nudge.</b> {nudge}", photo, "Which technique?", step)
    html = f"<b>{messages.technique_of(step)}.</b> {escape(step.idea, quote=False)}\n{nudge}"
    return Hint(html, photo, "Show the move", step)


def hint(job: Job, budget: Budget) -> Message:
    asked = Asked.parse(job.spelling)
    attempt = asked.attempt
    if 0 not in attempt.progress.cells or not sudoku.solve(attempt.progress, budget).solutions:
        return checking.check(replace(job, page=1), budget)
    found = hint_for(attempt, job.page, budget)
    html = hidden(found.html, when=job.in_group)
    if attempt.entries and job.page == 1:
        html = f"No mistakes {'in what I could read' if asked.unread else 'so far'}.\n{html}"
    if found.onward:
        onward: Button | None = view(found.onward, job, "hint", job.page + 1)
    else:
        attempt = attempt.after(found.step.place)
        job = replace(job, spelling=str(asked.at(attempt)))
        onward = view("Next hint", job, "hint", 1) if 0 in attempt.progress.cells else None
    buttons = rows(onward, view("Candidates", job, "marks", 1))
    lesson = Message(html, found.photo, buttons, has_spoiler=job.in_group)
    return _with_warnings(lesson, job, asked, budget)


def marks(job: Job, budget: Budget) -> Message:
    asked = Asked.parse(job.spelling)
    html = "<b>Candidates.</b> Each empty cell shows the digits that its row, column and box allow."
    photo = picture.board(asked.attempt, marks=sudoku.position_of(asked.attempt.progress))
    lesson = Message(html, photo, rows(view("Hint", job, "hint", 1)))
    return _with_warnings(lesson, job, asked, budget)


def steps(job: Job, budget: Budget) -> Message:
    asked = Asked.parse(job.spelling)
    puzzle = asked.attempt.puzzle
    lesson = _lesson_for(puzzle, budget)
    if not lesson.steps:
        raise IllegalError("That grid is already full.")
    page = min(job.page, len(lesson.steps))
    step = lesson.steps[page - 1]
    heading = f"Step {page} of {len(lesson.steps)}: {messages.technique_of(step)}"
    html = f"<b>{heading}</b> ({step.rating:.1f})\n{escape(step.text, quote=False)}"
    if page == 1 and lesson.grade:
        html += f"\n\nGrade: {messages.rating_of(lesson.grade)}, {lesson.grade.level}."
    later = enumerate(lesson.steps[page:], page + 1)
    hard = next((n for n, one in later if one.remove or one.rating > _HARDEST_SINGLE), None)
    buttons = rows(
        view("Previous", job, "steps", page - 1) if page > 1 else None,
        view("Next", job, "steps", page + 1) if page < len(lesson.steps) else None,
    ) + rows(view(f"Next hard step ({hard})", job, "steps", hard) if hard else None)
    return _with_warnings(
        Message(html, step_picture.draw(puzzle, step), buttons), job, asked, budget
    )


def _lesson_for(puzzle: Grid, budget: Budget) -> Lesson:
    """Each page needs the whole lesson, so a worker keeps the last few."""
    lesson = _lessons.pop(puzzle, None) or sudoku.explain(puzzle, budget)
    if not (budget.cancelled and budget.cancelled()):
        _lessons[puzzle] = lesson
    if len(_lessons) > _LESSONS_KEPT:
        del _lessons[next(iter(_lessons))]
    return lesson


def _with_warnings(message: Message, job: Job, asked: Asked, budget: Budget) -> Message:
    outcome = sudoku.solve(asked.attempt.puzzle, budget)
    parts = [
        messages.SEVERAL if outcome.differences else "",
        messages.unread(asked.unread),
        message.html,
    ]
    subject = checking.subject_of(job, asked, outcome)
    return replace(message, html="\n\n".join(filter(None, parts)), subject=subject)
