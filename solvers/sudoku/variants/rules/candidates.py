"""A cell takes only odd digits, only even ones, or those that its setter lists."""

from collections.abc import Iterator
from typing import Any

from solvers.sudoku.rules import SIDE
from solvers.sudoku.variants.constraints import DIGITS, Constraint, only
from solvers.sudoku.variants.geometry import centre
from solvers.sudoku.variants.rule import Clue, Clues, Found, Rule, cells_of, each_cell
from solvers.sudoku.variants.shapes import Badge
from solvers.wording import say


def _listed(clue: Clue, _: Clues) -> Iterator[Constraint]:
    yield only(clue.cells[0], (digit for digit in DIGITS if str(digit) in str(clue.value)))


def _read(items: Any) -> Found:
    for item in items:
        yield cells_of([item["cell"]]), int("".join(sorted(set(map(str, item["digits"])))))


ODD = Rule(
    "odd",
    say("odd cells"),
    lambda clue, _: [only(clue.cells[0], DIGITS[::2])],
    each_cell,
    lambda clue: [Badge("circle", *centre(*clue.cells))],
    (1,),
    words=r"odd(?:\W?even)?|even\W?odd",
)
EVEN = Rule(
    "even",
    say("even cells"),
    lambda clue, _: [only(clue.cells[0], DIGITS[1::2])],
    each_cell,
    lambda clue: [Badge("square", *centre(*clue.cells))],
    (1,),
    words=r"(?:odd\W?)?even|even\W?odd",
)
LISTED = Rule(
    "givenPencilMarks",
    say("given candidates"),
    _listed,
    _read,
    lambda clue: [Badge("corner", *centre(*clue.cells), str(clue.value))],
    (1,),
    range(1, 10**SIDE),
)
