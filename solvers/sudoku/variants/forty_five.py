"""The rule of 45: whole houses add up to 45 each, so their cages fix the sum of what is left."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from solvers.sudoku.rules import SIDE
from solvers.sudoku.variants.constraints import HOUSE_TOTAL, Cells
from solvers.sudoku.variants.geometry import COLUMNS, NEIGHBOURS, ROWS
from solvers.sudoku.variants.rule import Clues
from solvers.sudoku.variants.rules.region import regions_of
from solvers.sudoku.variants.ruleset import Ruleset


class Leftover(NamedTuple):
    """The `inside` cells, less the `outside` ones, add up to the houses' sum less the `cages`'."""

    houses: tuple[Cells, ...]
    cages: Clues
    inside: Cells
    outside: Cells

    @property
    def total(self) -> int:
        return HOUSE_TOTAL * len(self.houses) - sum(cage.value for cage in self.cages)

    @property
    def size(self) -> int:
        return len(self.inside) + len(self.outside)


def leftovers(rules: Ruleset, largest: int) -> Iterator[Leftover]:
    """For each area: with the cages within it, those mostly within it, and all that touch it."""
    cages = [(cage, _bits(cage.cells)) for cage in _apart(rules.cages)]
    for houses in _areas(rules) if cages else ():
        area = sum(map(_bits, houses))
        shares = [
            (c, bits, (area & bits).bit_count() / len(c.cells)) for c, bits in cages if area & bits
        ]
        for least in 0.99, 0.5, 0:
            covered = sum([bits for _, bits, share in shares if share > least])
            if covered and (area ^ covered).bit_count() <= largest:
                taken = tuple([cage for cage, _, share in shares if share > least])
                yield Leftover(houses, taken, _cells(area & ~covered), _cells(covered & ~area))


@lru_cache(maxsize=256)
def _bits(cells: Cells) -> int:
    return sum(1 << cell for cell in cells)


def _cells(bits: int) -> Cells:
    cells = []
    while bits:
        cells.append((bits & -bits).bit_length() - 1)
        bits &= bits - 1
    return tuple(cells)


def _apart(cages: Clues) -> Clues:
    """A link's cages may overlap, and no cell may count twice."""
    kept, covered = [], set[int]()
    for cage in cages:
        if covered.isdisjoint(cage.cells):
            kept.append(cage)
            covered.update(cage.cells)
    return tuple(kept)


def _areas(rules: Ruleset) -> Iterator[tuple[Cells, ...]]:
    """The smaller come first."""
    yield from ((house.cells,) for house in rules.houses)
    yield from _touching(regions_of(rules.clues))
    for count in range(2, SIDE + 1):
        for lines in ROWS, COLUMNS:
            yield from (lines[start : start + count] for start in range(SIDE + 1 - count))


@lru_cache(maxsize=8)
def _touching(regions: tuple[Cells, ...]) -> list[tuple[Cells, Cells]]:
    pairs = combinations(regions, 2)
    return [(a, b) for a, b in pairs if any(other in b for cell in a for other in NEIGHBOURS[cell])]
