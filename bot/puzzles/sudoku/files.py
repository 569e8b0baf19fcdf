"""A file that someone sent: one puzzle, or many to be answered with a file."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TextIO

from bot import vision
from bot.core.jobs import Job
from bot.core.messages import Message
from bot.core.tasks import Work
from bot.core.text import say
from bot.puzzles.sudoku import batch, messages, photos, tasks
from bot.puzzles.sudoku.asked import Asked
from solvers import AmbiguousError, Budget, LimitError, NotationError, sudoku
from solvers.budget import Meter
from solvers.sudoku import collection, saved
from solvers.sudoku.rules import SIDE
from solvers.text import MAX_CHARACTERS, MAX_UPLOAD_BYTES, decoded

_OF_PICTURES = (".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif")
SUFFIXES = (".sdk", ".sdm", ".sdx", ".ss", ".opensudoku", ".ipuz", *_OF_PICTURES)

_BYTES_SAMPLED = 2 * MAX_CHARACTERS
_TOO_LARGE = say("That file is too large: I read up to {n} MB.", n=MAX_UPLOAD_BYTES // 2**20)


def is_ours(content: bytes) -> bool:
    if vision.is_picture(content):
        return True
    text = decoded(content[: saved.LONGEST_GAME])
    if saved.is_ipuz(text) or "<opensudoku" in text:
        return True
    text = text[:_BYTES_SAMPLED]
    return any(map(collection.is_a_sudoku, (text, *islice(collection.split(text), 10))))


def open_file(opening: tasks.Opening, work: Work) -> Message | Job:
    content, meter = work.job.supplies.file, Meter(work.budget)
    if vision.is_picture(content):
        return photos.answer(opening, work)
    source = puzzles_in(content, work.budget)
    if isinstance(source, batch.Found):
        if opening.task is tasks.SOLVE and not opening.moves:
            return batch.solutions(source, meter)
        source = _puzzle_and_progress(source)
    asked = Asked.typed(sudoku.parse_attempt(source).after(opening.moves), source)
    return opening.task.job(asked).shown(note=messages.not_used(source))


def puzzles_in(content: bytes, budget: Budget) -> str | batch.Found:
    """The text of its one puzzle, or else its many."""
    if len(content) > MAX_UPLOAD_BYTES:
        raise LimitError(_TOO_LARGE)
    text = decoded(content)
    if "\0" in text:
        raise NotationError(say("That file is neither text nor a picture that I can read."))
    found = batch.find(text, budget)
    if len(found.pieces) > 1 and not collection.is_one_grid(text):
        return found
    is_padded = len(found.pieces) == 1 and len(text) > MAX_CHARACTERS
    return found.pieces[0].decode() if is_padded else text[: saved.LONGEST_GAME + 1]


def _puzzle_and_progress(found: batch.Found) -> str:
    if (count := len(found.pieces)) > 2:
        raise AmbiguousError(
            say("I see {n} puzzles there. Give one at a time, or /sudoku solves them all.", n=count)
        )
    return b"\n\n".join(found.pieces).decode()


def records(source: TextIO, lines_after: Callable[[str], Iterator[str]]) -> Iterable[str]:
    """For `--lines`: a puzzle a line, unless the file is an app's own or is one grid in rows."""
    head = source.readline(saved.LONGEST_GAME)
    # A pipe of puzzles is never held up.
    if saved.is_document(head) or not collection.is_a_sudoku(head):
        head += source.read(saved.LONGEST_GAME)
    if saved.is_document(head):
        text = head + source.read(MAX_UPLOAD_BYTES)
        if source.read(1):
            raise LimitError(_TOO_LARGE)
        return collection.split(text)
    if head.strip().count("\n") >= SIDE - 1 and collection.is_one_grid(head):
        return [head]
    return collection.under_titles(lines_after(head))
