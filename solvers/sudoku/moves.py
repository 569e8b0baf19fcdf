"""Reading entries such as `r4c7 5`, or `D7 5` with a letter for the row. A 0 rubs one out."""

import re

from solvers.errors import NotationError
from solvers.sudoku.rules import SIDE
from solvers.sudoku.steps import Mark
from solvers.text import plain, quoted

# Some sites skip the letter I, and call the last row J.
_ROWS = {letter: min(index, SIDE - 1) + 1 for index, letter in enumerate("abcdefghij")}
_CELL = r"\b(?:r(?:ow)? ?(\d+)[ ,]*c(?:ol(?:umn)?)? ?|([a-j]))(\d)"
_ERASERS = r"clear|erase|blank|empty|[.x_-](?![\w.])"
_MOVE = re.compile(rf"{_CELL} *(?:[=:]|->|-(?= ?\d)|is\b)? *(\d(?!\d)|{_ERASERS})")
_FILLER = re.compile(r"[\s,;.?!]|\b(?:and|please)\b")
_A_TRY = re.compile(r"\br\d+ ?c\d|\b[a-j]\d *[ =:] *\d\b")
_MOST_OF_A_GRID = 70  # Cells.


def is_moves(text: str) -> bool:
    """Whether `text` opens as a move does, even if it then goes wrong."""
    return bool(re.match(rf"\s*{_CELL}", text[:40].lower()))


def split_moves(text: str) -> tuple[str, tuple[Mark, ...]]:
    """The text before the moves that end it, and those moves."""
    text = plain(text)
    first = _MOVE.search(text)
    if first and not _FILLER.sub("", _MOVE.sub("", text[first.start() :])):
        before, moves = text[: first.start()], tuple(map(_mark, _MOVE.finditer(text)))
    else:
        before, moves = text, ()
    # After the grid, a move that cannot be read must not pass for a comment.
    stray = _A_TRY.search(before)
    if stray and len(re.findall(r"[\d.]", before[stray.end() :])) < _MOST_OF_A_GRID:
        raise _unreadable(before[stray.start() :])
    return before, moves


def parse_moves(text: str) -> tuple[Mark, ...]:
    rest, moves = split_moves(text)
    if rest.strip() or not moves:
        raise _unreadable(plain(text))
    return moves


def _unreadable(text: str) -> NotationError:
    stray = _MOVE.sub(" ", text).strip(" \n,;") or text
    return NotationError(
        f"I can't read {quoted(stray)}. Give a cell and a digit, as in r4c7 5 or D7 5. "
        "A 0 rubs one out."
    )


def _mark(found: re.Match[str]) -> Mark:
    row, column = _ROWS[found[2]] if found[2] else int(found[1]), int(found[3])
    if not (1 <= row <= SIDE and 1 <= column <= SIDE):
        raise NotationError(
            f"{quoted(found[0])} is off the grid. Rows and columns run from 1 to 9."
        )
    return Mark((row - 1) * SIDE + column - 1, int(found[4]) if found[4].isdecimal() else 0)
