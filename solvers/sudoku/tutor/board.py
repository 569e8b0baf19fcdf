"""A position, indexed for finding patterns, and what a technique reports of one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from solvers.errors import LimitError
from solvers.sudoku.rules import CELLS, SIDE, Grid
from solvers.sudoku.steps import Link, Mark, Position
from solvers.sudoku.tutor.geometry import (
    ALL_UNITS,
    DIGITS,
    DIGITS_IN,
    PEERS,
    UNITS_AT,
    Unit,
    area_of,
    bit,
    cells_in,
    union,
)
from solvers.wording import say

Marks = tuple[Mark, ...]
ANY_DIGIT = (1 << SIDE) - 1


@dataclass(frozen=True, slots=True)
class Finding:
    """The parts of a `Step` that depend on the position. `extra` adds tenths to the rating."""

    text: Callable[[], str]  # Grading a puzzle never needs the words.
    nudge: str
    place: Marks = ()
    remove: Marks = ()
    units: tuple[Unit, ...] = ()
    cells: tuple[int, ...] = ()
    pattern: Marks = ()
    opposed: Marks = ()
    links: tuple[Link, ...] = ()
    extra: int = 0
    nudged: tuple[Unit, ...] = ()
    sets: tuple[int, ...] = ()  # Their areas.


def easiest_first(findings: Iterable[Finding]) -> list[Finding]:
    """Of two that are equally hard, the one that removes more comes first."""
    return sorted(findings, key=lambda finding: (finding.extra, -len(finding.remove)))


def position_of(grid: Grid) -> Position:
    """The grid with plain pencil marks: in each empty cell, the digits that it does not see."""
    if grid.side != SIDE:
        raise LimitError(
            say("I can only teach a 9×9 Sudoku, and this one is {side}×{side}.", side=grid.side)
        )
    cells = grid.cells
    used = {u.name: union(bit(cells[c]) for c in u.cells if cells[c]) for u in ALL_UNITS}
    masks = (
        0 if digit else ANY_DIGIT & ~union(used[unit.name] for unit in units)
        for digit, units in zip(cells, UNITS_AT, strict=True)
    )
    return Position(grid, tuple(masks))


class Board:
    """`masks[cell]` holds a cell's candidates, and `places[digit]` is the area open to a digit."""

    def __init__(self, position: Position, places: dict[int, int] | None = None) -> None:
        self.position = position
        self.digits = position.grid.cells
        self.masks = masks = position.masks
        self.places = places or {
            digit: area_of(cell for cell in range(CELLS) if masks[cell] >> digit - 1 & 1)
            for digit in DIGITS
        }

    def after(self, place: Marks, remove: Marks) -> "Board":
        grid, masks, places = self.position.grid, list(self.masks), dict(self.places)
        for mark in place:
            grid = grid.with_digit(*mark)
            remove += (mark, *self.rivals(mark))
        for cell, digit in remove:
            masks[cell] &= ~bit(digit)
            places[digit] &= ~(1 << cell)
        return Board(Position(grid, tuple(masks)), places)

    @cached_property
    def empty(self) -> int:
        return union(self.places.values())

    @cached_property
    def pairs(self) -> list[int]:
        """The cells with two candidates."""
        return [cell for cell, mask in enumerate(self.masks) if mask.bit_count() == 2]

    @cached_property
    def unit_masks(self) -> list[tuple[Unit, tuple[int, ...]]]:
        return [(unit, tuple([self.masks[cell] for cell in unit.cells])) for unit in ALL_UNITS]

    def marks(self, area: int, mask: int = ANY_DIGIT) -> Marks:
        """The candidates in `area` whose digits are in `mask`."""
        masks = self.masks
        return tuple(Mark(c, digit) for c in cells_in(area) for digit in DIGITS_IN[masks[c] & mask])

    def marks_of(self, digit: int, area: int) -> Marks:
        area &= self.places[digit]
        return tuple(Mark(cell, digit) for cell in cells_in(area)) if area else ()

    def rivals(self, mark: Mark) -> Marks:
        """The candidates that are false if `mark` is true."""
        cell, digit = mark
        return self.marks(1 << cell, ~bit(digit)) + self.marks_of(digit, PEERS[cell])

    def holding(self, digit: int) -> list[int]:
        """The cells in which `digit` is written."""
        return [cell for cell, written in enumerate(self.digits) if written == digit]
