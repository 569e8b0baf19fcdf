"""A diagonal adds up to the number outside it. Its digits may repeat."""

from collections.abc import Iterator
from typing import Any

from solvers.sudoku.rules import CELLS
from solvers.sudoku.variants.constraints import DIGITS, adding_up
from solvers.sudoku.variants.geometry import centre, ray
from solvers.sudoku.variants.rule import Clue, Found, Rule, place_of, value_of, with_a_value
from solvers.sudoku.variants.shapes import Badge, Shape
from solvers.wording import say

_STEPS = {"UL": (-1, -1), "UR": (-1, 1), "DL": (1, -1), "DR": (1, 1)}
_ARROWS = {(-1, -1): "↖", (-1, 1): "↗", (1, -1): "↙", (1, 1): "↘"}


def _read(items: Any) -> Found:
    for item in with_a_value(items):
        yield ray(*place_of(item["cell"]), *_STEPS[item["direction"]]), value_of(item)


def _shapes(clue: Clue) -> Iterator[Shape]:
    (x, y), (last_x, last_y) = centre(clue.cells[0]), centre(clue.cells[-1])
    down, across = 1 if last_y > y else -1, 1 if last_x > x else -1
    if len(clue.cells) == 1:  # A corner, whose diagonal only touches the grid.
        down, across = 1 if y < 1 else -1, -1 if x < 1 else 1
    yield Badge("text", x - across, y - down, f"{clue.value}{_ARROWS[down, across]}")


LITTLE_KILLER = Rule(
    "littlekillersum",
    say("little killer sums"),
    lambda clue, _: [adding_up(clue.cells, clue.value)],
    _read,
    _shapes,
    DIGITS,
    range(CELLS + 1),
    r"little\W?killers?",
)
