"""Which cells lie where. A point is `(x, y)` in cells, from the grid's top left corner."""

from collections.abc import Iterable, Iterator
from itertools import count, takewhile
from typing import TypeAlias

from solvers.sudoku.rules import CELLS, SIDE, UNITS
from solvers.sudoku.variants.constraints import Cells

Point: TypeAlias = tuple[float, float]

ROWS, COLUMNS, BOXES = (tuple(UNITS.values())[at : at + SIDE] for at in (0, SIDE, 2 * SIDE))


def is_inside(row: int, column: int) -> bool:
    return 0 <= row < SIDE and 0 <= column < SIDE


def pairs_apart(*steps: tuple[int, int]) -> Iterator[tuple[int, int]]:
    """Each cell with the one that is a step, in rows and columns, away from it."""
    for cell in range(CELLS):
        for down, across in steps:
            if is_inside(cell // SIDE + down, cell % SIDE + across):
                yield cell, cell + down * SIDE + across


SIDE_BY_SIDE = tuple(pairs_apart((0, 1), (1, 0)))
NEIGHBOURS = tuple(
    tuple(sum(two) - cell for two in SIDE_BY_SIDE if cell in two) for cell in range(CELLS)
)


def ray(row: int, column: int, down: int, across: int) -> Cells:
    """The cells that follow a place outside the grid."""
    places = ((row + down * n, column + across * n) for n in count(1))
    return tuple(r * SIDE + c for r, c in takewhile(lambda place: is_inside(*place), places))


def centre(*cells: int) -> Point:
    xs, ys = [cell % SIDE for cell in cells], [cell // SIDE for cell in cells]
    return sum(xs) / len(cells) + 0.5, sum(ys) / len(cells) + 0.5


def is_connected(cells: Iterable[int]) -> bool:
    left = set(cells)
    reached = [left.pop()]
    for cell in reached:
        found = left.intersection(NEIGHBOURS[cell])
        reached += found
        left -= found
    return not left


def outline(cells: Iterable[int], inset: float = 0) -> Iterator[tuple[Point, Point]]:
    """The pieces of a line that runs just inside the edge of some cells."""
    places = {complex(*centre(cell)) for cell in cells}

    def corner(place: complex, out: complex, along: complex) -> Point:
        turns_in = place + along not in places
        length = 0.5 - inset if turns_in else 0.5 + inset * (place + along + out in places)
        point = place + out * (0.5 - inset) + along * length
        return point.real, point.imag

    for place in sorted(places, key=lambda one: (one.imag, one.real)):
        for out in 1, 1j, -1, -1j:
            if place + out not in places:
                yield corner(place, out, out * 1j), corner(place, out, out * -1j)
