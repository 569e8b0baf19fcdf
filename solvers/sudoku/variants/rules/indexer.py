"""A marked cell's digit says where in its row the number of its own column stands.

A row indexer does the same within its column.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any

from solvers.sudoku.variants.constraints import (
    Constraint,
    pair,
)
from solvers.sudoku.variants.geometry import COLUMNS, ROWS, centre
from solvers.sudoku.variants.rule import Clue, Clues, Found, Rule, each_group
from solvers.sudoku.variants.shapes import Badge, Shape
from solvers.wording import say


def _indexer(name: str, title: str, lines: tuple[tuple[int, ...], ...], sign: str) -> Rule:
    def constraints(clue: Clue, _: Clues) -> Iterator[Constraint]:
        (cell,) = clue.cells
        line = next(one for one in lines if cell in one)
        own = line.index(cell) + 1
        for place, other in enumerate(line, 1):
            if other != cell:
                yield pair(cell, other, partial(_points, place, own))

    def read(items: Any) -> Found:
        return (((cell,), 0) for cells, _ in each_group(items) for cell in cells)

    def shapes(clue: Clue) -> Iterator[Shape]:
        yield Badge("corner", *centre(*clue.cells), sign)

    return Rule(name, title, constraints, read, shapes, (1,))


def _points(place: int, own: int, digit: int, there: int) -> bool:
    return (digit == place) == (there == own)


COLUMN_INDEXER = _indexer("columnindexer", say("column indexers"), ROWS, "↔")
ROW_INDEXER = _indexer("rowindexer", say("row indexers"), COLUMNS, "↕")
