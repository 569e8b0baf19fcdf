"""A board and its goal, the moves that change it, and whether it can be solved.

Cells are numbered row by row from 0. A move is the number of the one tile that slides.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations
from typing import NamedTuple, Self

from solvers.errors import IllegalError, LimitError, NotationError
from solvers.text import counted

BLANK = 0
SIDES = range(2, 9)
MOST_CELLS_PROVEN = 16  # Past this, a proof of the fewest moves is usually out of reach.


def check_size(rows: int, columns: int) -> None:
    if rows not in SIDES or columns not in SIDES:
        raise LimitError(f"That board is {rows}×{columns}. I take boards from 2×2 to 8×8.")


def blank_last(cells: int) -> tuple[int, ...]:
    return (*range(1, cells), BLANK)


def blank_first(cells: int) -> tuple[int, ...]:
    return tuple(range(cells))


@cache
def neighbours(rows: int, columns: int) -> tuple[tuple[int, ...], ...]:
    cells = range(rows * columns)
    return tuple(tuple(b for b in cells if steps_between(a, b, columns) == 1) for a in cells)


def steps_between(cell: int, other: int, columns: int) -> int:
    return abs(cell // columns - other // columns) + abs(cell % columns - other % columns)


class Obstacle(NamedTuple):
    """Why a board cannot be solved, and two tiles to lift out and swap so that it can."""

    reason: str
    swap: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Board:
    """Tiles row by row, with 0 for the blank. Unless given, the goal has the blank last."""

    rows: int
    columns: int
    tiles: tuple[int, ...]
    goal: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        check_size(self.rows, self.columns)
        object.__setattr__(self, "tiles", tuple(self.tiles))
        object.__setattr__(self, "goal", tuple(self.goal) or blank_last(self.cells))
        for name, tiles in (("board", self.tiles), ("goal", self.goal)):
            if sorted(tiles) != list(range(self.cells)):
                raise NotationError(self._fault(name, tiles))

    @classmethod
    def ordered(cls, rows: int = 4, columns: int = 4) -> Self:
        check_size(rows, columns)
        return cls(rows, columns, blank_last(rows * columns))

    def __str__(self) -> str:
        tiles = self._spelled(self.tiles)
        if self.goal == blank_last(self.cells):
            return tiles
        if self.goal == blank_first(self.cells):
            return f"{tiles} blank first"
        return f"{tiles} goal {self._spelled(self.goal)}"

    @property
    def cells(self) -> int:
        return self.rows * self.columns

    @property
    def blank(self) -> int:
        return self.tiles.index(BLANK)

    @property
    def grid(self) -> tuple[tuple[int, ...], ...]:
        return self._in_rows(self.tiles)

    @property
    def solved(self) -> bool:
        return self.tiles == self.goal

    @property
    def homes(self) -> list[int]:
        """The cell where each tile belongs, by its number."""
        return sorted(range(self.cells), key=self.goal.__getitem__)

    @property
    def solvable(self) -> bool:
        return self._swaps_needed() % 2 == self._blank_steps() % 2

    def moves_for_tap(self, tile: int) -> tuple[int, ...]:
        """The tiles that a tap pushes, nearest the blank first: none if it is out of line."""
        if tile not in self.tiles:
            return ()
        cell, blank = self.tiles.index(tile), self.blank
        if cell // self.columns == blank // self.columns:
            stride = 1
        elif cell % self.columns == blank % self.columns:
            stride = self.columns
        else:
            return ()
        step = stride if cell > blank else -stride
        return tuple(self.tiles[pushed] for pushed in range(blank + step, cell + step, step))

    def tap(self, tile: int) -> Self:
        return self.after(self.moves_for_tap(tile))

    def after(self, moves: Iterable[int]) -> Self:
        """The board once these tiles have slid. Raises `IllegalError` at one that cannot."""
        tiles, blank = list(self.tiles), self.blank
        beside = neighbours(self.rows, self.columns)
        for number, tile in enumerate(moves, 1):
            cell = next((cell for cell in beside[blank] if tiles[cell] == tile), None)
            if cell is None:
                why = "is not next to the blank" if 0 < tile < self.cells else "does not exist"
                raise IllegalError(f"At move {number}, tile {tile} {why}.")
            tiles[blank], tiles[cell], blank = tile, BLANK, cell
        return replace(self, tiles=tuple(tiles))

    def check(self, moves: Iterable[int]) -> None:
        """Raise `IllegalError` unless these moves end at the goal."""
        end = self.after(moves)
        if astray := sum(BLANK != a != b for a, b in zip(end.tiles, end.goal, strict=True)):
            raise IllegalError(f"Those moves leave {counted(astray, 'tile')} out of place.")

    def swapped(self, tile: int, other: int) -> Self:
        trade = {tile: other, other: tile}
        return replace(self, tiles=tuple(trade.get(each, each) for each in self.tiles))

    def obstacle(self) -> Obstacle | None:
        if self.solvable:
            return None
        swaps, steps = self._swaps_needed(), self._blank_steps()
        blank = f"is {counted(steps, 'step')} from its place" if steps else "is in its place"
        parity = "even", "odd"
        return Obstacle(
            f"Each move swaps the blank with a tile. The blank {blank}, so it can only end there "
            f"after an {parity[steps % 2]} number of moves. But putting this board in order takes "
            f"an {parity[swaps % 2]} number of swaps ({swaps} at the fewest).",
            self._mending_swap(),
        )

    def _swaps_needed(self) -> int:
        homes, tiles, swaps = self.homes, list(self.tiles), 0
        for cell in range(self.cells):
            while (home := homes[tiles[cell]]) != cell:
                tiles[cell], tiles[home] = tiles[home], tiles[cell]
                swaps += 1
        return swaps

    def _blank_steps(self) -> int:
        return steps_between(self.blank, self.goal.index(BLANK), self.columns)

    def _mending_swap(self) -> tuple[int, int]:
        """Any two tiles would do. These two gain the most, so they are the likeliest slip."""
        homes, place = self.homes, {tile: cell for cell, tile in enumerate(self.tiles)}

        def loss(tile: int, other: int) -> int:
            now, then = (steps_between(place[t], homes[tile], self.columns) for t in (tile, other))
            return then - now

        pairs = [*combinations(range(1, self.cells), 2)][::-1]
        return min(pairs, key=lambda pair: loss(*pair) + loss(*pair[::-1]))

    def _in_rows(self, tiles: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
        return tuple(tiles[at : at + self.columns] for at in range(0, self.cells, self.columns))

    def _spelled(self, tiles: tuple[int, ...]) -> str:
        return " / ".join(" ".join(map(str, row)) for row in self._in_rows(tiles))

    def _fault(self, name: str, tiles: Sequence[int]) -> str:
        size = f"{self.rows}×{self.columns} {name}"
        if len(tiles) != self.cells:
            return f"I count {counted(len(tiles), 'cell')}, but a {size} has {self.cells}."
        counts = Counter(tiles)
        faults = (
            _named([t for t in range(self.cells) if t not in counts], "missing"),
            _named([t for t in sorted(counts) if counts[t] > 1], "repeated"),
            _named([t for t in sorted(counts) if t not in range(self.cells)], "out of range"),
        )
        return (
            f"In that {size}, {'; '.join(filter(None, faults))}. "
            f"It needs each tile from 1 to {self.cells - 1} once, and one blank."
        )


def _named(tiles: Sequence[int], fault: str) -> str:
    names = [str(tile) if tile else "the blank" for tile in tiles]
    if len(names) > 5:
        names[4:] = [f"{len(names) - 4} more"]
    if len(names) > 1:
        return f"{', '.join(names[:-1])} and {names[-1]} are {fault}"
    return f"{names[0]} is {fault}" if names else ""


@dataclass(frozen=True, slots=True)
class Solution:
    """The shortest way found, and `lower_bound`, a number of moves that no way can beat.

    `lacked_tables` says that the search went ahead without tables that were yet to be built.
    """

    board: Board
    moves: tuple[int, ...] = ()
    lower_bound: int = 0
    obstacle: Obstacle | None = None
    lacked_tables: bool = False

    @property
    def solvable(self) -> bool:
        return self.obstacle is None

    @property
    def optimal(self) -> bool:
        return self.solvable and len(self.moves) == self.lower_bound
