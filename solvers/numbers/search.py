"""Driving the kernels in slices: one tile, then two, and so on, until the target is reached."""

from collections.abc import Iterator
from functools import cache, reduce

import numpy as np

from solvers.jit import load_kernels
from solvers.numbers import search_kernel as backwards
from solvers.numbers import table_kernel as tables
from solvers.numbers.arithmetic_kernel import LIMIT
from solvers.numbers.rules import Operator, Puzzle, Term, combined
from solvers.numbers.targets import targets_reached
from solvers.numbers.tile_sets import mask_of

__all__ = ["LIMIT", "Search", "load", "targets_reached"]

_OPERATORS: tuple[Operator, ...] = ("+", "*", "-", "-", "/", "/")  # In the order of the moves.
_MOST_TILES_TABLED = 6  # Ten tiles then need about 100 MB; one more would need gigabytes.
_WORTH_TABLING = (0, 1, 1, 2, 3, 3, 4, 5, 6, 7, 8)  # Tiles, by the size of the working sought.
_FIRST_ROOM = 8192  # Enough for most deals of six tiles.
_VALUES_A_SLICE = 10_000
_CHOICES_A_SLICE = 100_000
_UNSEARCHED = -1


@cache
def load() -> None:
    def exercise() -> None:
        search = Search(Puzzle((1, 2, 3, 4), 36))
        list(search.slices())
        search.best_term()
        targets_reached((1, 2, 3), 3, range(1, 10))

    load_kernels(__package__, exercise)


class Search:
    """One puzzle's search, which has an answer to give at any moment."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._tiles, self._target = sorted(puzzle.tiles), puzzle.target
        self._required = mask_of(puzzle.required, self._tiles)
        self._values = np.empty(_FIRST_ROOM, np.int64)
        self._efforts = np.empty(_FIRST_ROOM, np.int16)
        self._values[: len(self._tiles)], self._efforts[: len(self._tiles)] = self._tiles, 0
        self._sets = tables.describe_sets(self._values[: len(self._tiles)])
        self._tabled, self._end = 1, len(self._tiles)

        # Until something better is found, the answer is the sum of these.
        self._first = puzzle.required or (min(self._tiles, key=lambda t: abs(t - self._target)),)
        total = sum(self._first)
        score = abs(total - self._target), len(self._first), LIMIT, total, _UNSEARCHED
        self._best = np.array(score, np.int64)
        self._stack = np.zeros(backwards.STACK_SHAPE, np.int64)
        self._trail = np.zeros(backwards.STACK_SHAPE, np.int64)

    @property
    def value(self) -> int:
        return int(self._best.item(backwards.VALUE))

    def slices(self) -> Iterator[int]:
        """Search, pausing every few milliseconds with the number of tiles being tried."""
        for size in range(max(2, len(self._first)), len(self._tiles) + 1):
            if self.value == self._target and size > len(self._first):
                return
            while self._tabled < min(_WORTH_TABLING[size], _MOST_TILES_TABLED):
                yield from self._table_one_more_tile(size)
            yield from self._try_workings(size)

    def values_by_set(self) -> dict[int, set[int]]:
        """What each canonical set of tiles makes, other than the set of them all."""
        while self._tabled < len(self._tiles) - 1:
            list(self._table_one_more_tile(0))
        return {
            mask: set(self._values[facts[tables.START] : facts[tables.END]].tolist())
            for mask, facts in enumerate(self._sets.tolist())
            if facts[tables.CANONICAL] == mask
        }

    def _table_one_more_tile(self, size: int) -> Iterator[int]:
        self._tabled += 1
        room = self._end + tables.room_for_size(self._sets, self._tabled)
        if room > len(self._values):
            self._make_room(room)
        table, after = (self._sets, self._values, self._efforts, self._tabled), 0
        while True:
            after, self._end = tables.fill_tables(
                *table, after, self._end, bool(self._required), _VALUES_A_SLICE
            )
            if not after:
                return
            yield size

    def _make_room(self, room: int) -> None:
        """Room that is never written to costs no memory."""
        values, efforts = np.empty(room, np.int64), np.empty(room, np.int16)
        values[: self._end] = self._values[: self._end]
        efforts[: self._end] = self._efforts[: self._end]
        self._values, self._efforts = values, efforts

    def _try_workings(self, size: int) -> Iterator[int]:
        table = self._sets, self._values, self._efforts, self._tabled
        question = self._target, size, self._required
        stack, depth = self._stack, backwards.FRESH
        while True:
            depth = backwards.search_slice(
                *table, *question, stack, depth, self._best, self._trail, _CHOICES_A_SLICE
            )
            if depth == backwards.DONE:
                return
            yield size

    def best_term(self) -> Term:
        depth = self._best.item(backwards.DEPTH)
        if depth == _UNSEARCHED:
            terms: list[Term] = [*self._first]
            return reduce(lambda total, tile: combined(total, "+", tile), terms)
        *choices, last = self._trail[: depth + 1].tolist()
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
