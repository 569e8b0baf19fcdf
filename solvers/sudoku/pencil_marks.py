"""Reading a grid that lists each cell's candidates. A cell with only one counts as filled."""

import re

from solvers.sudoku.layout import without_trimmings
from solvers.sudoku.rules import CELLS, SIDE, Grid

# Nine places for each cell, with a candidate in its own place.
_PLACES = re.compile("(?:" + "".join(f"[{digit}.0]" for digit in range(1, 10)) + f"){{{CELLS}}}")
_BETWEEN = re.compile(r"[\s,;|:\[\]{}()\"']+")
# Forums flag cells with signs and letters, and SudoCue writes u before a player's entry.
_LISTED = re.compile(r"[a-z*#@^+]?(1?2?3?4?5?6?7?8?9?)[a-z*#@^+]?")


def read_pencil_marks(text: str) -> Grid | None:
    """None unless `text`, which `plain` has cleaned, is such a grid."""
    lines = without_trimmings(text).split("\n")
    cells = _in_places(lines) or _in_lists(lines)
    if not cells or all(len(cell) == 1 for cell in cells):
        return None
    return Grid(tuple(int(cell) if len(cell) == 1 else 0 for cell in cells))


def _in_places(lines: list[str]) -> list[str] | None:
    places = "".join(_BETWEEN.sub("", line) for line in lines if not re.search("[a-z=+-]", line))
    if not _PLACES.fullmatch(places):
        return None
    return [re.sub("[.0]", "", places[at : at + SIDE]) for at in range(0, len(places), SIDE)]


def _in_lists(lines: list[str]) -> list[str] | None:
    rows = []
    for line in lines:
        found = [_LISTED.fullmatch(token) for token in _BETWEEN.split(line) if token]
        listed = [match[1] for match in found if match and match[1]]
        if len(listed) == len(found) and len(listed) in (SIDE, CELLS):
            rows.append(listed)
    cells = [cell for row in rows for cell in row]
    # A few long cells are slips in a plain grid, where a space was left out or a key hit twice.
    return cells if len(cells) == CELLS and sum(len(cell) > 1 for cell in cells) > 3 else None
