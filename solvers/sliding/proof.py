"""Raising the lower bound, pass by pass, until a pass finds a way of that length."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from solvers.sliding.by_lines import tiles_along
from solvers.sliding.partitions import Partition
from solvers.sliding.proof_kernel import BLANK_AT, ESTIMATE, EXHAUSTED, FOUND, FRAME, deepen
from solvers.sliding.record import Record
from solvers.sliding.rules import Board
from solvers.sliding.table_kernel import Bytes
from solvers.sliding.tables import steps_home
from solvers.sliding.views import plan_for

_BOARDS_A_SLICE = 60_000


class Proof:
    """A search of one board. Without a partition, it goes by the Manhattan distance alone."""

    def __init__(self, board: Board, source: tuple[Partition, Bytes] | None) -> None:
        partition, self._tables = source or (None, steps_home(board.rows, board.columns))
        sizes = partition.sizes if partition else [board.cells] * board.cells
        views, self._layout = plan_for(replace(board, tiles=board.goal), partition)
        self._board = board
        self._ranks = np.array([view.ranks(board, sizes) for view in views], np.int64)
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
