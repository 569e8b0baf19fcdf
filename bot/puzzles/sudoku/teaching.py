"""Help that gives away no more than was asked for: hints, candidates and steps."""

import dataclasses
from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.core.messages import Button, Message, Rows, row
from bot.core.tasks import Task, Work
from bot.core.text import Text, lines, markup, paragraphs, plural, say, sentences
from bot.puzzles.common.views import hidden
from bot.puzzles.sudoku import checking, marking, messages, picture, step_picture, tasks
from bot.puzzles.sudoku.asked import Asked
from solvers import Budget, IllegalError, sudoku
from solvers.sudoku import Attempt, Grid, Lesson, Mark, Step
from solvers.sudoku.pencil_marks import PencilMarks
from solvers.sudoku.rules import SIDE, units_of
from solvers.sudoku.tutor import small
from solvers.sudoku.variants import Variant, kind_of

_STAGES = 3  # Of each deduction: a nudge, the technique, and the move.
_HARDEST_SINGLE = 2.3
_LESSONS_KEPT = 8
_lessons: dict[tuple[Grid, frozenset[tuple[int, int]]], Lesson] = {}


class Hint(NamedTuple):
    text: Text
    photo: bytes
    onward: Text | None  # What the next one would tell, unless this one has placed a digit.
    step: Step


def hint_for(
    attempt: Attempt,
    page: int,
    budget: Budget,
    *,
    lettered: bool = False,
    marks: PencilMarks | None = None,
) -> Hint:
    """Page by page, the deductions up to the next digit. The entries must be right.

    They start from the player's `marks`, in which a cell that is left out has all its candidates.
    """
    usable, remark = marking.for_a_hint(marks or {}, attempt.progress, budget)
    steps = steps_to_a_digit(attempt.progress, budget, usable)
    found = _page_of_hint(attempt, steps, page, lettered=lettered, is_marked=bool(usable))
    return found._replace(text=lines(remark, found.text)) if page == 1 else found


def _page_of_hint(
    attempt: Attempt, steps: Sequence[Step], page: int, *, lettered: bool, is_marked: bool
) -> Hint:
    index, stage = divmod(min(page, _STAGES * len(steps)) - 1, _STAGES)
    step = steps[index]
    if stage == _STAGES - 1:
        photo = step_picture.draw(attempt.puzzle, step, lettered=lettered)
        return Hint(_headed(step, step.text), photo, None if step.place else say("Next hint"), step)
    lit = [cell for unit in step.nudged for cell in units_of(attempt.puzzle.side)[unit]]
    lit += step.area
    marks = step.before if is_marked or index or not step.place else None
    photo = picture.board(attempt, lit=lit, marks=marks, lettered=lettered)
    if stage == 0:
        nudge = say("<b>A nudge.</b> {nudge}", nudge=step.nudge)
        return Hint(nudge, photo, say("Which technique?"), step)
    return Hint(lines(_headed(step, step.idea), step.nudge), photo, say("Show the move"), step)


def open_cells_of(notes: PencilMarks, progress: Grid) -> PencilMarks:
    """A game's notes that a hint can start from. Only the classic 9×9 tutor takes any."""
    is_taught = progress.side == SIDE and not kind_of(progress)
    return {
        cell: mask
        for cell, mask in notes.items()
        if is_taught and mask and not progress.cells[cell]
    }


def steps_to_a_digit(
    progress: Grid, budget: Budget, marks: PencilMarks | None = None
) -> tuple[Step, ...]:
    """Only a game has hints on a small grid, and we deal none that singles cannot finish."""
    single = progress.side < SIDE and small.next_step(progress)
    return (single,) if single else sudoku.next_steps(progress, budget, marks)


def _headed(step: Step, text: str) -> Text:
    return markup("<b>{name}.</b> {text}", name=messages.technique_of(step), text=text)


def hint(asked: Asked, work: Work) -> Message:
    attempt, page, in_group = asked.attempt, work.reply.page, work.reply.in_group
    if 0 not in attempt.progress.cells or not sudoku.solve(attempt.progress, work.budget).solutions:
        return checking.check(asked, work.on_page(1))
    found = hint_for(attempt, page, work.budget, marks=asked.marks)
    text = lines(page == 1 and _no_mistakes(asked), hidden(found.text, when=in_group))
    if not found.onward:
        asked, page = _after(asked, found.step), 0
    more = work.button(found.onward or say("Next hint"), tasks.HINT, asked, page + 1)
    candidates = work.button(say("Candidates"), tasks.MARKS, asked, 1)
    the_rest = work.button(say("Steps"), tasks.ONWARD, asked)
    buttons = (
        row(more, candidates, the_rest) if 0 in asked.attempt.progress.cells else row(candidates)
    )
    return _with_warnings(Message(text, found.photo, buttons, has_spoiler=in_group), asked, work)


def _after(asked: Asked, step: Step) -> Asked:
    """A player who keeps marks would have rubbed out what the hint ruled out on its way."""
    later = asked.at(asked.attempt.after(step.place))
    left = {cell: mask for cell, mask in enumerate(step.before.masks) if mask}
    return dataclasses.replace(later, marks=left) if asked.marks else later


def _no_mistakes(asked: Asked) -> Text:
    if not asked.attempt.entries:
        return Text()
    if asked.marks:
        return messages.how_many_wrong(0, len(asked.attempt.entries))
    return say("No mistakes in what I could read.") if asked.unread else say("No mistakes so far.")


def marks(asked: Asked, work: Work) -> Message:
    text = say(
        "<b>Candidates.</b> Each empty cell shows the digits that its row, column and box allow."
    )
    if isinstance(asked.attempt.puzzle, Variant):
        text = say("<b>Candidates.</b> Each empty cell shows the digits that it does not yet see.")
    photo = picture.board(asked.attempt, marks=sudoku.position_of(asked.attempt.progress))
    buttons = row(work.button(say("Hint"), tasks.HINT, asked, 1))
    return _with_warnings(Message(text, photo, buttons), asked, work)


def steps(asked: Asked, work: Work) -> Message:
    """From the puzzle's start. Marks that were made after some entries do not belong there."""
    marks = {} if asked.attempt.entries else asked.marks
    return _steps_from(asked.attempt.puzzle, marks, tasks.STEPS, asked, work)


def onward(asked: Asked, work: Work) -> Message:
    """The steps from the right entries. Once those finish the grid, from its start."""
    attempt, outcome = asked.attempt, sudoku.solve(asked.attempt.puzzle, work.budget)
    if not outcome.solutions:
        return checking.check(asked, work.on_page(1))
    # Of several solutions, the player's is whichever their entries fit.
    solutions = sudoku.solve(attempt.progress, work.budget).solutions or outcome.solutions
    wrong = attempt.wrong(solutions[0])
    right = attempt.after(Mark(cell, 0) for cell in wrong)
    if 0 not in right.progress.cells:
        return steps(asked, work)
    message = _steps_from(right.progress, asked.marks, tasks.ONWARD, asked, work)
    start = work.reply.page == 1 and _start(len(right.entries), len(wrong))
    return replace(message, text=paragraphs(message.text, start))


def _start(kept: int, left_out: int) -> Text:
    return sentences(
        kept > 0
        and plural(
            "These steps go on from {n} entry of yours.",
            "These steps go on from {n} entries of yours.",
            kept,
        ),
        left_out > 0
        and plural(
            "I left out {n} entry that does not fit.",
            "I left out {n} entries that do not fit.",
            left_out,
        ),
    )


def _steps_from(
    start: Grid, marks: PencilMarks, task: Task[Asked], asked: Asked, work: Work
) -> Message:
    lesson, puzzle = _lesson_for(start, marks, work.budget), asked.attempt.puzzle
    if not lesson.steps:
        raise IllegalError(say("That grid is already full."))
    page = min(work.reply.page, len(lesson.steps))
    grade = page == 1 and start == puzzle and not marks and lesson.grade
    text = paragraphs(
        _page_of(lesson, page),
        messages.grade_of(grade) if grade else None,
        page == 1 and marking.start_of(lesson),
    )
    photo = step_picture.draw(puzzle, lesson.steps[page - 1])
    buttons = _page_turns(lesson, page, lambda label, to: work.button(label, task, asked, to))
    return _with_warnings(Message(text, photo, buttons), asked, work)


def _page_of(lesson: Lesson, page: int) -> Text:
    step = lesson.steps[page - 1]
    heading = say(
        "<b>Step {n} of {last}: {name}</b> ({rating:.1f})",
        n=page,
        last=len(lesson.steps),
        name=messages.technique_of(step),
        rating=step.rating,
    )
    return lines(heading, step.text)


def _page_turns(lesson: Lesson, page: int, button: Callable[[Text, int], Button]) -> Rows:
    def turn(label: Text, to: int) -> Button | None:
        return button(label, to) if 0 < to <= len(lesson.steps) else None

    later = enumerate(lesson.steps[page:], page + 1)
    hard = next((n for n, one in later if one.remove or one.rating > _HARDEST_SINGLE), 0)
    neighbours = row(turn(say("Previous"), page - 1), turn(say("Next"), page + 1))
    return neighbours + row(turn(say("Next hard step ({n})", n=hard), hard))


def _lesson_for(puzzle: Grid, marks: PencilMarks, budget: Budget) -> Lesson:
    """Each page needs the whole lesson, so a worker keeps the last few."""
    key = puzzle, frozenset(marks.items())
    lesson = _lessons.pop(key, None) or sudoku.explain(puzzle, budget, marks)
    if not (budget.cancelled and budget.cancelled()):
        _lessons[key] = lesson
    if len(_lessons) > _LESSONS_KEPT:
        del _lessons[next(iter(_lessons))]
    return lesson


def _with_warnings(message: Message, asked: Asked, work: Work) -> Message:
    outcome = sudoku.solve(asked.attempt.puzzle, work.budget)
    several = bool(outcome.differences) and messages.SEVERAL
    text = paragraphs(several, messages.unread(asked.unread), message.text)
    return replace(message, text=text, subject=checking.subject_of(asked, outcome))
