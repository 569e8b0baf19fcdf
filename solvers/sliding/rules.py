"""A board and its goal, the moves that change it, and whether it can be solved.

Cells are numbered row by row from 0. A move is the number of the one tile that slides.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations
from typing import NamedTuple, Self

from solvers.errors import IllegalError, LimitError, NotationError
from solvers.wording import joined, plural, say, sentences

BLANK = 0
SIDES = range(2, 9)
MOST_CELLS_PROVEN = 16  # Past this, a proof of the fewest moves is usually out of reach.


def check_size(rows: int, columns: int) -> None:
    if rows not in SIDES or columns not in SIDES:
        raise LimitError(
            say(
                "That board is {rows}×{columns}. I take boards from 2×2 to 8×8.",
                rows=rows,
                columns=columns,
            )
        )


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
        for tiles, is_goal in (self.tiles, False), (self.goal, True):
            if sorted(tiles) != list(range(self.cells)):
                raise NotationError(self._fault(tiles, is_goal=is_goal))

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
                raise IllegalError(_cannot_slide(number, tile, exists=0 < tile < self.cells))
            tiles[blank], tiles[cell], blank = tile, BLANK, cell
        return replace(self, tiles=tuple(tiles))

    def check(self, moves: Iterable[int]) -> None:
        """Raise `IllegalError` unless these moves end at the goal."""
        end = self.after(moves)
        if astray := sum(BLANK != a != b for a, b in zip(end.tiles, end.goal, strict=True)):
            raise IllegalError(
                plural(
                    "Those moves leave {n} tile out of place.",
                    "Those moves leave {n} tiles out of place.",
                    astray,
                )
            )

    def swapped(self, tile: int, other: int) -> Self:
        trade = {tile: other, other: tile}
        return replace(self, tiles=tuple(trade.get(each, each) for each in self.tiles))

    def obstacle(self) -> Obstacle | None:
        if self.solvable:
            return None
        swaps, steps = self._swaps_needed(), self._blank_steps()
        return Obstacle(
            sentences(
                say("Each move swaps the blank with a tile."),
                _blank_parity(steps),
                _swap_parity(swaps),
            ),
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

    def _fault(self, tiles: Sequence[int], *, is_goal: bool) -> str:
        size = f"{self.rows}×{self.columns}"
        # Translators: This and “{size} goal” fill {board}. A goal is the board as it should end.
        board = say("{size} board", size=size)
        board = say("{size} goal", size=size) if is_goal else board
        if len(tiles) != self.cells:
            return plural(
                "I count {n} cell, but a {board} has {cells}.",
                "I count {n} cells, but a {board} has {cells}.",
                len(tiles),
                board=board,
                cells=self.cells,
            )
        # Translators: {faults} is such as “3 is missing; 4 and 5 are repeated”.
        return say(
            "In that {board}, {faults}. It needs each tile from 1 to {last} once, and one blank.",
            board=board,
            faults=joined("; ", _faults(Counter(tiles), range(self.cells))),
            last=self.cells - 1,
        )


def _cannot_slide(move: int, tile: int, *, exists: bool) -> str:
    if exists:
        return say("At move {move}, tile {tile} is not next to the blank.", move=move, tile=tile)
    return say("At move {move}, tile {tile} does not exist.", move=move, tile=tile)


def _blank_parity(steps: int) -> str:
    if not steps:
        return say(
            "The blank is in its place, so it can only end there after an even number of moves."
        )
    if steps % 2:
        return plural(
            "The blank is {n} step from its place, so it can only end there after an odd number "
            "of moves.",
            "The blank is {n} steps from its place, so it can only end there after an odd number "
            "of moves.",
            steps,
        )
    return plural(
        "The blank is {n} step from its place, so it can only end there after an even number of "
        "moves.",
        "The blank is {n} steps from its place, so it can only end there after an even number of "
        "moves.",
        steps,
    )


def _swap_parity(swaps: int) -> str:
    if swaps % 2:
        return say(
            "But putting this board in order takes an odd number of swaps ({count} at the fewest).",
            count=swaps,
        )
    return say(
        "But putting this board in order takes an even number of swaps ({count} at the fewest).",
        count=swaps,
    )


def _faults(counts: Counter[int], wanted: range) -> Iterator[str]:
    if tiles := _named(tile for tile in wanted if tile not in counts):
        yield plural("{tiles:and} is missing", "{tiles:and} are missing", len(tiles), tiles=tiles)
    if tiles := _named(tile for tile in sorted(counts) if counts[tile] > 1):
        yield plural("{tiles:and} is repeated", "{tiles:and} are repeated", len(tiles), tiles=tiles)
    if tiles := _named(tile for tile in sorted(counts) if tile not in wanted):
        yield plural(
            "{tiles:and} is out of range", "{tiles:and} are out of range", len(tiles), tiles=tiles
        )


def _named(tiles: Iterable[int]) -> list[str]:
    # Translators: A sliding puzzle's empty cell, in a list of tiles.
    names = [str(tile) if tile else say("the blank") for tile in tiles]
    if len(names) > 5:
        names[4:] = [say("{n} more", n=len(names) - 4)]
    return names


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
