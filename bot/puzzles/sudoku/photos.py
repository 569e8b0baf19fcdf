"""A photo or a screenshot: what was read is always shown or said, so that it can be put right."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot import vision
from bot.core.values import Job, Message, Subject
from bot.modes.sudoku.messages import cell_list
from bot.puzzles.kind import Loaded
from bot.puzzles.sudoku import checking, fields, messages, picture, solving, teaching
from bot.puzzles.sudoku.asked import Asked
from bot.puzzles.views import rows, view
from bot.vision import Reading
from solvers import Budget
from solvers.sudoku import Attempt, Grid, Mark
from solvers.text import counted

_TO_CORRECT = "To correct me, reply like <code>r4c7 5, r1c2 9</code>, with 0 for a blank."


def answer(job: Job, content: bytes, moves: Sequence[Mark], budget: Budget) -> Message:
    reading = vision.read_sudoku(content, budget)
    asked = _asked(reading).told(moves)
    job = replace(job, spelling=str(asked))
    if job.task == "solve":
        return _shown(job, asked, reading, budget)
    taught = (teaching.hint if job.task == "hint" else checking.check)(job, budget)
    read = sum(entry.digit is not None for entry in reading.entries)
    theirs = f" I read {read} of your own digits; they are in blue." if read else ""
    return replace(taught, html=f"{taught.html}\n\n{_givens(reading)}{theirs} {_TO_CORRECT}")


def load(content: bytes, budget: Budget) -> Loaded[Grid]:
    reading = vision.read_sudoku(content, budget)
    return Loaded(reading.grid, _remarks(reading), fields.of_reading(reading))


def _asked(reading: Reading) -> Asked:
    """A doubtful cell that seems empty may hide an entry too."""
    marks = [Mark(entry.cell, entry.digit) for entry in reading.entries if entry.digit]
    attempt = Attempt(reading.grid, reading.grid).after(marks)
    inked = {*(entry.cell for entry in reading.entries), *reading.doubtful}
    unread = tuple(sorted(cell for cell in inked if not attempt.progress.cells[cell]))
    return Asked(attempt, from_photo=True, unread=unread, doubtful=reading.doubtful)


def _shown(job: Job, asked: Asked, reading: Reading, budget: Budget) -> Message:
    puzzle = asked.attempt.puzzle
    found = solving.answer_for(puzzle, budget)
    outcome, boxed = found.outcome, {*reading.doubtful, *reading.settled, *found.suspects}
    hide = job.unasked and bool(outcome.solutions)
    buttons = solving.buttons(job, asked, outcome)
    if hide:
        photo = picture.board(Attempt(puzzle, puzzle), doubtful=boxed)
        buttons += rows(view("Solution", job, "solve"))
    else:
        photo = picture.draw(outcome, boxed)
    verdict = messages.explain(outcome, solving.quick_grade(outcome), found.mistakes, hide=hide)
    remarks = " ".join(
        filter(None, [_remarks(reading), messages.unread(asked.unread), _TO_CORRECT])
    )
    return Message(
        f"{remarks}\n\n{verdict}", photo, buttons, subject=Subject("sudoku", job.spelling)
    )


def _remarks(reading: Reading) -> str:
    count = len(reading.entries)
    left_out = f" I left out {counted(count, 'digit')} that a player had added." if count else ""
    return _givens(reading) + left_out


def _givens(reading: Reading) -> str:
    opening = f"I read {counted(reading.grid.givens, 'given')}"
    said = f"{opening}." if reading.sure else f"<b>{opening}, but I am not sure. Please check.</b>"
    doubts = {"I am unsure of": reading.doubtful, "I used the rules to settle": reading.settled}
    return said + "".join(f" {how} {cell_list(cells)}." for how, cells in doubts.items() if cells)
