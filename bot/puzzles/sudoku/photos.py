"""A photo or a screenshot: what was read is always shown or said, so that it can be put right."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from bot import vision
from bot.core.messages import Message, Rows, row
from bot.core.tasks import Task, Work
from bot.core.text import Text, paragraphs, plural, say, sentences
from bot.puzzles.sudoku import checking, mending, messages, picture, solving, tasks, teaching
from bot.puzzles.sudoku.asked import Asked
from bot.vision import Reading
from solvers import sudoku
from solvers.sudoku import Attempt, Mark
from solvers.sudoku.rules import cell_name

_TO_CORRECT = say("To correct me, reply like <code>r4c7 5, r1c2 9</code>, with 0 for a blank.")
_SEVERAL_GRIDS = say("I see more than one grid, and read one. For another, crop the picture to it.")
_UNREAD_CAGES = say(
    "<b>This grid has cages, which I can't read from a picture</b>, so I ignored them."
)
_MOST_GUESSES = 8


def answer(opening: tasks.Opening, work: Work) -> Message:
    reading = vision.read_sudoku(work.job.supplies.file, work.budget)
    asked = _asked(reading, work).told(opening.moves)
    if opening.task is tasks.SOLVE:
        return _shown(asked, reading, work)
    taught = (teaching.hint if opening.task is tasks.HINT else checking.check)(asked, work)
    guess, confirm = _guessed(asked, reading, opening.task, work)
    footer = sentences(_givens(reading, asked.doubtful), _in_blue(asked), guess, _TO_CORRECT)
    text = paragraphs(_not_read(reading), taught.text, footer)
    return replace(taught, text=text, buttons=taught.buttons + confirm)


def _asked(reading: Reading, work: Work) -> Asked:
    """An unclear entry is not held against the player. A doubtful blank may hide an entry too."""
    marks = [Mark(one.cell, one.digit) for one in reading.entries if one.digit and one.clear]
    attempt = Attempt(reading.grid, reading.grid).after(marks)
    inked = {*(entry.cell for entry in reading.entries), *reading.doubtful}
    unread = tuple(sorted(cell for cell in inked if not attempt.progress.cells[cell]))
    doubtful = reading.doubtful
    if reading.entries and len(sudoku.solve(reading.grid, work.budget).solutions) == 1:
        doubtful = tuple(cell for cell in doubtful if cell not in unread)  # No given is missing.
    return Asked(attempt, from_photo=True, unread=unread, doubtful=doubtful)


def _guessed(asked: Asked, reading: Reading, task: Task[Asked], work: Work) -> tuple[Text, Rows]:
    """Our best reading of the unread cells, and a button that accepts it."""
    guesses = _guesses(asked, reading)
    if not reading.entries or not 0 < len(guesses) <= _MOST_GUESSES:
        return Text(), ()
    moves = ", ".join(f"{cell_name(cell)} {digit}" for cell, digit in guesses)
    button = work.button(say("Your guess is right"), task, asked.moved(guesses, ()), 1)
    return say("My best guess is <code>{moves}</code>.", moves=moves), row(button)


def _guesses(asked: Asked, reading: Reading) -> list[Mark]:
    illegible = {entry.cell for entry in reading.entries if not entry.digit}
    written = reading.written.cells
    return [Mark(cell, written[cell]) for cell in asked.unread if cell not in illegible]


def _shown(asked: Asked, reading: Reading, work: Work) -> Message:
    found = solving.answer_for(asked.attempt.puzzle, work.budget)
    outcome, boxed = found.outcome, {*asked.doubtful, *reading.settled, *found.suspects}
    hide = work.reply.unasked and bool(outcome.solutions)
    if hide:
        as_read = asked.attempt.after(_guesses(asked, reading))
        photo = picture.board(as_read, doubtful=boxed | {*asked.unread})
    else:
        photo = picture.draw(outcome, boxed)
    guess, confirm = _guessed(asked, reading, tasks.CHECK, work)
    theirs = _in_blue(asked) if hide else _left_out(reading)
    unread = messages.unread(asked.unread)
    opening = sentences(_givens(reading, asked.doubtful), theirs, unread, guess, _TO_CORRECT)
    verdict = messages.explain(outcome, solving.quick_grade(outcome), found.mistakes, hide=hide)
    text = paragraphs(_not_read(reading), opening, verdict)
    buttons = _buttons(asked, found, work, hide=hide) + confirm
    # Even a grid that cannot be played opens on a board, where a tap puts a boxed cell right.
    buttons = tuple(keys for keys in buttons if not keys[0].opens_board)
    buttons += solving.on_a_board(dataclasses.replace(asked, doubtful=tuple(sorted(boxed))), work)
    return Message(text, photo, buttons, subject=tasks.SOLVE.subject(asked))


def _buttons(asked: Asked, found: solving.Answer, work: Work, *, hide: bool) -> Rows:
    if not found.outcome.solutions:
        return mending.offer(asked, found.mistakes, work)[1]
    return solving.buttons(asked, found.outcome, work) + row(
        work.button(say("Check mine"), tasks.CHECK, asked, 1) if asked.attempt.entries else None,
        work.button(say("Solution"), tasks.SOLVE, asked) if hide else None,
    )


def remarks(reading: Reading) -> Text:
    return sentences(_not_read(reading), _givens(reading, reading.doubtful), _left_out(reading))


def _not_read(reading: Reading) -> Text:
    return sentences(
        reading.unread_cages and _UNREAD_CAGES, reading.several_grids and _SEVERAL_GRIDS
    )


def _left_out(reading: Reading) -> Text | None:
    digits = messages.digits(len(reading.entries))
    return (
        say("I left out {digits} that a player had added.", digits=digits)
        if reading.entries
        else None
    )


def _in_blue(asked: Asked) -> Text | None:
    count = len(asked.attempt.entries)
    read = plural(
        "I read {n} digit of your own; it is in blue.",
        "I read {n} of your own digits; they are in blue.",
        count,
    )
    return read if count else None


def _givens(reading: Reading, unsure_of: Sequence[int]) -> Text:
    givens = messages.givens(reading.grid)
    doubtful, settled = messages.named(unsure_of), messages.named(reading.settled)
    unsure = say("<b>I read {givens}, but I am not sure. Please check.</b>", givens=givens)
    return sentences(
        say("I read {givens}.", givens=givens) if reading.sure else unsure,
        bool(doubtful) and say("I am unsure of {cells:and}.", cells=doubtful),
        bool(settled) and say("I used the rules to settle {cells:and}.", cells=settled),
    )
