"""Asking for new puzzles, to play or to print. Every word is used or refused."""

import re

from bot.core.jobs import Job
from bot.core.rules import Order, Play
from bot.core.text import say
from bot.puzzles.sudoku import tasks
from solvers import LimitError, NotationError, sudoku
from solvers.sudoku import saved
from solvers.sudoku.extra_rules import refuse_extra_rules
from solvers.text import quoted

_USUAL_TO_PRINT, _MOST_TO_PRINT = 4, 24
_FEWEST_CELLS = 16
_PRINT = {"print", "printable", "pdf"}
_PLAY = {"new", "play", "game", "puzzle"}
_FILLER = {"a", "an", "and", "please", "puzzles", "sudoku", "sudokus", "classic", "9x9"}


def read(text: str) -> Job | Play | None:
    """None if `text` may be a grid."""
    words = re.findall(r"-?[^\W_]+", text.lower().replace("9×9", ""))
    is_a_grid = len(re.findall(r"[\d._*,-]", text)) >= _FEWEST_CELLS or len(text) > 80
    if is_a_grid or saved.PACKED_LINK.search(text) or not re.search(r"(?i)[^\W\d_xo]{2}", text):
        return None
    refuse_extra_rules(text)
    refuse_extra_rules("x" if "x" in words else "")
    is_printed = not _PRINT.isdisjoint(words)
    levels = [word for word in dict.fromkeys(words) if word in sudoku.LEVELS]
    counts = [word for word in words if is_printed and word.isdecimal()]
    known = {*levels, *counts, *_PRINT, *_PLAY, *_FILLER}
    if unknown := " ".join(word for word in words if word not in known):
        raise NotationError(
            say(
                "I don't know what {words} means here. Send a grid, or a level: {levels}.",
                words=quoted(unknown),
                levels=", ".join(sudoku.LEVELS),
            )
        )
    for first, second, *_ in (map(quoted, one) for one in (levels, counts) if len(one) > 1):
        raise NotationError(say("Choose one of {first} and {second}.", first=first, second=second))
    level = levels[0] if levels else None
    if is_printed:
        return _booklet(level, int(counts[0]) if counts else _USUAL_TO_PRINT)
    return Play(tasks.NAME, Order(level))


def _booklet(level: str | None, count: int) -> Job:
    if not 1 <= count <= _MOST_TO_PRINT:
        raise LimitError(say("I print from 1 to {n} puzzles at a time.", n=_MOST_TO_PRINT))
    return tasks.PRINT.job(tasks.Printing(count, level or "medium"))
