"""Reading a board, with its size and goal, as people type, paste or save it."""

import math
import re
from contextlib import suppress
from dataclasses import replace
from enum import IntEnum

from solvers.errors import AmbiguousError, NotationError, PuzzleError
from solvers.sliding.layout import Rows, rows_of
from solvers.sliding.rules import BLANK, Board, blank_first, blank_last, check_size
from solvers.text import plain, quoted
from solvers.wording import plural, say, sentences

_Size = tuple[int, int]
_SIZE = re.compile(r"(?<![\w.])(\d{1,2})(?:[x×*]| ?× ?| ?by ?)(\d{1,2})(?!\w|\.\d)\.?")
_SPACED_SIZE = re.compile(r"\A[\sa-wyz]*+(\d{1,2}) x (\d{1,2})\b:?")
_BLANK_GOES = re.compile(
    r"\b(?:goal\W*)?(?:with )?(?:the )?(?:blank|gap|space|zero|empty)[ _-]?(first|last)\b[:.]?"
)
_OTHER_GOAL = re.compile(r"\b(?:spiral|snail|snake|reversed?|backwards?|(?:anti)?clockwise)\b")
_GOAL = re.compile(r"(?:\b(?:goal|target)(?:[ _](?:state|board|is))*\b|->|→)[ :=]*+")
_START = re.compile(r"\b(?:start|initial|from)\b")
_NUMBERS_PUZZLE = re.compile(
    r"(?:\b(?:make|reach|get|total|sum)\b|=)[ :=]*+\d{1,3}+(?![ ,;|\t/]*+[\d_x]|\.\S| \.)"
    r"|(?:\btarget|\bgoal|→|->)[ :=]*+\d{1,3}\s*+\Z"
)
_HOW_TO_GIVE_ROWS = say("Put / between its rows, or give a size such as 3x4.")
_SEVERAL_GOALS = say("I see more than one goal there. Give just one.")


class Likeness(IntEnum):
    """How much a text that came with no command looks like a board."""

    NONE = 0
    FLAWED = 1  # A grid that is a slip or two from a board. `parse` names the slip.
    POSSIBLE = 2  # A board, but so few numbers, in a line, that it might be something else.
    CERTAIN = 3


def parse(text: str) -> Board:
    """Read a board, or raise a `PuzzleError` that says what is wrong."""
    text = plain(text)
    if _NUMBERS_PUZZLE.search(text):
        raise NotationError(say("That has a target, so it is not a sliding puzzle."))
    if (goal := _OTHER_GOAL.search(text)) and not re.search(rf"{_GOAL.pattern}\W*\d", text):
        raise NotationError(
            say("In place of {typed}, add “goal” and the finished board.", typed=quoted(goal[0]))
        )
    found = _SIZE.search(text) or _SPACED_SIZE.search(text)
    if not found:
        return _read(text, None)
    try:
        return _read(text.replace(found[0], " ", 1), (int(found[1]), int(found[2])))
    except PuzzleError:
        if _may_be_row(found, text):
            return _read(text, None)
        raise


def parse_size(text: str) -> _Size:
    """Rows and columns, from `3x4`, or from `5` for a square."""
    found = re.fullmatch(r"(\d{1,4})(?:\s*(?:[x×*]|by)\s*(\d{1,4}))?", plain(text).strip())
    if not found:
        raise NotationError(say("A size is rows by columns, such as 3x4."))
    size = int(found[1]), int(found[2] or found[1])
    check_size(*size)
    return size


def likeness(text: str) -> Likeness:
    """Needs no search and never raises, so it can be asked of every message."""
    with suppress(PuzzleError):
        return Likeness.CERTAIN if _is_unmistakable(parse(text), plain(text)) else Likeness.POSSIBLE
    with suppress(PuzzleError):
        rows = rows_of(plain(text))
        cells = len(rows) * max(map(len, rows)) if rows[1:] else math.prod(_size_of(rows, None))
        fitting = {tile % cells for row in rows for tile in row if tile <= cells}
        if 9 <= cells <= 64 and len(fitting) >= cells - 1 - cells // 16:
            return Likeness.FLAWED
    return Likeness.NONE


def _is_unmistakable(board: Board, text: str) -> bool:
    if sum(bool(re.search(r"\d", row)) for row in re.split("[/\n]", text)) == board.rows:
        return board.cells >= 6
    if str(board.cells) in re.findall(r"\d+", text):  # With no blank, it may be tiles and a target.
        return board.cells >= 12
    return board.cells >= 9


def _may_be_row(size: re.Match[str], text: str) -> bool:
    """With x for the blank, `4x6` is also a row of three, and so is `4 x 6`."""
    others = re.split(r"[\s/,;|]+", text.replace(size[0], " ").strip())
    rows_of_three = sum(len(other) == 3 and other.isdigit() for other in others)
    if size.re is _SPACED_SIZE:
        return not {"0", "_", "."} & set(others)
    return "x" in size[0] and rows_of_three > 0


def _read(text: str, size: _Size | None) -> Board:
    blank_places = set(_BLANK_GOES.findall(text))
    start, goal = _start_and_goal(_BLANK_GOES.sub(" ", text))
    if len(blank_places) + (goal is not None) > 1:
        raise AmbiguousError(_SEVERAL_GOALS)
    rows = rows_of(start)
    height, width = _size_of(rows, size)
    check_size(height, width)
    usual = blank_first if "first" in blank_places else blank_last
    board = Board(height, width, _tiles(rows), usual(height * width))
    return board if goal is None else replace(board, goal=_goal(goal, board))


def _start_and_goal(text: str) -> tuple[str, str | None]:
    start, *goals = _GOAL.split(text)
    if len(goals) > 1:
        raise AmbiguousError(_SEVERAL_GOALS)
    if goals and _START.search(goals[0]):
        goal, start = _START.split(goals[0], maxsplit=1)
        return start, goal
    return start, goals[0] if goals else None


def _goal(text: str, board: Board) -> tuple[int, ...]:
    if not re.search(r"\d", text):
        raise NotationError(
            say("After “goal”, give the tiles as they should end, or “blank first”.")
        )
    rows = rows_of(text)
    if len(rows) > 1 and (size := _size_of(rows, None)) != (board.rows, board.columns):
        raise NotationError(
            say(
                "The board is {size}, but its goal is {other}.",
                size=_spelled((board.rows, board.columns)),
                other=_spelled(size),
            )
        )
    return _tiles(rows)


def _size_of(rows: Rows, given: _Size | None) -> _Size:
    cells = sum(map(len, rows))
    if len(rows) in (1, cells):
        side = math.isqrt(cells)
        if not given and side * side != cells:
            count = plural(
                "I count {n} cell, which is not a square.",
                "I count {n} cells, which is not a square.",
                cells,
            )
            raise NotationError(sentences(count, _HOW_TO_GIVE_ROWS))
        return given or (side, side)
    size = len(rows), _width(rows)
    if given and sorted(given) != sorted(size):  # Some people give the width first.
        said, seen = _spelled(given), _spelled(size)
        raise NotationError(say("The size says {size}, but I see {other}.", size=said, other=seen))
    return size


def _spelled(size: _Size) -> str:
    return f"{size[0]}×{size[1]}"


def _width(rows: Rows) -> int:
    widths = [len(row) for row in rows]
    usual = max(widths, key=lambda width: (widths.count(width), width))
    for number, width in enumerate(widths, 1):
        if width != usual:
            fault = plural(
                "Row {number} has {n} cell, but row {other} has {usual}.",
                "Row {number} has {n} cells, but row {other} has {usual}.",
                width,
                number=number,
                other=widths.index(usual) + 1,
                usual=usual,
            )
            lacks_a_blank = width < usual and all(map(all, rows))
            advice = say("Write the blank as 0.") if lacks_a_blank else ""
            raise NotationError(sentences(fault, advice))
    return usual


def _tiles(rows: Rows) -> tuple[int, ...]:
    tiles = [tile for row in rows for tile in row]
    blank = BLANK if BLANK in tiles else len(tiles)
    return tuple(BLANK if tile == blank else tile for tile in tiles)
