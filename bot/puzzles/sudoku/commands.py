"""From what people type or send to a job."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.core.jobs import Job, Upload
from bot.core.messages import Subject
from bot.core.puzzles import Command, Example, Files, Reading
from bot.core.tasks import Task
from bot.core.text import Text, say
from bot.puzzles.common.sharing import HINT_SUMMARY
from bot.puzzles.sudoku import checking, files, messages, orders, tasks
from bot.puzzles.sudoku.asked import Asked
from solvers import PuzzleError, sudoku
from solvers.sudoku import Grid, saved
from solvers.sudoku.attempts import attempt_at
from solvers.sudoku.extra_rules import refuse_extra_rules
from solvers.sudoku.moves import is_moves, parse_moves, split_moves
from solvers.sudoku.rules import SIDE
from solvers.text import quoted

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


def _job(task: Task[Asked], asked: Asked, note: Text) -> Job:
    return task.job(tasks.teachable(asked) if task is tasks.HINT else asked).shown(note=note)


def _read_sudoku(text: str) -> Reading:
    if order := orders.read(text):
        return order
    attempt = sudoku.parse_attempt(text)
    is_saved = saved.is_document(text) or saved.PACKED_LINK.search(text)
    task = tasks.CHECK if attempt.entries and not is_saved else tasks.SOLVE
    return _job(task, Asked(attempt), messages.not_used(text))


def _read_attempt(task: Task[Asked], text: str) -> Job:
    return _job(task, Asked(sudoku.parse_attempt(text)), messages.not_used(text))


def _read_file(task: Task[Asked], upload: Upload, caption: str) -> Job:
    refuse_extra_rules(caption)
    rest, moves = split_moves(caption)
    note = messages.not_used(rest)
    if not note and re.search(r"\d", rest):
        note = say("I did not use {words}.", words=quoted(rest.strip()))
    return tasks.FILE.job(tasks.Opening(task, moves), upload).shown(note=note)


def follow_up(subject: Subject, command: str | None, text: str) -> Job | None:
    """Moves correct a grid that was solved, and are progress on one that is being taught."""
    if command not in (None, "hint", "check") or not (command or is_moves(text)):
        return None
    shown, task = Asked.parse(subject.spelling), tasks.HINT if command == "hint" else tasks.CHECK
    if subject.task == "photo":
        shown = replace(shown, from_photo=True)
    if re.fullmatch(r"(?i)(?:\W|please)*", text):
        return _job(task, shown, Text())
    if not is_moves(text) or shown.attempt.puzzle.side != SIDE or _CELL_RUN.search(text):
        return _progress_on(shown.attempt.puzzle, task, text) if command else None
    corrects = not command and subject.task in (tasks.SOLVE.name, checking.GIVENS)
    told = shown.told(parse_moves(text), as_givens=corrects)
    if corrects and subject.task == tasks.SOLVE.name:
        return tasks.SOLVE.job(told).shown(unasked=True)
    return _job(task, told, _changes(shown.attempt.puzzle, told.attempt.puzzle))


def _changes(old: Grid, new: Grid) -> Text:
    cells = messages.named(
        [cell for cell, digit in enumerate(old.cells) if digit != new.cells[cell]]
    )
    if not cells:
        return Text()
    givens = messages.givens(new)
    return say("I corrected {cells:and}, so the puzzle has {givens}.", cells=cells, givens=givens)


def _progress_on(puzzle: Grid, task: Task[Asked], text: str) -> Job | None:
    with suppress(PuzzleError):
        typed = sudoku.parse_attempt(text)
        if not typed.entries and typed.progress.extends(puzzle):
            return _job(task, Asked(attempt_at(puzzle, typed.progress)), messages.not_used(text))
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
        say("Solve, learn or play"),
        say(
            "Send nine rows, or all 81 cells in a line, with a dot or 0 for each blank. A photo, a "
            "file, and grids of 4×4, 6×6 and 16×16 work too.\n"
            "To play: <code>/sudoku easy</code>\nFor a PDF: <code>/sudoku print 6 hard</code>"
        ),
        (
            Example(say("Solve a Sudoku"), _EXAMPLE),
            Example(say("Easy Sudoku"), "easy"),
            Example(say("Medium Sudoku"), "medium"),
            Example(say("Hard Sudoku"), "hard"),
            Example(say("Expert Sudoku"), "expert"),
            Example(say("Print some"), "print"),
        ),
        _read_sudoku,
        resemblance=_resemblance,
        files=Files(partial(_read_file, tasks.SOLVE), files.SUFFIXES, files.is_ours),
        inline=("solve",),
    ),
    Command(
        "hint",
        HINT_SUMMARY,
        say("For a Sudoku, send the grid, or reply to one."),
        (Example(say("A Sudoku hint"), _EXAMPLE),),
        partial(_read_attempt, tasks.HINT),
        files=Files(partial(_read_file, tasks.HINT)),
        joins_reply=True,
    ),
    Command(
        "check",
        say("Check your Sudoku so far"),
        say(
            "Send the puzzle, and then your progress: as a second grid, or as moves. Or send just "
            "your progress, as a reply to the puzzle."
        ),
        (Example(say("Check two entries"), f"{_IN_A_LINE}\nr1c3 1, r1c4 2"),),
        partial(_read_attempt, tasks.CHECK),
        files=Files(partial(_read_file, tasks.CHECK)),
        joins_reply=True,
    ),
)
