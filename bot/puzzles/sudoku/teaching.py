"""Help that gives away no more than was asked for: checks, hints, candidates and steps."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from msgspec.structs import replace

from bot.game.sudoku.words import cell_list, how_many_wrong
from bot.game.values import Button, Job, Message, Subject
from bot.puzzles.sudoku import picture, solving, step_picture, words
from bot.puzzles.views import hidden, rows, view
from solvers import Budget, IllegalError, sudoku
from solvers.sudoku import Attempt, Grid, Lesson, Step
from solvers.sudoku.rules import SIDE, UNITS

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
        html = f"<b>{words.technique_of(step)}.</b> {escape(step.text, quote=False)}"
        photo = step_picture.draw(attempt.puzzle, step, lettered=lettered)
        return Hint(html, photo, None if step.place else "Next hint", step)
    lit = [cell for unit in step.units if unit in step.nudge.lower() for cell in UNITS[unit]]
    marks = step.before if index or not step.place else None
    photo = picture.board(attempt, lit=lit, marks=marks, lettered=lettered)
    if stage == 0:
        return Hint(f"<b>A nudge.</b> {nudge}", photo, "Which technique?", step)
    html = f"<b>{words.technique_of(step)}.</b> {escape(step.idea, quote=False)}\n{nudge}"
    return Hint(html, photo, "Show the move", step)


def hint(job: Job, budget: Budget) -> Message:
    attempt = sudoku.parse_attempt(job.spelling)
    if 0 not in attempt.progress.cells or not sudoku.solve(attempt.progress, budget).solutions:
        return check(replace(job, page=1), budget)
    found = hint_for(attempt, job.page, budget)
    if found.onward:
        onward: Button | None = view(found.onward, job, "hint", job.page + 1)
    else:
        attempt = attempt.after(found.step.place)
        job = replace(job, spelling=str(attempt))
        onward = view("Next hint", job, "hint", 1) if 0 in attempt.progress.cells else None
    html = hidden(found.html, when=job.in_group)
    if attempt.entries and job.page == 1:
        html = f"No mistakes so far.\n{html}"
    buttons = rows(onward, view("Candidates", job, "marks", 1))
    return Message(html, found.photo, buttons, veiled=job.in_group, subject=_subject(job))


def marks(job: Job, budget: Budget) -> Message:
    attempt = sudoku.parse_attempt(job.spelling)
    html = "<b>Candidates.</b> Each empty cell shows the digits that its row, column and box allow."
    photo = picture.board(attempt, marks=sudoku.position_of(attempt.progress))
    return Message(html, photo, rows(view("Hint", job, "hint", 1)), subject=_subject(job))


def check(job: Job, budget: Budget) -> Message:
    """Page 1 says how many entries are wrong, and page 2 where."""
    attempt = sudoku.parse_attempt(job.spelling)
    outcome, side = sudoku.solve(attempt.puzzle, budget), attempt.puzzle.side
    if not outcome.solutions:
        return solving.solve(replace(job, spelling=str(attempt.puzzle)), budget)
    if len(outcome.solutions) == 1:
        wrong = attempt.wrong(outcome.solutions[0])
        html = how_many_wrong(len(wrong), len(attempt.entries))
    elif sudoku.solve(attempt.progress, budget).solutions:
        wrong, html = (), "<b>This can be finished</b>, though the puzzle has several solutions."
    else:
        raise IllegalError(
            "Your entries lead to no solution. The puzzle has several, so I can't say which entry "
            "is wrong. Is a given missing?"
        )
    if not attempt.entries and not outcome.differences:
        html = "<b>No mistakes so far:</b> this grid leads to one solution."
    shown = wrong if job.page > 1 else ()
    if shown:
        html += f" Look again at {cell_list(shown, side)}."
    elif not wrong and (left := attempt.progress.cells.count(0)):
        html += f" {left} to go."
    elif not wrong:
        html = "<b>Solved</b>, and every digit is right. Well done!"
    buttons = _after_a_check(job, attempt, wrong)
    return Message(html, picture.board(attempt, wrong=shown), buttons, subject=_subject(job))


def _after_a_check(
    job: Job, attempt: Attempt, wrong: Sequence[int]
) -> tuple[tuple[Button, ...], ...]:
    if wrong and job.page == 1:
        return rows(view("Show where", job, "check", 2))
    mended = attempt.after(sudoku.Mark(cell, 0) for cell in wrong)
    if attempt.puzzle.side != SIDE or 0 not in mended.progress.cells:
        return ()
    job = replace(job, spelling=str(mended))
    label = "Rub out, and hint" if wrong else "Hint"
    return rows(view(label, job, "hint", 1), view("Play on", job, "play", here=True))


def steps(job: Job, budget: Budget) -> Message:
    puzzle = sudoku.parse_attempt(job.spelling).puzzle
    lesson = _lesson_for(puzzle, budget)
    if not lesson.steps:
        raise IllegalError("That grid is already full.")
    page = min(job.page, len(lesson.steps))
    step = lesson.steps[page - 1]
    heading = f"Step {page} of {len(lesson.steps)}: {words.technique_of(step)}"
    html = f"<b>{heading}</b> ({step.rating:.1f})\n{escape(step.text, quote=False)}"
    if page == 1 and lesson.grade:
        html += f"\n\nGrade: {words.rating_of(lesson.grade)}, {lesson.grade.level}."
    later = enumerate(lesson.steps[page:], page + 1)
    hard = next((n for n, one in later if one.remove or one.rating > _HARDEST_SINGLE), None)
    buttons = rows(
        view("Previous", job, "steps", page - 1) if page > 1 else None,
        view("Next", job, "steps", page + 1) if page < len(lesson.steps) else None,
    ) + rows(view(f"Next hard step ({hard})", job, "steps", hard) if hard else None)
    subject = Subject("sudoku", str(Attempt(puzzle, step.before.grid)), job.task)
    return Message(html, step_picture.draw(puzzle, step), buttons, subject=subject)


def _lesson_for(puzzle: Grid, budget: Budget) -> Lesson:
    """Each page needs the whole lesson, so a worker keeps the last few."""
    lesson = _lessons.pop(puzzle, None) or sudoku.explain(puzzle, budget)
    if not (budget.cancelled and budget.cancelled()):
        _lessons[puzzle] = lesson
    if len(_lessons) > _LESSONS_KEPT:
        del _lessons[next(iter(_lessons))]
    return lesson


def _subject(job: Job) -> Subject:
    return Subject("sudoku", job.spelling, job.task)
