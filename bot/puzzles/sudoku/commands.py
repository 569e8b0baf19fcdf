"""From what people type or send to a job."""

import re
from contextlib import suppress
from functools import partial

from bot.core.jobs import Job, Upload
from bot.core.puzzles import Command, Example, Files, Reading
from bot.core.rules import Order, Play
from bot.core.tasks import Task
from bot.core.text import say
from bot.puzzles.common.sharing import HINT_SUMMARY
from bot.puzzles.sudoku import cages, files, messages, orders, tasks
from bot.puzzles.sudoku.asked import Asked, spell_for_a_game
from solvers import PuzzleError, sudoku
from solvers.sudoku import saved
from solvers.sudoku.extra_rules import refuse_extra_rules
from solvers.sudoku.moves import split_moves
from solvers.sudoku.variants.notation import is_written_out
from solvers.text import quoted

_PLAY_IT = re.compile(r"(?i)\s*play\b:?")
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


def _read_sudoku(text: str) -> Reading:
    if cages.is_asked(text):
        return cages.read(text)
    if order := orders.read(text):
        return order
    if asked := _PLAY_IT.match(text):
        return Play(tasks.NAME, Order(given=spell_for_a_game(text[asked.end() :])))
    attempt = sudoku.parse_attempt(text)
    is_saved = saved.is_document(text) or saved.PACKED_LINK.search(text)
    task = tasks.CHECK if attempt.entries and not is_saved else tasks.SOLVE
    return task.job(Asked.typed(attempt, text)).shown(note=messages.not_used(text))


def _read_attempt(task: Task[Asked], text: str) -> Job:
    asked = Asked.typed(sudoku.parse_attempt(text), text)
    return tasks.job_for(task, asked).shown(note=messages.not_used(text))


def _read_file(task: Task[Asked], upload: Upload, caption: str) -> Job:
    refuse_extra_rules(caption)
    rest, moves = split_moves(caption)
    note = messages.not_used(rest)
    if not note and re.search(r"\d", rest):
        note = say("I did not use {words}.", words=quoted(rest.strip()))
    return tasks.FILE.job(tasks.Opening(task, moves), upload).shown(note=note)


def _resemblance(text: str) -> float:
    if is_written_out(text):
        return 0.8  # A map of cages looks much like a crossword.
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
            "To play: <code>/sudoku easy</code> or <code>/sudoku 6x6</code>\n"
            "Variants: <code>/sudoku killer</code>, <code>x</code> or <code>jigsaw</code> deals "
            "one. "
            "To solve one, send its f-puzzles link, or a word such as anti-knight with the grid.\n"
            "To learn: <code>/sudoku x-wing</code>\nFor a PDF: <code>/sudoku print 6 hard</code>"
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
            "For a Sudoku, send the puzzle, and then a second grid or your moves. Or send just "
            "those, as a reply to the puzzle."
        ),
        (Example(say("Check two entries"), f"{_IN_A_LINE}\nr1c3 1, r1c4 2"),),
        partial(_read_attempt, tasks.CHECK),
        files=Files(partial(_read_file, tasks.CHECK)),
        joins_reply=True,
    ),
    cages.COMMAND,
)
