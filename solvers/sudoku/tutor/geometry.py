"""The 9×9 grid as sets of bits.

An *area* is a set of cells, with a bit for each. A *mask* is a set of digits, with bit `digit - 1`
for each. One cell *sees* another if they share a unit.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from solvers.sudoku.rules import CELLS, UNITS

DIGITS = range(1, 10)
EVERYWHERE = (1 << CELLS) - 1
DIGITS_IN = tuple(tuple(d for d in DIGITS if mask >> d - 1 & 1) for mask in range(1 << 9))


class Unit(NamedTuple):
    name: str
    kind: str
    number: int
    cells: tuple[int, ...]
    area: int

    def part(self, indexes: int) -> int:
        """The area of those of its cells whose indexes are the bits of `indexes`."""
        return sum([1 << cell for index, cell in enumerate(self.cells) if indexes >> index & 1])


def bit(digit: int) -> int:
    return 1 << digit - 1


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def area_of(cells: Iterable[int]) -> int:
    return union(1 << cell for cell in cells)


def cells_in(area: int) -> Iterator[int]:
    while area:
        lowest = area & -area
        yield lowest.bit_length() - 1
        area ^= lowest


_UNITS = [
    Unit(name, ("row", "column", "box")[index // 9], index % 9 + 1, cells, area_of(cells))
    for index, (name, cells) in enumerate(UNITS.items())
]
ROWS, COLUMNS, BOXES = tuple(_UNITS[:9]), tuple(_UNITS[9:18]), tuple(_UNITS[18:])
LINES = ROWS + COLUMNS
ALL_UNITS = BOXES + LINES  # People find things in a box first.
UNITS_AT = tuple(tuple(u for u in ALL_UNITS if cell in u.cells) for cell in range(CELLS))
PEERS = tuple(union(u.area for u in UNITS_AT[cell]) ^ 1 << cell for cell in range(CELLS))
# For a box, the lines through it; for a line, the boxes along it.
CROSSING = {
    unit: tuple(other for other in ALL_UNITS if (unit.area & other.area).bit_count() == 3)
    for unit in ALL_UNITS
}


@lru_cache(maxsize=4096)
def seeing_all(area: int) -> int:
    """The cells that see every cell of `area`."""
    common = EVERYWHERE
    for cell in cells_in(area):
        common &= PEERS[cell]
    return common


def units_around(area: int) -> list[Unit]:
    """The units that hold the whole of `area`."""
    return [unit for unit in UNITS_AT[area.bit_length() - 1] if not area & ~unit.area]


@lru_cache(maxsize=2048)
def tight_sets(masks: tuple[int, ...], size: int, spare: int = 0) -> list[tuple[int, int]]:
    """Each choice of `size` masks, none empty, that have just `size + spare` bits between them.

    A choice is given as a bit for each index chosen, and the union of those masks.
    """
    width = size + spare
    choices = [(0, 0)]
    for index, mask in enumerate(masks):
        if 0 < mask.bit_count() <= width:
            choices += [
                (chosen | 1 << index, joint | mask)
                for chosen, joint in choices
                if (joint | mask).bit_count() <= width and chosen.bit_count() < size
            ]
    return [
        (c, joint) for c, joint in choices if (c.bit_count(), joint.bit_count()) == (size, width)
    ]
