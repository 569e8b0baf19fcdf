"""Raising the lower bound, pass by pass, until a pass finds a way of that length."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, product
from typing import NamedTuple

import numpy as np

from solvers.jit import Ints
from solvers.sliding.by_lines import cornered, tiles_along
from solvers.sliding.partitions import Partition, upright
from solvers.sliding.proof_kernel import (
    BLANK_AT,
    ESTIMATE,
    EXHAUSTED,
    FOUND,
    FRAME,
    deepen,
)
from solvers.sliding.record import Record
from solvers.sliding.rules import BLANK, Board, neighbours, steps_between
from solvers.sliding.table_kernel import Bytes
from solvers.sliding.tables import rank_of, steps_home, weights_of

_BOARDS_A_SLICE = 60_000


class _View(NamedTuple):
    """Where each cell falls in the tables' drawing, and the tiles of each of its groups.

    Tables lead to a goal with the blank in a corner. For any other goal they lead `detour` moves
    past it, so that much comes off their estimate.
    """

    places: list[int]
    groups: list[list[int]]
    detour: int = 0


class Proof:
    """A search of one board. Without a partition, it goes by the Manhattan distance alone."""

    def __init__(self, board: Board, source: tuple[Partition, Bytes] | None) -> None:
        partition, self._tables = source or (None, steps_home(board.rows, board.columns))
        sizes = partition.sizes if partition else [board.cells] * board.cells
        views, self._layout = _plan(replace(board, tiles=board.goal), partition)
        self._board = board
        self._ranks = np.array([_ranks(board, view, sizes) for view in views], np.int64)
        self._estimates = [
            sum(int(self._tables[r]) for r, g in zip(ranks, view.groups, strict=True) if any(g))
            - view.detour
            for ranks, view in zip(self._ranks, views, strict=True)
        ]

    def slices(self, record: Record) -> Iterator[None]:
        record.raise_bound(max(self._estimates))
        while not record.settled:
            yield from self._pass(record)

    def _pass(self, record: Record) -> Iterator[None]:
        board, limit = self._board, record.bound
        frames = np.zeros((limit + 2, 4, FRAME), np.int64)
        trail = np.zeros((limit + 2, 2), np.int64)
        frames[0, 0, ESTIMATE:], trail[:2, BLANK_AT] = self._estimates, board.blank
        goal, tiles = np.array([board.goal, board.tiles], np.int64)
        arrays = self._tables, *self._layout, goal, tiles, self._ranks.flatten(), frames, trail
        depth = 1
        while True:
            outcome, depth = deepen(*arrays, depth, limit, _BOARDS_A_SLICE)
            if outcome == FOUND:
                return record.offer(tiles_along(board, trail[2 : depth + 1, BLANK_AT].tolist()))
            if outcome == EXHAUSTED:  # All the ways home have the same parity.
                return record.raise_bound(limit + 2)
            yield


@lru_cache(maxsize=16)
def _plan(
    goal: Board, partition: Partition | None
) -> tuple[list[_View], tuple[Ints, Ints, Ints, Ints]]:
    """The views and the kernel's arrays, which are the same for all boards with this goal."""
    alone = _View(list(range(goal.cells)), [[tile] for tile in goal.tiles])
    views = _nearest_views(goal, partition) if partition else [alone, alone]
    return views, (_exits(goal, views), *_rank_changes(goal.cells, views))


def _nearest_views(board: Board, partition: Partition) -> list[_View]:
    """The two ways of turning the board whose corner is nearest to the blank's home."""
    home, last = board.goal.index(BLANK), board.cells - 1
    turnings = sorted(
        _turnings(board), key=lambda places: steps_between(places.index(last), home, board.columns)
    )
    views = []
    for places in turnings[:2]:
        aim, detour = cornered(board, places.index(last))
        groups = [[aim.goal[places.index(place)] for place in group] for group in partition.groups]
        views.append(_View(places, groups, len(detour)))
    return views


def _turnings(board: Board) -> Iterator[list[int]]:
    places = np.arange(board.cells).reshape(upright(board))
    for turned, down, across in product((places, places.T), (1, -1), (1, -1)):
        if turned.shape == (board.rows, board.columns):
            yield turned[::down, ::across].ravel().tolist()


def _ranks(board: Board, view: _View, sizes: Sequence[int]) -> list[int]:
    """Where each group's entry is, in all the tables laid end to end."""
    return [
        start + rank_of([view.places[board.tiles.index(tile)] for tile in group], board.cells)
        for start, group in zip(accumulate(sizes, initial=0), view.groups, strict=False)
    ]


def _exits(board: Board, views: Sequence[_View]) -> Ints:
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


def _rank_changes(cells: int, views: Sequence[_View]) -> tuple[Ints, Ints, Ints]:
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
