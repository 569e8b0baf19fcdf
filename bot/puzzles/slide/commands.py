"""From what people type to a job."""

import re
from contextlib import suppress
from typing import NamedTuple

from bot.core.values import Job, Order
from bot.puzzles import text_files
from bot.puzzles.kind import Command, Example
from bot.puzzles.orders import PLAY, asks_to_play, sole
from bot.puzzles.slide import routes
from bot.puzzles.slide.boards import read_board
from solvers import NotationError, PuzzleError, sliding
from solvers.sliding import Board, Likeness
from solvers.sliding.rules import MOST_CELLS_PROVEN
from solvers.text import plain, quoted

_EXAMPLE = "1 3 4 / 8 0 2 / 7 5 6"
FOR_EXAMPLE = f"For example:\n<code>/slide {_EXAMPLE}</code>"

_LEVEL = re.compile(rf"\b({'|'.join(sliding.LEVELS)})\b")
_HINT = re.compile(r"\bhint\b")
_TOP = re.compile(r"\b(?:top|best|leaderboards?|scores?|times)\b")
_FILLER = re.compile(r"\b(?:game|start|please|an?|puzzle|board|size|level|sliding)\b|[,.!]")
_SIZE = re.compile(r"\d{1,2}(?:\s*(?:[x×*]|by)\s*\d{1,2})?")
_NAMED_SIZES = {"15": "4", "24": "5", "35": "6", "48": "7", "63": "8"}  # As in “the 15 puzzle”.


class Wanted(NamedTuple):
    rows: int = 4
    columns: int = 4
    level: str = "medium"


def job_for(board: Board, task: str = "solve") -> Job:
    if task == "play":
        return Job("slide", str(board), task, order=Order())
    return Job("slide", str(board), task, may_be_long=board.cells > MOST_CELLS_PROVEN)


def board_in(job: Job) -> Board | None:
    """The board that a job may show the way from, if there is one."""
    with suppress(PuzzleError):
        if job.puzzle == "slide" and job.task != "deal":
            return routes.board_of(job.spelling)
    return None


def read_top(text: str) -> Wanted | None:
    """Which leaderboard is asked for, if any is."""
    rest, asks = _TOP.subn(" ", plain(text))
    return _read_wanted(rest) if asks else None


def _read_wanted(text: str) -> Wanted | None:
    """A size and a level, either of which may be left out. None if there is more to the text."""
    size = _without_choices(text)
    if size and not _SIZE.fullmatch(size):
        return None
    level = sole(_LEVEL.findall(text), "level")
    if size == "8" and "puzzle" in text:
        size = "3"
    wanted = Wanted(*sliding.parse_size(_NAMED_SIZES.get(size, size))) if size else Wanted()
    return wanted._replace(level=level) if level else wanted


def _without_choices(text: str) -> str:
    return _FILLER.sub(" ", PLAY.sub(" ", _LEVEL.sub(" ", text))).strip(" \n-")


def _deal(wanted: Wanted) -> Job:
    return Job("slide", f"{wanted.rows}x{wanted.columns}", "deal", order=Order(wanted.level))


def _read(typed: str) -> Job:
    text = plain(typed)
    if wanted := _read_wanted(text):
        return _deal(wanted)
    if read_top(text):
        raise NotationError("Leaderboards take a running bot: send /slide top in its chat.")
    _check_holds_tiles(_without_choices(_TOP.sub(" ", text)))
    if asks_to_play(text):
        return job_for(read_board(PLAY.sub(" ", text)), "play")
    if _is_a_slip(text):  # As a job, it outbids a reading of the same digits as a numbers puzzle.
        return Job("slide", text, "slip")
    rest, hints = _HINT.subn(" ", text)
    return job_for(read_board(rest), "hint" if hints else "solve")


def _check_holds_tiles(text: str) -> None:
    if re.fullmatch(r"\d[x×]\d\s+\d[x×]\d", text):
        sole(text.split(), "size")
    if len(re.findall(r"\d", text)) < 3:
        unknown = _SIZE.sub("", text, 1).strip() or text
        raise NotationError(
            f"I don't know what {quoted(unknown)} means here. To play, give a size from 2x2 to "
            "8x8, and easy, medium or hard. To solve a board, give its rows."
        )


def _is_a_slip(text: str) -> bool:
    """Nearly a board, and laid out as one. In one line, it could as well be tiles and a target."""
    rows = [row for row in re.split(r"[/\n]", text) if len(re.findall(r"[\d_]", row)) > 1]
    ends_in_a_target = re.search(r"\d[ ,]+\d{3,}\W*\Z", text)
    return len(rows) > 2 and not ends_in_a_target and sliding.likeness(text) == Likeness.FLAWED


def _resemblance(text: str) -> float:
    """A board that could be a numbers puzzle ties with it, and so the asker gets to choose."""
    likeness = sliding.likeness(text)
    if likeness == Likeness.POSSIBLE:
        return 0 if re.fullmatch(r"\W*\d\d/?\d\d\W*", text) else 0.5  # 2013, 12/30: dates.
    if likeness == Likeness.FLAWED:
        return 0.75 if _is_a_slip(text) else 0.3
    return 0.95 if likeness == Likeness.CERTAIN else 0


COMMANDS = (
    Command(
        "slide",
        "Sliding tiles",
        "Send a board's rows, with 0 or _ for the blank. For another goal, add “blank first”, or "
        "“goal” and a second board.\n"
        "To play: <code>/slide 3x3 hard</code>\nBest times: <code>/slide top</code>",
        (
            Example("Solve a slider", _EXAMPLE),
            Example("Slide 3×3", "3x3"),
            Example("Slide 4×4", "4x4"),
            Example("Slide 5×5", "5x5"),
        ),
        _read,
        _deal(Wanted()),
        _resemblance,
        text_files.files("slide", "slide", lambda text: sliding.likeness(text) == Likeness.CERTAIN),
        inline=("solve",),
    ),
    Command(
        "hint",
        "A nudge, not the answer",
        "For a sliding puzzle, send its rows.",
        (Example("A slider hint", _EXAMPLE),),
        lambda text: job_for(read_board(text), "hint"),
    ),
)
