"""From what people type or send to a job."""

import re
from contextlib import suppress
from functools import partial

from bot.game.values import Job, Order, Subject, Upload
from bot.puzzles.face import Command, Example, Files
from bot.puzzles.orders import read_order
from bot.puzzles.sudoku import files
from solvers import LimitError, NotationError, PuzzleError, sudoku
from solvers.sudoku import Attempt
from solvers.sudoku.attempts import attempt_at
from solvers.sudoku.moves import is_moves, parse_moves
from solvers.sudoku.rules import SIDE

_USUAL_TO_PRINT, _MOST_TO_PRINT = 4, 24
_PRINT = re.compile(r"\b(?:print(?:able)?|pdf)\b", re.IGNORECASE)
_EXAMPLE = """\
52...789.
......5..
.93.451..
.7..1.4.5
.........
1.9.7..8.
..492.65.
..6......
.821...49"""
_IN_A_LINE = _EXAMPLE.replace("\n", "")


def job_for(attempt: Attempt, task: str) -> Job:
    if task == "play":
        return Job("sudoku", str(attempt), task, order=Order())
    if attempt.puzzle.side != SIDE and task not in ("solve", "check"):
        raise LimitError("I teach only the 9×9 grid. /sudoku solves this one.")
    return Job("sudoku", str(attempt), task)


def _read_sudoku(text: str) -> Job:
    order, rest = read_order(_PRINT.sub("", text))
    if _PRINT.search(text) and re.fullmatch(r"\W*\d{0,4}\W*(?:puzzles?)?\W*", rest):
        return _booklet(order.level, re.search(r"\d+", text))
    if re.fullmatch(r"(?:\W|new|play|game|puzzle)*", rest) and (
        order.level or re.search("[a-z]", rest)
    ):
        return Job("sudoku", task="play", order=Order(order.level))
    if re.fullmatch(r"\s*[a-zA-Z]{1,12}\s*", text):
        raise NotationError(f"Send a grid, or a level: {', '.join(sudoku.LEVELS)}.")
    attempt = sudoku.parse_attempt(text)
    return job_for(attempt, "check" if attempt.entries else "solve")


def _booklet(level: str | None, count: re.Match[str] | None) -> Job:
    wanted = int(count[0]) if count else _USUAL_TO_PRINT
    if not 1 <= wanted <= _MOST_TO_PRINT:
        raise LimitError(f"I print from 1 to {_MOST_TO_PRINT} puzzles at a time.")
    return Job("sudoku", f"{wanted} {level or 'medium'}", "print")


def _read_attempt(task: str, text: str) -> Job:
    return job_for(sudoku.parse_attempt(text), task)


def _read_file(task: str, upload: Upload, text: str) -> Job:
    moves = text if is_moves(text) and parse_moves(text) else ""
    return Job("sudoku", f"{task} {moves}", "file", upload=upload)


def follow_up(subject: Subject, command: str | None, text: str) -> Job | None:
    """Moves correct a grid that was solved, and are progress on one that is being taught."""
    if command not in (None, "hint", "check") or not (command or is_moves(text)):
        return None
    shown = sudoku.parse_attempt(subject.spelling)
    if not text.strip():
        return job_for(shown, command or "check")
    if not is_moves(text) or len(text) > 200 or shown.puzzle.side != SIDE:
        return _progress_on(shown, command, text)
    moves = parse_moves(text)
    is_misread = subject.task == "photo" and any(shown.puzzle.cells[cell] for cell, _ in moves)
    if not is_misread and (command or subject.task != "solve"):
        return job_for(shown.after(moves), command or "check")
    puzzle, progress = shown.puzzle, shown.progress
    for cell, digit in moves:
        puzzle, progress = puzzle.with_digit(cell, digit), progress.with_digit(cell, digit)
    return Job("sudoku", str(Attempt(puzzle, progress)), unasked=True)


def _progress_on(shown: Attempt, command: str | None, text: str) -> Job | None:
    with suppress(PuzzleError):
        typed = sudoku.parse_attempt(text)
        if command and not typed.entries and typed.progress.extends(shown.puzzle):
            return job_for(attempt_at(shown.puzzle, typed.progress), command)
    return None


def _resemblance(text: str) -> float:
    cells = len(re.findall(r"[-—…\d._*?xX·⬜⬛🟦❓]", text))
    has_enough = cells >= 36 or text.count(",") + text.count("\t") >= 36
    if has_enough and cells >= len(re.findall(r"[^\W\d_xX]", text)) / 2:
        return 0.7
    with suppress(PuzzleError):  # A small grid, or one in a long link, has no look of its own.
        if cells >= 16 and 0 in (grid := sudoku.parse(text)).cells and grid.givens:
            return 0.7
    return 0


COMMANDS = (
    Command(
        "sudoku",
        "Solve, learn or play",
        "Send nine rows, or all 81 cells in a line, with a dot or 0 for each blank. A photo, a "
        "file, and grids of 4×4, 6×6 and 16×16 work too.\n"
        "To play: <code>/sudoku easy</code>\nFor a PDF: <code>/sudoku print 6 hard</code>",
        (
            Example("Solve a Sudoku", _EXAMPLE),
            *(Example(f"{level.capitalize()} Sudoku", level) for level in sudoku.LEVELS),
            Example("Print some", "print"),
        ),
        _read_sudoku,
        resemblance=_resemblance,
        files=Files(partial(_read_file, "solve"), files.SUFFIXES, files.is_ours),
        inline=("solve",),
    ),
    Command(
        "hint",
        "A nudge, not the answer",
        "For a Sudoku, send the grid, or reply to one.",
        (Example("A Sudoku hint", _EXAMPLE),),
        partial(_read_attempt, "hint"),
        files=Files(partial(_read_file, "hint")),
        joins_reply=True,
    ),
    Command(
        "check",
        "Check your Sudoku so far",
        "Send the puzzle, and then your progress: as a second grid, or as moves. Or send just your "
        "progress, as a reply to the puzzle.",
        (Example("Check two entries", f"{_IN_A_LINE}\nr1c3 1, r1c4 2"),),
        partial(_read_attempt, "check"),
        files=Files(partial(_read_file, "check")),
        joins_reply=True,
    ),
)
