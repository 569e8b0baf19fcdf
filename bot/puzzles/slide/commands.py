"""From what people type to a job or a game."""

import re

from bot.core.games import BestTimes
from bot.core.jobs import Job
from bot.core.messages import Subject
from bot.core.puzzles import Command, Example, Reading
from bot.core.rules import Play
from bot.core.text import say
from bot.puzzles.common import text_files
from bot.puzzles.common.orders import PLAY, asks_to_play, only_orders, read_order, read_play
from bot.puzzles.common.sharing import HINT_SUMMARY
from bot.puzzles.slide import tasks
from bot.puzzles.slide.boards import read_board
from bot.puzzles.slide.game import GAME
from bot.puzzles.slide.messages import EXAMPLE
from bot.puzzles.slide.rules import USUAL, with_defaults
from solvers import NotationError, sliding
from solvers.sliding import Likeness
from solvers.text import plain, quoted

_HINT = re.compile(r"\bhint\b")
_TOP = re.compile(r"\b(?:top|best|leaderboards?|scores?|times)\b")


def _read(typed: str) -> Reading:
    text = plain(typed)
    if len(re.findall(r"\d", re.sub(r"\d\d? ?(?:[x×*]|by) ?\d+", "", text))) < 3:  # So, no tiles.
        return _read_wanted(text)
    if asks_to_play(text):
        return read_play(GAME, text)
    if _is_a_slip(text):  # As a job, it outbids a reading of the same digits as a numbers puzzle.
        return tasks.SLIP.job(text)
    rest, hints = _HINT.subn(" ", text)
    return (tasks.HINT if hints else tasks.SOLVE).job(read_board(rest))


def _read_wanted(text: str) -> Play | BestTimes:
    text, asks_for_times = _TOP.subn(" ", text)
    order, rest = read_order(GAME, PLAY.sub(" ", text))
    if not only_orders(GAME, text):
        raise NotationError(
            say(
                "I don't know what {words} means here. To play, give a size from 2x2 to 8x8, and "
                "easy, medium or hard. To solve a board, give its rows.",
                words=quoted(rest.strip()),
            )
        )
    return (BestTimes if asks_for_times else Play)(GAME.name, with_defaults(order))


def follow_up(subject: Subject, command: str | None, text: str) -> Job | None:
    task = {"hint": tasks.HINT, "steps": tasks.SOLVE, "giveup": tasks.SOLVE}.get(command or "")
    return task.reread(subject.spelling) if task and not text.strip() else None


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
        say("Sliding tiles"),
        say(
            "Send a board's rows, with 0 or _ for the blank. For another goal, add “blank first”, "
            "or “goal” and a second board.\n"
            "To play: <code>/slide 3x3 hard</code>\nBest times: <code>/slide top</code>"
        ),
        (
            Example(say("Solve a slider"), EXAMPLE),
            *(Example(say("Slide {n}×{n}", n=side), f"{side}x{side}") for side in (3, 4, 5)),
        ),
        _read,
        Play(GAME.name, USUAL),
        _resemblance,
        text_files.files("slide", lambda text: sliding.likeness(text) == Likeness.CERTAIN),
        inline=("solve",),
    ),
    Command(
        "hint",
        HINT_SUMMARY,
        say("For a sliding puzzle, send its rows."),
        (Example(say("A slider hint"), EXAMPLE),),
        lambda text: tasks.HINT.job(read_board(text)),
    ),
)
