"""A photo or a screenshot: what was read is always shown or said, so that it can be put right."""

from msgspec.structs import replace

from bot import vision
from bot.core.messages import Message, row
from bot.core.tasks import Work
from bot.core.text import Text, paragraphs, say, sentences
from bot.puzzles.sudoku import checking, mending, messages, picture, solving, tasks, teaching
from bot.puzzles.sudoku.asked import Asked
from bot.vision import Reading
from solvers.sudoku import Attempt, Mark

_TO_CORRECT = say("To correct me, reply like <code>r4c7 5, r1c2 9</code>, with 0 for a blank.")


def answer(opening: tasks.Opening, work: Work) -> Message:
    reading = vision.read_sudoku(work.job.supplies.file, work.budget)
    asked = _asked(reading).told(opening.moves)
    if opening.task is tasks.SOLVE:
        return _shown(asked, reading, work)
    taught = (teaching.hint if opening.task is tasks.HINT else checking.check)(asked, work)
    read = sum(entry.digit is not None for entry in reading.entries)
    theirs = read > 0 and say("I read {n} of your own digits; they are in blue.", n=read)
    footer = sentences(_givens(reading), theirs, _TO_CORRECT)
    return replace(taught, text=paragraphs(taught.text, footer))


def _asked(reading: Reading) -> Asked:
    """A doubtful cell that seems empty may hide an entry too."""
    marks = [Mark(entry.cell, entry.digit) for entry in reading.entries if entry.digit]
    attempt = Attempt(reading.grid, reading.grid).after(marks)
    inked = {*(entry.cell for entry in reading.entries), *reading.doubtful}
    unread = tuple(sorted(cell for cell in inked if not attempt.progress.cells[cell]))
    return Asked(attempt, from_photo=True, unread=unread, doubtful=reading.doubtful)


def _shown(asked: Asked, reading: Reading, work: Work) -> Message:
    puzzle = asked.attempt.puzzle
    found = solving.answer_for(puzzle, work.budget)
    outcome, boxed = found.outcome, {*reading.doubtful, *reading.settled, *found.suspects}
    hide = work.reply.unasked and bool(outcome.solutions)
    buttons = solving.buttons(asked, outcome, work)
    if not outcome.solutions:
        buttons = mending.offer(asked, found.mistakes, work)[1]
    if hide:
        photo = picture.board(Attempt(puzzle, puzzle), doubtful=boxed)
        buttons += row(work.button(say("Solution"), tasks.SOLVE, asked))
    else:
        photo = picture.draw(outcome, boxed)
    verdict = messages.explain(outcome, solving.quick_grade(outcome), found.mistakes, hide=hide)
    opening = sentences(remarks(reading), messages.unread(asked.unread), _TO_CORRECT)
    return Message(paragraphs(opening, verdict), photo, buttons, subject=tasks.SOLVE.subject(asked))


def remarks(reading: Reading) -> Text:
    digits = messages.digits(len(reading.entries))
    left_out = say("I left out {digits} that a player had added.", digits=digits)
    return sentences(_givens(reading), bool(reading.entries) and left_out)


def _givens(reading: Reading) -> Text:
    givens = messages.givens(reading.grid)
    doubtful, settled = messages.named(reading.doubtful), messages.named(reading.settled)
    unsure = say("<b>I read {givens}, but I am not sure. Please check.</b>", givens=givens)
    return sentences(
        say("I read {givens}.", givens=givens) if reading.sure else unsure,
        bool(doubtful) and say("I am unsure of {cells:and}.", cells=doubtful),
        bool(settled) and say("I used the rules to settle {cells:and}.", cells=settled),
    )
