"""What a message asks about a grid that we showed. In the front process, it never solves."""

import re
from dataclasses import replace

from bot.core.jobs import Job
from bot.core.messages import Subject
from bot.core.tasks import Task
from bot.core.text import Text, say
from bot.puzzles.common.orders import PLAY_TASK
from bot.puzzles.sudoku import checking, messages, notes, tasks
from bot.puzzles.sudoku.asked import Asked
from solvers import IllegalError
from solvers.sudoku import Grid
from solvers.sudoku.attempts import Attempt, attempt_in, progress_in
from solvers.sudoku.moves import is_moves, is_only_polite, parse_moves
from solvers.sudoku.remarks import asks_for_more
from solvers.sudoku.variants import Variant

_TASKS = {"hint": tasks.HINT, "check": tasks.CHECK, "steps": tasks.ONWARD, "giveup": tasks.SOLVE}
_SOLVED = (tasks.SOLVE.name, "photo")  # The tasks of a subject that was shown with its solution.
_CELL_RUN = re.compile(r"[\d.]{9}")
_MOST_MENDED = 4  # Cells. A grid that differs in more is another puzzle.
_FEWEST_TO_RECOGNISE = 6  # Givens. An unrelated grid could have fewer by chance.
_NO_NOTES = say(
    "Notes such as that are for a game, which Play starts. For a hint from your pencil marks, "
    "send /hint with every cell's candidates."
)


def follow_up(subject: Subject, command: str | None, text: str) -> Job | None:
    """Raises a `PuzzleError` if the message was plainly meant for this grid, but is not legal."""
    shown = Asked.parse(subject.spelling)
    if subject.task == "photo":
        shown = replace(shown, from_photo=True)
    if command in _TASKS:
        return _commanded(_TASKS[command], shown, text)
    if command == "undo" and is_only_polite(text) and subject.task != PLAY_TASK:
        return _undone(shown, subject)
    if command:
        return None
    if notes.opens_with_one(text) and not text.rstrip().endswith("?"):  # That may ask for a check.
        raise IllegalError(_NO_NOTES)
    return _moved(shown, subject, text) if _is_moves(text) else _mended(shown, subject, text)


def to_play(subject: Subject) -> str:
    return Asked.parse(subject.spelling).for_a_game


def _is_moves(text: str) -> bool:
    return is_moves(text) and not _CELL_RUN.search(text)


def _commanded(task: Task[Asked], shown: Asked, text: str) -> Job | None:
    puzzle = shown.attempt.puzzle
    if is_only_polite(text):
        return tasks.job_for(task, shown)
    if _is_moves(text):
        told = shown.told(parse_moves(text, puzzle.side))
        note = messages.corrected(_changed(puzzle, told.attempt.puzzle), told.attempt.puzzle)
        return tasks.job_for(task, told).shown(note=note)
    if not (later := _carried_on(puzzle, text)):
        return None
    return tasks.job_for(task, shown.then(later)).shown(note=messages.not_used(text))


def _carried_on(puzzle: Grid, text: str) -> Asked | None:
    """`puzzle` with the entries or the marks in `text`, which need not repeat its rules."""
    if progress := progress_in(text, puzzle):
        return Asked.typed(Attempt(puzzle, progress), text)
    typed = attempt_in(text)
    if not typed or typed.progress not in (puzzle, Grid(puzzle.cells)):
        return None
    marked = Asked.typed(Attempt(puzzle, puzzle), text)
    return marked if marked.marks else None


def _moved(shown: Asked, subject: Subject, text: str) -> Job:
    moves = parse_moves(text, shown.attempt.puzzle.side)
    if subject.task != PLAY_TASK:
        return tasks.MOVE.job(tasks.Moving(shown, moves, subject.task in _SOLVED))
    if 0 not in shown.attempt.progress.cells:
        raise IllegalError(say("That grid is already full."))
    return tasks.CHECK.job(shown.told(moves))  # We dealt its givens, so none is a typo.


def _mended(shown: Asked, subject: Subject, text: str) -> Job | None:
    """Whoever asked for a check or a hint does not want the solution."""
    typed, old = attempt_in(text), shown.attempt.puzzle
    if not typed or asks_for_more(text):
        return None
    lacks_rules = isinstance(old, Variant) and not isinstance(typed.puzzle, Variant)
    if subject.task in _SOLVED and not lacks_rules:  # Solved afresh, it would lose them.
        return None
    has_new_digits = typed.progress.cells != old.cells
    may_be_new = lacks_rules and has_new_digits and old.givens < _FEWEST_TO_RECOGNISE
    if (subject.is_replied_to or not may_be_new) and (later := _carried_on(old, text)):
        return tasks.CHECK.job(shown.then(later))
    is_comparable = subject.task == checking.GIVENS and typed.puzzle.side == old.side
    if is_comparable and len(_changed(old, typed.puzzle)) <= _MOST_MENDED:
        return tasks.CHECK.job(shown.then(Asked.typed(_under_rules_of(old, typed), text)))
    return None


def _under_rules_of(old: Grid, mended: Attempt) -> Attempt:
    if isinstance(mended.puzzle, Variant) or not isinstance(old, Variant):
        return mended
    return Attempt(old.with_cells(mended.puzzle.cells), old.with_cells(mended.progress.cells))


def _undone(shown: Asked, subject: Subject) -> Job:
    earlier = shown.undone()
    old, new = earlier.attempt, shown.attempt
    cells = {*_changed(old.puzzle, new.puzzle), *_changed(old.progress, new.progress)}
    cells |= {*earlier.unread} - {*shown.unread}
    named = messages.named(sorted(cells), old.puzzle.side)
    note = say("I took back the move at {cells:and}.", cells=named) if cells else Text()
    task = tasks.SOLVE if subject.task in _SOLVED else tasks.CHECK
    return task.job(earlier).shown(unasked=True, note=note)


def _changed(old: Grid, new: Grid) -> list[int]:
    return [cell for cell, digit in enumerate(old.cells) if digit != new.cells[cell]]
