"""Splitting a text that holds many puzzles, one a line or one a block of rows."""

import re
from collections.abc import Iterator

from solvers.sudoku.layout import lines_of
from solvers.sudoku.notation import runs_in
from solvers.sudoku.rules import SIDE

_MOST_OF_A_PUZZLE = re.compile(r"(?:[0-9.][,;\t ]?){60}|[0-9a-p.]{200}")
_LONGEST_ROW = 200


def split(text: str) -> Iterator[str]:
    """Each puzzle's own text, for `parse`. A damaged one keeps its place, to be refused there."""
    rows: list[str] = []
    for line in text.lower().splitlines():
        if line.lstrip().startswith("#"):
            continue
        if _MOST_OF_A_PUZZLE.search(line) or runs_in(line):
            yield from _block(rows)
            yield line
        elif _is_a_row(line):
            rows.append(line)
            yield from _block(rows) if len(rows) == SIDE else ()
        elif re.search("[a-z]{3}", line):  # A title ends a block, even one that lacks a row.
            yield from _block(rows)
    yield from _block(rows)


def _block(rows: list[str]) -> Iterator[str]:
    if len(rows) > 1:
        yield "\n".join(rows)
    rows.clear()


def _is_a_row(line: str) -> bool:
    found = lines_of(line) if len(line) <= _LONGEST_ROW else []
    return len(found) == 1 and len(found[0].cells) >= SIDE - 2 and len(found[0].strays) <= 1
