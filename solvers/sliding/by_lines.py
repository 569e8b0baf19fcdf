"""Solving as a person does, an outer row or column at a time. It is long, but quick and sure."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import heappop, heappush

from solvers.sliding.rules import BLANK, Board, neighbours, steps_between

_MOVES_A_STEP = 5  # Pushing a tile straight on takes the blank all the way round it.
_Places = tuple[int, ...]  # The cell of the blank, then those of the tiles being placed.


def cornered(board: Board, corner: int) -> tuple[Board, list[int]]:
    """The board with its goal's blank moved to `corner`, and the moves from that goal back."""
    goal = replace(board, tiles=board.goal)
    moves: list[int] = []
    for cell in (corner - corner % board.columns + goal.blank % board.columns, corner):
        moves += goal.moves_for_tap(goal.tiles[cell])
        goal = goal.tap(goal.tiles[cell])
    return replace(board, goal=goal.tiles), moves[::-1]


def solve_by_lines(board: Board) -> tuple[int, ...]:
    """Moves that solve `board`, which must be solvable."""
    board, last_moves = cornered(board, board.cells - 1)
    moves: list[int] = []
    fixed: set[int] = set()
    for cells in _stages(board.rows, board.columns):
        fixed -= set(cells)
        stage = _bring_home(board, cells, fixed)
        board = board.after(stage)
        moves += stage
        fixed |= set(cells)
    return _without_undoing(moves + last_moves)


def _stages(rows: int, columns: int) -> Iterator[Sequence[int]]:
    """The cells to fill, in turn. The last of a line can only be filled along with its mate."""
    top = left = 0
    while rows - top > 2 or columns - left > 2:
        first = top * columns + left
        if rows - top >= columns - left:
            line, top = range(first, (top + 1) * columns), top + 1
        else:
            line, left = range(first, rows * columns, columns), left + 1
        yield from ([cell] for cell in line[:-1])
        yield line[-2:]
    first = top * columns + left
    yield first, first + 1, first + columns


def _bring_home(board: Board, homes: Sequence[int], fixed: set[int]) -> list[int]:
    """A best-first search that sees only the blank and the tiles that belong in `homes`."""
    start = tuple(map(board.tiles.index, (BLANK, *(board.goal[home] for home in homes))))
    beside, seen = neighbours(board.rows, board.columns), {start}
    queue: list[tuple[int, _Places, tuple[int, ...]]] = [(0, start, ())]
    while True:
        _, places, path = heappop(queue)
        if places[1:] == tuple(homes):
            return tiles_along(board, path)
        for cell in beside[places[0]]:
            moved = (cell, *[places[0] if place == cell else place for place in places[1:]])
            if cell not in fixed and moved not in seen:
                seen.add(moved)
                estimate = len(path) + _effort(moved, homes, board.columns)
                heappush(queue, (estimate, moved, (*path, cell)))


def _effort(places: _Places, homes: Sequence[int], columns: int) -> int:
    steps = sum(steps_between(a, b, columns) for a, b in zip(places[1:], homes, strict=True))
    return _MOVES_A_STEP * steps + 2 * steps_between(places[0], places[-1], columns)


def tiles_along(board: Board, path: Sequence[int]) -> list[int]:
    """The moves that take the blank through the cells of `path`."""
    tiles, blank, moves = list(board.tiles), board.blank, []
    for cell in path:
        moves.append(tiles[cell])
        tiles[blank], blank = tiles[cell], cell
    return moves


def _without_undoing(moves: Sequence[int]) -> tuple[int, ...]:
    kept: list[int] = []
    for tile in moves:
        if kept[-1:] == [tile]:
            kept.pop()
        else:
            kept.append(tile)
    return tuple(kept)
