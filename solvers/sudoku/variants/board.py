"""A variant part-way, with pencil marks, and what a technique finds on it."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from operator import or_
from typing import NamedTuple

from solvers.sudoku.rules import cell_name
from solvers.sudoku.steps import Mark, Position
from solvers.sudoku.variants.constraints import ANY, DIGITS_IN, Cells, mask_of
from solvers.sudoku.variants.forty_five import Leftover, leftovers
from solvers.sudoku.variants.puzzle import Variant
from solvers.sudoku.variants.ruleset import Ruleset

_LARGEST_LEFTOVER = 6  # Cells, full or empty.


class Finding(NamedTuple):
    text: Callable[[], str]  # Grading a puzzle never needs the words.
    where: str  # What to look at.
    area: Cells
    place: tuple[Mark, ...] = ()
    remove: tuple[Mark, ...] = ()
    pattern: tuple[Mark, ...] = ()


class Board:
    """A full cell's mask is 0."""

    def __init__(self, progress: Variant) -> None:
        self._start, self.rules = progress, progress.rules
        self.digits = list(progress.cells)
        self.masks = [0 if digit else ANY for digit in self.digits]
        for cell, digit in enumerate(self.digits):
            if digit:
                self.place(cell, digit)

    def copy(self) -> "Board":
        other = object.__new__(Board)
        vars(other).update(vars(self), digits=self.digits[:], masks=self.masks[:])
        return other

    @property
    def position(self) -> Position:
        return Position(self._start.with_cells(tuple(self.digits)), tuple(self.masks))

    @property
    def leftovers(self) -> tuple[Leftover, ...]:
        return _leftovers(self.rules)

    @property
    def is_stuck(self) -> bool:
        """Whether some empty cell has no candidate left."""
        return not all(map(or_, self.masks, self.digits))

    @property
    def is_solved(self) -> bool:
        """The techniques take it that there is a solution, so a full grid must be checked."""
        if 0 in self.digits or self.position.grid.clashes():
            return False
        return all(self.written(cage.cells) == cage.value for cage in self.rules.cages)

    def place(self, cell: int, digit: int) -> None:
        masks, others = self.masks, ~mask_of([digit])
        self.digits[cell], masks[cell] = digit, 0
        for peer in self.rules.peers[cell]:
            masks[peer] &= others

    def apply(self, finding: Finding) -> None:
        for cell, digit in finding.remove:
            self.masks[cell] &= ~(1 << digit - 1)
        for cell, digit in finding.place:
            self.place(cell, digit)

    def empty(self, cells: Iterable[int]) -> Cells:
        return tuple([cell for cell in cells if not self.digits[cell]])

    def written(self, cells: Iterable[int]) -> int:
        return sum([self.digits[cell] for cell in cells])

    def marks(self, cells: Iterable[int], digits: int = ANY) -> tuple[Mark, ...]:
        return tuple(
            [Mark(cell, d) for cell in cells for d in DIGITS_IN[self.masks[cell] & digits]]
        )

    def all_but(self, cells: Cells, kept: Iterable[int]) -> tuple[Mark, ...]:
        pairs = zip(cells, kept, strict=True)
        return tuple(
            [Mark(cell, d) for cell, mask in pairs for d in DIGITS_IN[self.masks[cell] & ~mask]]
        )


@lru_cache(maxsize=8)
def _leftovers(rules: Ruleset) -> tuple[Leftover, ...]:
    """Each set of cells once, from the fewest houses that give it."""
    found: dict[frozenset[Cells], Leftover] = {}
    for one in leftovers(rules, _LARGEST_LEFTOVER):
        if one.size:
            found.setdefault(frozenset((one.inside, one.outside)), one)
    return tuple(found.values())


def names(cells: Iterable[int]) -> list[str]:
    return list(map(cell_name, cells))
