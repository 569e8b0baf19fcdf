"""Turning a board two ways to fit the pattern tables, whatever its shape and its goal."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, product
from typing import NamedTuple

import numpy as np

from solvers.jit import Ints
from solvers.sliding.by_lines import cornered
from solvers.sliding.partitions import Partition, upright
from solvers.sliding.rules import BLANK, Board, neighbours, steps_between
from solvers.sliding.tables import rank_of, weights_of


class View(NamedTuple):
    """Where each cell falls in the tables' drawing, and the tiles of each of its groups.

    Tables lead to a goal with the blank in a corner. For any other goal they lead `detour` moves
    past it, so that much comes off their estimate.
    """

    places: list[int]
    groups: list[list[int]]
    detour: int = 0

    def ranks(self, board: Board, sizes: Sequence[int]) -> list[int]:
        """Where each group's entry is, in all the tables laid end to end."""
        return [
            start + rank_of([self.places[board.tiles.index(tile)] for tile in group], board.cells)
            for start, group in zip(accumulate(sizes, initial=0), self.groups, strict=False)
        ]


class Plan(NamedTuple):
    """The two views, and the arrays that tell the kernel how a move changes their ranks."""

    views: list[View]
    arrays: tuple[Ints, Ints, Ints, Ints]


@lru_cache(maxsize=16)
def plan_for(goal: Board, partition: Partition | None) -> Plan:
    """Without a partition, each tile is a group of its own."""
    alone = View(list(range(goal.cells)), [[tile] for tile in goal.tiles])
    views = _nearest_views(goal, partition) if partition else [alone, alone]
    return Plan(views, (_exits(goal, views), *_rank_changes(goal.cells, views)))


def _nearest_views(board: Board, partition: Partition) -> list[View]:
    """The two ways of turning the board whose corner is nearest to the blank's home."""
    home, last = board.goal.index(BLANK), board.cells - 1
    nearest = sorted(
        turnings(board), key=lambda places: steps_between(places.index(last), home, board.columns)
    )
    views = []
    for places in nearest[:2]:
        aim, detour = cornered(board, places.index(last))
        groups = [[aim.goal[places.index(place)] for place in group] for group in partition.groups]
        views.append(View(places, groups, len(detour)))
    return views


def turnings(board: Board) -> Iterator[list[int]]:
    places = np.arange(board.cells).reshape(upright(board))
    for turned, down, across in product((places, places.T), (1, -1), (1, -1)):
        if turned.shape == (board.rows, board.columns):
            yield turned[::down, ::across].ravel().tolist()


def _exits(board: Board, views: Sequence[View]) -> Ints:
    alone = all(len(group) == 1 for group in views[0].groups)
    most_skipped = 0 if alone else upright(board)[1] - 1
    exits = np.full((board.cells, 4, 2, 2 + most_skipped), -1, np.int64)
    for blank, cells in enumerate(neighbours(board.rows, board.columns)):
        for (side, cell), (index, view) in product(enumerate(cells), enumerate(views)):
            start, end = view.places[cell], view.places[blank]
            skipped = [*map(view.places.index, range(min(start, end) + 1, max(start, end)))]
            padded = (skipped + [blank] * most_skipped)[:most_skipped]
            exits[blank, side, index] = cell, end - start, *padded
    return exits


def _rank_changes(cells: int, views: Sequence[View]) -> tuple[Ints, Ints, Ints]:
    """By view and tile: its group, its weight, and what skipping each other tile adds."""
    groups, weights = np.zeros((2, 2, cells), np.int64)
    passing = np.zeros((2, cells, cells), np.int64)
    for index, view in enumerate(views):
        for number, group in enumerate(view.groups, index * len(view.groups)):
            shares = weights_of(cells, len(group))
            for order, (tile, weight) in enumerate(zip(group, shares, strict=True)):
                groups[index, tile], weights[index, tile] = number, weight
                passing[index, tile, group] = [-weight] * order + [0] + shares[order + 1 :]
    return groups, weights, passing
