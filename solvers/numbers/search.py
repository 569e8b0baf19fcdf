"""Driving the kernels in slices: one tile, then two, and so on, until the target is reached."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from solvers.jit import load_kernels
from solvers.numbers import search_kernel as backwards
from solvers.numbers import table_kernel as tables
from solvers.numbers.arithmetic_kernel import LIMIT
from solvers.numbers.rules import Operator, Puzzle, Term, combined

__all__ = ["LIMIT", "Search", "load"]

_OPERATORS: tuple[Operator, ...] = ("+", "*", "-", "-", "/", "/")  # In the order of the moves.
_MOST_TILES_TABLED = 6  # Ten tiles then need about 100 MB; one more would need gigabytes.
_VALUES_A_SLICE = 10_000
_CHOICES_A_SLICE = 100_000


@cache
def load() -> None:
    def exercise() -> None:
        search = Search(Puzzle((1, 2, 3, 4), 36))
        list(search.slices())
        search.best_term()

    load_kernels(__package__, exercise)


class Search:
    """One puzzle's search, which has an answer to give at any moment."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._tiles, self._target = sorted(puzzle.tiles), puzzle.target
        self._values = np.array(self._tiles, np.int64)
        self._efforts = np.zeros(len(self._tiles), np.int16)
        self._sets = tables.describe_sets(self._values)
        self._tabled, self._end = 1, len(self._tiles)

        nearest = min(self._tiles, key=lambda tile: abs(tile - self._target))
        self._best = np.array([abs(nearest - self._target), 1, 0, nearest, 0], np.int64)
        self._trail = np.zeros(backwards.STACK_SHAPE, np.int64)
        place = self._tiles.index(nearest)
        self._trail[0, backwards.WHOLE], self._trail[0, backwards.PLACE] = 1 << place, place

    @property
    def value(self) -> int:
        return int(self._best[backwards.VALUE])

    def slices(self) -> Iterator[int]:
        """Search, pausing every few milliseconds with the number of tiles being tried."""
        for size in range(2, len(self._tiles) + 1):
            if self.value == self._target:
                return
            if self._tabled < min(max(size // 2, size - 2), _MOST_TILES_TABLED):
                yield from self._table_one_more_tile(size)
            yield from self._try_workings(size)

    def _table_one_more_tile(self, size: int) -> Iterator[int]:
        self._tabled += 1
        # Room that is never written to costs no memory.
        room = self._end + tables.room_for_size(self._sets, self._tabled)
        values, efforts = np.empty(room, np.int64), np.empty(room, np.int16)
        values[: self._end] = self._values[: self._end]
        efforts[: self._end] = self._efforts[: self._end]
        self._values, self._efforts, after = values, efforts, 0
        while True:
            after, self._end = tables.fill_tables(
                self._sets, values, efforts, self._tabled, after, self._end, _VALUES_A_SLICE
            )
            if not after:
                return
            yield size

    def _try_workings(self, size: int) -> Iterator[int]:
        question = self._sets, self._values, self._efforts, self._tabled, self._target, size
        stack, depth = np.zeros(backwards.STACK_SHAPE, np.int64), backwards.FRESH
        while True:
            depth = backwards.search_slice(
                *question, stack, depth, self._best, self._trail, _CHOICES_A_SLICE
            )
            if depth == backwards.DONE:
                return
            yield size

    def best_term(self) -> Term:
        *choices, last = self._trail[: self._best[backwards.DEPTH] + 1].tolist()
        term = self._tabled_term(last[backwards.WHOLE], last[backwards.PLACE])
        for choice in reversed(choices):
            side = self._tabled_term(choice[backwards.PART], choice[backwards.PLACE])
            term = combined(term, _OPERATORS[choice[backwards.MOVE]], side)
        return term

    def _tabled_term(self, whole: int, place: int) -> Term:
        if whole.bit_count() == 1:
            return self._tiles[place]
        part, i, move, rest, j = tables.origin_of(
            self._sets, self._values, self._efforts, whole, place
        )
        return combined(self._tabled_term(rest, j), _OPERATORS[move], self._tabled_term(part, i))
