"""A photo or a screenshot: what was read is always shown or said, so that it can be put right."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot import vision
from bot.game.sudoku.words import cell_list
from bot.game.values import Job, Message, Subject
from bot.puzzles.face import Loaded
from bot.puzzles.sudoku import fields, picture, solving, teaching, words
from bot.puzzles.views import rows, view
from bot.vision import Reading
from solvers import Budget
from solvers.sudoku import Attempt, Grid, Mark
from solvers.text import counted

_TO_CORRECT = "To correct me, reply like <code>r4c7 5, r1c2 9</code>, with 0 for a blank."


def answer(job: Job, content: bytes, moves: Sequence[Mark], budget: Budget) -> Message:
    reading = vision.read_sudoku(content, budget)
    marks = [Mark(entry.cell, entry.digit) for entry in reading.entries if entry.digit]
    attempt = Attempt(reading.grid, reading.grid).after([*marks, *moves])
    job = replace(job, spelling=str(attempt))
    if job.task == "solve" or not reading.sure:
        return _shown(job, reading, budget)
    taught = (teaching.hint if job.task == "hint" else teaching.check)(job, budget)
    said = [*_doubts(reading), _taken(len(marks), len(reading.entries) - len(marks))]
    html = f"{taught.html}\n\n{' '.join(said)}"
    return replace(taught, html=html, subject=Subject("sudoku", job.spelling, "photo"))


def load(content: bytes, budget: Budget) -> Loaded[Grid]:
    reading = vision.read_sudoku(content, budget)
    return Loaded(reading.grid, _remarks(reading), fields.of_reading(reading))


def _shown(job: Job, reading: Reading, budget: Budget) -> Message:
    found = solving.answer_for(reading.grid, budget)
    outcome, boxed = found.outcome, {*reading.doubtful, *reading.settled, *found.suspects}
    hide = (job.unasked or job.task != "solve") and bool(outcome.solutions)
    buttons = solving.buttons(job, outcome)
    if hide:
        photo = picture.board(Attempt(reading.grid, reading.grid), doubtful=boxed)
        buttons += rows(view("Solution", job, "solve"))
    else:
        photo = picture.draw(outcome, boxed)
    verdict = words.explain(outcome, solving.quick_grade(outcome), found.mistakes, hide=hide)
    html = f"{_remarks(reading)} {_TO_CORRECT}\n\n{verdict}"
    return Message(html, photo, buttons, subject=Subject("sudoku", job.spelling))


def _remarks(reading: Reading) -> str:
    opening = f"I read {counted(reading.grid.givens, 'given')}"
    said = [
        f"{opening}." if reading.sure else f"<b>{opening}, but I am not sure. Please check.</b>"
    ]
    said += _doubts(reading)
    if count := len(reading.entries):
        said.append(f"I left out {counted(count, 'digit')} that a player had added.")
    return " ".join(said)


def _doubts(reading: Reading) -> list[str]:
    doubts = {"I am unsure of": reading.doubtful, "I used the rules to settle": reading.settled}
    return [f"{opening} {cell_list(cells)}." for opening, cells in doubts.items() if cells]


def _taken(read: int, illegible: int) -> str:
    if not read + illegible:
        return "The picture shows the grid as I read it."
    left_out = f", and left out {illegible} that I couldn't" if illegible else ""
    return f"I read {read} of your own digits{left_out}; they are in blue. {_TO_CORRECT}"
