"""From what people type or send to a job."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.core.values import Job, Order, Subject, Upload
from bot.modes.sudoku.messages import cell_list
from bot.puzzles.kind import Command, Example, Files
from bot.puzzles.sudoku import checking, files, messages, orders
from bot.puzzles.sudoku.asked import Asked, spelled_moves, with_note
from solvers import LimitError, PuzzleError, sudoku
from solvers.sudoku import Grid, saved
from solvers.sudoku.attempts import attempt_at
from solvers.sudoku.extra_rules import refuse_extra_rules
from solvers.sudoku.moves import is_moves, parse_moves, split_moves
from solvers.sudoku.rules import SIDE
from solvers.text import counted, quoted

_CELL_RUN = re.compile(r"[\d.]{9}")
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


def job_for(asked: Asked, task: str, note: str = "") -> Job:
    if task == "play":
        return Job("sudoku", str(asked.attempt), task, order=Order())
    if asked.attempt.puzzle.side != SIDE and task not in ("solve", "check"):
        raise LimitError("I teach only the 9×9 grid. /sudoku solves this one.")
    return Job("sudoku", with_note(str(asked), note), task)


def _read_sudoku(text: str) -> Job:
    if order := orders.read(text):
        return order
    attempt = sudoku.parse_attempt(text)
    is_saved = saved.is_document(text) or saved.PACKED_LINK.search(text)
    task = "check" if attempt.entries and not is_saved else "solve"
    return job_for(Asked(attempt), task, messages.not_used(text))


def _read_attempt(task: str, text: str) -> Job:
    return job_for(Asked(sudoku.parse_attempt(text)), task, messages.not_used(text))


def _read_file(task: str, upload: Upload, caption: str) -> Job:
    refuse_extra_rules(caption)
    rest, moves = split_moves(caption)
    note = messages.not_used(rest)
    if not note and re.search(r"\d", rest):
        note = f"I did not use {quoted(rest.strip())}."
    return Job("sudoku", with_note(f"{task} {spelled_moves(moves)}", note), "file", upload=upload)


def follow_up(subject: Subject, command: str | None, text: str) -> Job | None:
    """Moves correct a grid that was solved, and are progress on one that is being taught."""
    if command not in (None, "hint", "check") or not (command or is_moves(text)):
        return None
    shown = Asked.parse(subject.spelling)
    if subject.task == "photo":
        shown = replace(shown, from_photo=True)
    if re.fullmatch(r"(?i)(?:\W|please)*", text):
        return job_for(shown, command or "check")
    if not is_moves(text) or shown.attempt.puzzle.side != SIDE or _CELL_RUN.search(text):
        return _progress_on(shown, command, text)
    corrects = not command and subject.task in ("solve", checking.GIVENS)
    told = shown.told(parse_moves(text), as_givens=corrects)
    if corrects and subject.task == "solve":
        return Job("sudoku", str(told), unasked=True)
    return job_for(told, command or "check", _changes(shown.attempt.puzzle, told.attempt.puzzle))


def _changes(old: Grid, new: Grid) -> str:
    cells = [cell for cell, digit in enumerate(old.cells) if digit != new.cells[cell]]
    if not cells:
        return ""
    return f"I corrected {cell_list(cells)}, so the puzzle has {counted(new.givens, 'given')}."


def _progress_on(shown: Asked, command: str | None, text: str) -> Job | None:
    puzzle = shown.attempt.puzzle
    with suppress(PuzzleError):
        typed = sudoku.parse_attempt(text)
        if command and not typed.entries and typed.progress.extends(puzzle):
            return job_for(
                Asked(attempt_at(puzzle, typed.progress)), command, messages.not_used(text)
            )
    return None


def _resemblance(text: str) -> float:
    if saved.PACKED_LINK.search(text) or saved.is_document(text):
        return 0.7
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
