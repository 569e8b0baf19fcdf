"""A lower bound on the moves that a board needs, without a search."""

from bisect import bisect_left
from collections.abc import Sequence

from solvers.sliding.rules import BLANK, Board


def lower_bound(board: Board) -> int:
    """Each tile's steps from home, and two more for each that must leave a line to let others by.

    This is the Manhattan distance with linear conflicts (Hansson, Mayer and Yung).
    """
    homes, steps = board.homes, 0
    rows: list[list[int]] = [[] for _ in range(board.rows)]
    columns: list[list[int]] = [[] for _ in range(board.columns)]
    for cell, tile in enumerate(board.tiles):
        if tile != BLANK:
            row, column = divmod(cell, board.columns)
            home_row, home_column = divmod(homes[tile], board.columns)
            steps += abs(row - home_row) + abs(column - home_column)
            if row == home_row:
                rows[row].append(home_column)
            if column == home_column:
                columns[column].append(home_row)
    return steps + 2 * sum(len(line) - _most_in_order(line) for line in rows + columns)


def _most_in_order(line: Sequence[int]) -> int:
    least_ends: list[int] = []
    for home in line:
        length = bisect_left(least_ends, home)
        least_ends[length : length + 1] = [home]
    return len(least_ends)
