"""Reading grids of 4×4, 6×6 and 16×16."""

import re

from solvers.errors import NotationError
from solvers.sudoku.layout import BLANKS, without_trimmings
from solvers.sudoku.rules import BOX_SHAPES, SIDE, SYMBOLS, Grid
from solvers.text import quoted
from solvers.wording import plural, say

_SIDES = [side for side in BOX_SHAPES if side != SIDE]
_MOST_LINES = 32  # Each is split many ways, and this runs on the bot's event loop.
_HEXADECIMAL, _LETTERS = ".0123456789ABCDEF", ".ABCDEFGHIJKLMNOP"
_BETWEEN = re.compile(r"""[\s,;|+:\[\]{}()"']+""")
_BORDER = re.compile(r"(?=.*[+=])[-=+|*~_ \t]+|[|* ]*+-{17}[-|* ]*")
_ROW_BREAK = re.compile(r"\n|/|\]\s*,?\s*\[")
_CELLS = re.compile(rf"[0-9a-p{re.escape(BLANKS)}]+")


def read_other_size(text: str) -> Grid | None:
    """None unless `text`, which `plain` has cleaned, has the shape of such a grid."""
    lines = [line for line in _ROW_BREAK.split(without_trimmings(text)) if line.strip()]
    lines = [line for line in lines if not _BORDER.fullmatch(line)]
    if len(lines) > _MOST_LINES:
        return None
    for side in _SIDES:
        if cells := _in_one_line(lines, side) or _in_rows(lines, side):
            return _grid(cells, side)
    return None


def _in_one_line(lines: list[str], side: int) -> list[str] | None:
    runs = [cells for line in lines if len(cells := _cells(line, side * side)) >= side]
    return runs[0] if len(runs) == 1 and len(runs[0]) == side * side else None


def _in_rows(lines: list[str], side: int) -> list[str] | None:
    rows = [cells for line in lines if (cells := _cells(line, side))]
    if len(rows) > side:  # Then rows of dashes are borders.
        rows = [cells for line in lines if line.strip("-| ") and (cells := _cells(line, side))]
    whole = sum(len(row) == side for row in rows)
    if 2 * whole <= len(rows) or abs(len(rows) - side) > 1:
        return None
    if len(rows) != side:
        raise NotationError(
            plural(
                "I see {n} row of {side}. A grid needs {side} of them.",
                "I see {n} rows of {side}. A grid needs {side} of them.",
                len(rows),
                side=side,
            )
        )
    for number, row in enumerate(rows, 1):
        if len(row) != side:
            raise NotationError(
                plural(
                    "Row {number} has {n} cell. Each row needs {side}.",
                    "Row {number} has {n} cells. Each row needs {side}.",
                    len(row),
                    number=number,
                    side=side,
                )
            )
    return [cell for row in rows for cell in row]


def _cells(line: str, wanted: int) -> list[str]:
    """A line's cells, by whichever way of splitting it gives the number wanted. Prose has none."""
    tokens = [token for token in _BETWEEN.split(line) if token]
    has_letters = wanted in (16, 256) and len(line) >= 15
    if not all(map(_CELLS.fullmatch, tokens)) or (re.search("[a-np]", line) and not has_letters):
        return []
    fields = [[field.strip(" \"'") or "." for field in line.split(mark)] for mark in ",;\t"]
    for cells in (*fields, tokens):
        if len(cells) == wanted and all(len(cell) == 1 or cell.isdecimal() for cell in cells):
            return cells
    is_spaced = len(tokens) > wanted // 2 + 1
    return tokens if is_spaced and len("".join(tokens)) != wanted else list("".join(tokens))


def _grid(cells: list[str], side: int) -> Grid:
    symbols = _symbols_of(cells) if side == 16 else SYMBOLS
    digits = dict.fromkeys((*BLANKS, "0", "00"), 0)
    digits |= {f"{digit:02}": digit for digit in range(1, side + 1)}
    digits |= {symbol.lower(): digit for digit, symbol in enumerate(symbols[: side + 1])}
    if stray := next((cell for cell in cells if cell not in digits), None):
        raise NotationError(
            say(
                "A {side}×{side} grid has digits up to {side}, but I see {typed}.",
                side=side,
                typed=quoted(stray),
            )
        )
    return Grid(tuple(digits[cell] for cell in cells), symbols)


def _symbols_of(cells: list[str]) -> str:
    used = set(cells)
    if used & set("abcdefghijklmnp") and not used & set("123456789"):
        return _LETTERS
    zero_is_a_digit = 0 < cells.count("0") <= 16 and not used & {"g", "16"}
    return _HEXADECIMAL if zero_is_a_digit and used & set("abcdef") else SYMBOLS
