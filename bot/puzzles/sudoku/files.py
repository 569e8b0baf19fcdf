"""A file that someone sent: one puzzle, or many to be answered with a file."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from msgspec.structs import replace

from bot import vision
from bot.game.values import File, Job, Message
from bot.puzzles.sudoku import photos, solving, teaching
from solvers import Budget, LimitError, NotationError, OutOfTimeError, PuzzleError, sudoku
from solvers.budget import Meter
from solvers.sudoku import collection
from solvers.sudoku.moves import parse_moves
from solvers.sudoku.notation import runs_in
from solvers.sudoku.pencil_marks import read_pencil_marks
from solvers.sudoku.rules import SIDE
from solvers.text import MAX_CHARACTERS, counted, decoded, plain

SUFFIXES = (".sdk", ".sdm", ".sdx", ".ss", ".jpg", ".jpeg", ".png", ".webp")
MOST_PUZZLES = 100_000

_TASKS = {"solve": solving.solve, "hint": teaching.hint, "check": teaching.check}
_BYTES_SAMPLED = 2 * MAX_CHARACTERS


def is_ours(content: bytes) -> bool:
    if vision.is_picture(content):
        return True
    text = decoded(content[:_BYTES_SAMPLED])
    for piece in (text, *islice(collection.split(text), 3)):
        with suppress(PuzzleError):
            return bool(sudoku.parse(piece))
    return False


def open_file(job: Job, budget: Budget) -> Message:
    """The job's spelling is the task for the puzzle inside, and then any moves."""
    task, _, typed = job.spelling.partition(" ")
    content = job.upload.content if job.upload else b""
    moves = parse_moves(typed) if typed else ()
    job = replace(job, task=task, upload=None)
    if vision.is_picture(content):
        return photos.answer(job, content, moves, budget)
    text = decoded(content)
    if "\0" in text:
        raise NotationError("That file is neither text nor a picture that I can read.")
    pieces = list(islice(collection.split(text), MOST_PUZZLES + 1))
    if task == "solve" and len(pieces) > 1 and not _is_one_grid(text):
        return _solutions(pieces, budget)
    source = pieces[0] if len(pieces) == 1 and len(text) > MAX_CHARACTERS else text
    found = sudoku.parse_attempt(source).after(moves)
    return _TASKS[task](replace(job, spelling=str(found)), budget)


def _is_one_grid(text: str) -> bool:
    """Such as one of pencil marks, whose every row is as long as a whole puzzle."""
    with suppress(PuzzleError):
        grid = sudoku.parse(text)
        return grid.side != SIDE or not runs_in(text) or bool(read_pencil_marks(plain(text)))
    return False


def _solutions(pieces: list[str], budget: Budget) -> Message:
    if len(pieces) > MOST_PUZZLES:
        raise LimitError(f"I solve up to {MOST_PUZZLES:,} puzzles from one file.")
    answers = list(_answers(pieces, budget))
    tally = Counter(kind for kind, _ in answers)
    lines = [f"<b>{counted(len(pieces), 'puzzle')}.</b> The file has a line for each, in order."]
    lines += [f"{kind}: {count:,}" for kind, count in tally.most_common()]
    if left := len(pieces) - len(answers):
        lines.append(f"Time ran out before the last {left:,}. Please send those again.")
    text = "".join(f"{line}\n" for _, line in answers)
    return Message("\n".join(lines), file=File("solutions.txt", text.encode()))


def _answers(pieces: list[str], budget: Budget) -> Iterator[tuple[str, str]]:
    meter = Meter(budget)
    for done, piece in enumerate(pieces):
        if not meter.allows(f"{done:,} of {len(pieces):,} puzzles done."):
            return
        try:
            outcome = sudoku.solve(sudoku.parse(piece), Budget(min(budget.seconds, 1)))
        except OutOfTimeError:
            yield "Too slow to settle", "# too slow to settle"
        except PuzzleError as error:
            yield "Unreadable", f"# unreadable: {error}"
        else:
            first = outcome.puzzle.spell(outcome.solutions[0]) if outcome.solutions else ""
            yield (
                ("No solution", "# no solution"),
                ("One solution", first),
                ("Several solutions", f"{first} # one of several"),
            )[len(outcome.solutions)]
