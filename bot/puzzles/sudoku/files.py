"""A file that someone sent: one puzzle, or many to be answered with a file."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import TextIO

from msgspec.structs import replace

from bot import vision
from bot.core.values import Job, Message
from bot.puzzles.kind import Loaded
from bot.puzzles.sudoku import batch, checking, messages, photos, solving, teaching
from solvers import AmbiguousError, Budget, LimitError, NotationError, PuzzleError, sudoku
from solvers.budget import Meter
from solvers.sudoku import Grid, collection, saved
from solvers.sudoku.extra_rules import UnknownRuleError, without_rules
from solvers.sudoku.moves import parse_moves
from solvers.sudoku.notation import runs_in
from solvers.sudoku.pencil_marks import read_pencil_marks
from solvers.sudoku.rules import SIDE
from solvers.text import MAX_CHARACTERS, MAX_UPLOAD_BYTES, counted, decoded, plain

_OF_PICTURES = (".jpg", ".jpeg", ".png", ".webp")
SUFFIXES = (".sdk", ".sdm", ".sdx", ".ss", ".opensudoku", ".ipuz", *_OF_PICTURES)

_TASKS = {"solve": solving.solve, "hint": teaching.hint, "check": checking.check}
_BYTES_SAMPLED = 2 * MAX_CHARACTERS
_TOO_LARGE = f"That file is too large: I read up to {MAX_UPLOAD_BYTES // 2**20} MB."


def is_ours(content: bytes) -> bool:
    if vision.is_picture(content):
        return True
    text = decoded(content[: saved.LONGEST_GAME])
    if saved.is_ipuz(text) or "<opensudoku" in text:
        return True
    text = text[:_BYTES_SAMPLED]
    return any(map(_is_a_sudoku, (text, *islice(collection.split(text), 10))))


def _is_a_sudoku(text: str) -> bool:
    try:
        return bool(sudoku.parse(text))
    except UnknownRuleError:  # A word list may have the word, but has no grid.
        with suppress(PuzzleError):
            return bool(sudoku.parse(without_rules(text)))
        return False
    except PuzzleError:
        return False


def open_file(job: Job, budget: Budget) -> Message:
    """The job's spelling is the task for the puzzle inside, and then any moves."""
    task, _, typed = job.spelling.partition(" ")
    content = job.upload.content if job.upload else b""
    moves = parse_moves(typed) if typed else ()
    job = replace(job, task=task, upload=None)
    if vision.is_picture(content):
        return photos.answer(job, content, moves, budget)
    meter = Meter(budget)
    source = _puzzles_in(content, budget)
    if isinstance(source, batch.Found):
        if task == "solve" and not moves:
            return batch.solutions(source, meter)
        source = _puzzle_and_progress(source)
    found = sudoku.parse_attempt(source).after(moves)
    answer = _TASKS[task](replace(job, spelling=str(found)), budget)
    return messages.noted(answer, messages.not_used(source))


def _puzzles_in(content: bytes, budget: Budget) -> str | batch.Found:
    """The text of its one puzzle, or else its many."""
    if len(content) > MAX_UPLOAD_BYTES:
        raise LimitError(_TOO_LARGE)
    text = decoded(content)
    if "\0" in text:
        raise NotationError("That file is neither text nor a picture that I can read.")
    found = batch.find(text, budget)
    if len(found.pieces) > 1 and not _is_one_grid(text):
        return found
    is_padded = len(found.pieces) == 1 and len(text) > MAX_CHARACTERS
    return found.pieces[0].decode() if is_padded else text[: saved.LONGEST_GAME + 1]


def _puzzle_and_progress(found: batch.Found) -> str:
    if len(found.pieces) > 2:
        count = counted(len(found.pieces), "puzzle")
        raise AmbiguousError(
            f"I see {count} there. Give one at a time, or /sudoku solves them all."
        )
    return b"\n\n".join(found.pieces).decode()


def _is_one_grid(text: str) -> bool:
    """Such as one of pencil marks, whose every row is as long as a whole puzzle."""
    with suppress(PuzzleError):
        grid = sudoku.parse(text)
        has_a_run = runs_in(saved.unpacked(text))
        return grid.side != SIDE or not has_a_run or bool(read_pencil_marks(plain(text)))
    return False


def load(content: bytes, budget: Budget) -> Loaded[Grid]:
    if vision.is_picture(content):
        return photos.load(content, budget)
    source = _puzzles_in(content, budget)
    if isinstance(source, batch.Found):
        count = counted(len(source.pieces), "puzzle")
        raise AmbiguousError(f"I see {count} there. Give one at a time, or add --lines.")
    return Loaded(sudoku.parse(source), messages.not_used(source))


def records(source: TextIO, lines_after: Callable[[str], Iterator[str]]) -> Iterable[str]:
    """For `--lines`: a puzzle a line, unless the file is an app's own or is one grid in rows."""
    head = source.readline(saved.LONGEST_GAME)
    if saved.is_document(head) or not _is_a_sudoku(head):  # A pipe of puzzles is never held up.
        head += source.read(saved.LONGEST_GAME)
    if saved.is_document(head):
        text = head + source.read(MAX_UPLOAD_BYTES)
        if source.read(1):
            raise LimitError(_TOO_LARGE)
        return collection.split(text)
    if head.strip().count("\n") >= SIDE - 1 and _is_one_grid(head):
        return [head]
    return collection.under_titles(lines_after(head))
