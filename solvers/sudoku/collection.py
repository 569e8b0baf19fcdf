"""Splitting a text that holds many puzzles, one a line or one a block of rows.

A damaged puzzle keeps its place, to be refused there, and never borrows a row from the next.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from solvers.errors import PuzzleError
from solvers.sudoku.layout import lines_of
from solvers.sudoku.notation import parse, runs_in
from solvers.sudoku.rules import SIDE

_ON_ONE_LINE = re.compile(r"[0-9.]{30}|(?:[0-9.][,;\t ]){60}|[0-9a-p.]{200}|^[0-4.]{16}$")
_TITLE = re.compile(r"\W*[a-z]{3}(?<!xxx)(?<!ooo)")
_EMPTY_ROW = re.compile(r"[,;\t]{8}")
_LONGEST_ROW = 200


def split(text: str) -> Iterator[str]:
    """Each puzzle's own text, for `parse`."""
    bands: list[str] = []  # The rows so far of a grid that has gaps in it.
    for lines, is_one_line in _paragraphs(text.lower()):
        is_a_grid = is_one_line or _is_a_grid(lines)
        rows = [] if is_a_grid else _rows(lines)
        is_a_band = 0 < len(rows) <= 3
        if not is_a_band or len(bands) + len(rows) > SIDE:
            yield from _joined(bands)
            bands = []
        if is_a_grid:
            yield "\n".join(lines)
        elif is_a_band:
            bands += rows
        else:
            yield from _in_nines(rows)
    yield from _joined(bands)


def _paragraphs(text: str) -> Iterator[tuple[list[str], bool]]:
    """Runs of lines between gaps and titles, and each line that is a whole puzzle."""
    lines: list[str] = []
    for line in text.splitlines():
        if line.lstrip().startswith("#"):
            continue
        is_whole = bool(_ON_ONE_LINE.search(line) or runs_in(line))
        is_a_gap = not line.strip() and not _EMPTY_ROW.fullmatch(line)
        if not (is_whole or is_a_gap or _TITLE.match(line)):
            lines.append(line)
            continue
        if lines:
            yield lines, False
        if is_whole:
            yield [line], True
        lines = []
    if lines:
        yield lines, False


def _is_a_grid(lines: list[str]) -> bool:
    with suppress(PuzzleError):
        return bool(parse("\n".join(lines)))
    return False


def _rows(lines: list[str]) -> list[str]:
    blanks_are_dashes = any(re.search(r"\d-|-\d", line) for line in lines)

    def is_a_row(line: str) -> bool:
        if _EMPTY_ROW.fullmatch(line) or (blanks_are_dashes and line.strip() == "-" * SIDE):
            return True
        found = lines_of(line) if len(line) <= _LONGEST_ROW else []
        return len(found) == 1 and len(found[0].cells) >= SIDE - 2 and len(found[0].strays) <= 1

    return list(filter(is_a_row, lines))


def _in_nines(rows: list[str]) -> list[str]:
    """Grids with nothing between them, or only a header of column numbers."""
    has_headers = all(re.sub(r"\D", "", row) == "123456789" for row in rows[:: SIDE + 1])
    size = SIDE + has_headers
    if len(rows) % size:
        return _joined(rows)
    return ["\n".join(rows[at + has_headers : at + size]) for at in range(0, len(rows), size)]


def _joined(rows: list[str]) -> list[str]:
    """The rows as one puzzle. A row on its own is more likely a note."""
    return ["\n".join(rows)] if len(rows) > 1 else []
