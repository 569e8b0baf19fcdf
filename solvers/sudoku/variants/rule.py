"""What each module of `rules` fills in, and the ways in which f-puzzles lists a rule's clues."""

import re
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from solvers.sudoku.rules import CELLS, SIDE
from solvers.sudoku.variants.constraints import Cells, Constraint
from solvers.sudoku.variants.geometry import centre, is_inside, ray
from solvers.sudoku.variants.shapes import Badge, Line, Shape

_PLACE = re.compile(r"R(\d\d?)C(\d\d?)", re.IGNORECASE)


class Clue(NamedTuple):
    """One use of a rule: a cage, a line or a dot. A rule of the whole grid has no cells."""

    rule: str
    cells: Cells = ()
    value: int = 0


Clues: TypeAlias = tuple[Clue, ...]
Found: TypeAlias = Iterator[tuple[Cells, int]]  # The cells and the value of each clue.
Reader: TypeAlias = Callable[[Any], Found]


def switch(_: Any) -> Found:
    yield (), 0


@dataclass(frozen=True)
class Rule:
    name: str  # Its field in f-puzzles.
    title: str
    constraints: Callable[[Clue, Clues], Iterable[Constraint]]  # Given all the clues too.
    read: Reader = switch
    shapes: Callable[[Clue], Iterable[Shape]] = lambda _: ()
    sizes: Container[int] = (0,)  # How many cells a clue may have.
    values: Container[int] = (0,)
    words: str = ""  # A regular expression for what people call it.


ANY_LENGTH = range(1, CELLS + 1)


def place_of(name: str) -> tuple[int, int]:
    """The row and column from 0, which may be outside the grid."""
    if not (found := _PLACE.fullmatch(name)):
        raise ValueError(name)
    return int(found[1]) - 1, int(found[2]) - 1


def cells_of(names: Iterable[str]) -> Cells:
    places = list(map(place_of, names))
    if not all(is_inside(*place) for place in places):
        raise ValueError(places)
    return tuple(row * SIDE + column for row, column in places)


def value_of(item: Any, usual: int = 0) -> int:
    return usual if item.get("value") in (None, "") else int(str(item["value"]))


def each_cell(items: Any) -> Found:
    return ((cells_of([item["cell"]]), 0) for item in items)


def each_group(items: Any, usual: int = 0) -> Found:
    return ((cells_of(item["cells"]), value_of(item, usual)) for item in items)


def each_line(items: Any, usual: int = 0) -> Found:
    return ((cells_of(line), value_of(item, usual)) for item in items for line in item["lines"])


def with_a_value(items: Any) -> Iterator[Any]:
    """An outside clue that was left blank says nothing."""
    return (item for item in items if item.get("value") not in (None, ""))


def each_from_outside(items: Any) -> Found:
    for item in with_a_value(items):
        row, column = place_of(item["cell"])
        down, across = (row < 0) - (row >= SIDE), (column < 0) - (column >= SIDE)
        if abs(down) == abs(across):
            raise ValueError(item)
        yield ray(row, column, down, across), value_of(item)


def as_line(clue: Clue) -> Iterator[Shape]:
    yield Line(clue.rule, clue.cells)


def outside(clue: Clue, text: str) -> Iterator[Shape]:
    """One step before its first cell."""
    (x, y), (next_x, next_y) = centre(clue.cells[0]), centre(clue.cells[1])
    yield Badge("text", 2 * x - next_x, 2 * y - next_y, text)
