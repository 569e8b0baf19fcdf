"""Laying out the kernels' arrays, driving them in slices, and reading their answer."""

import sys
from bisect import bisect_left
from collections.abc import Collection, Iterator
from functools import cache, reduce
from typing import cast

import numpy as np

from solvers.jit import Ints, load_kernels
from solvers.numbers import schedule_kernel as schedule
from solvers.numbers import search_kernel as backwards
from solvers.numbers import table_kernel as tables
from solvers.numbers.arithmetic_kernel import LIMIT
from solvers.numbers.origin_kernel import working_of
from solvers.numbers.rules import Operator, Puzzle
from solvers.numbers.targets import targets_reached
from solvers.numbers.terms import Operation, Term, combined
from solvers.numbers.tile_sets import mask_of

__all__ = ["LIMIT", "Search", "interpret", "load", "targets_reached"]

_OPERATORS: tuple[Operator, ...] = ("+", "*", "-", "-", "/", "/")  # In the order of the moves.
# Tiles, by the size of the working sought. With ten, six take 100 MB, and seven gigabytes.
_WORTH_TABLING = np.array((0, 0, 2, 2, 2, 3, 3, 4, 5, 6, 6))
_FIRST_ROOM = 8192  # Enough for most deals of six tiles.
_GROWTH = 16  # Room that is never written to costs no memory.
_WORK_A_SLICE = 100_000
_UNSEARCHED = -1


@cache
def load() -> None:
    def exercise() -> None:
        search = Search(Puzzle((1, 2, 3, 4), 36))
        list(search.slices())
        search.best_term()
        targets_reached((1, 2, 3), 3, range(1, 10))

    if hasattr(schedule.search_slice, "py_func"):  # Else they are interpreted.
        load_kernels(__package__, exercise)


def interpret() -> None:
    """Put each kernel's Python source in its place, wherever it is named."""
    np.seterr(over="ignore")  # Hashing overflows on purpose.
    for name, module in list(sys.modules.items()):
        if name.startswith(f"{__package__}."):
            names = vars(module)
            names |= {key: it.py_func for key, it in names.items() if hasattr(it, "py_func")}


class Search:
    """One puzzle's search, which has an answer to give at any moment."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._tiles, self._target = sorted(puzzle.tiles), puzzle.target
        self._required = mask_of(puzzle.required, self._tiles)
        self._values = np.empty(_FIRST_ROOM, np.int64)
        self._efforts = np.empty(_FIRST_ROOM, np.int16)
        self._sets = tables.describe_sets(np.array(self._tiles), self._values, self._efforts)

        # Until something better is found, the answer is the sum of these.
        self._first = puzzle.required or (min(self._tiles, key=lambda t: abs(t - self._target)),)
        total, size = sum(self._first), len(self._first)
        self._best = np.array((abs(total - self._target), size, LIMIT, total, _UNSEARCHED))
        self._state = np.array((max(size, 2), 1, 1, 0, backwards.FRESH))
        self._stack = np.zeros(backwards.STACK_SHAPE, np.int64)
        self._trail = np.zeros(backwards.STACK_SHAPE, np.int64)

    @property
    def value(self) -> int:
        return int(self._best.item(backwards.VALUE))

    def slices(self) -> Iterator[int]:
        """Search, pausing every few milliseconds with the number of tiles being tried."""
        question = _WORTH_TABLING, self._target, self._required
        progress = self._state, self._stack, self._best, self._trail
        while True:
            status = schedule.search_slice(
                self._sets, self._values, self._efforts, *question, *progress, _WORK_A_SLICE
            )
            if status == schedule.FINISHED:
                return
            if status == schedule.CRAMPED:
                self._make_room()
            else:
                yield self._state.item(schedule.TRYING)

    def values_by_set(self) -> dict[int, Collection[int]]:
        """What each canonical set of tiles makes, other than the set of them all."""
        made: dict[int, Collection[int]] = {}
        wasteful, most = bool(self._required), len(self._tiles) - 1
        for whole in sorted(set(self._sets[1:-1, tables.CANONICAL].tolist())):
            while whole.bit_count() > 1 and not tables.fill_table(
                self._sets, self._values, self._efforts, whole, wasteful
            ):
                self._make_room()
            start, end = self._sets[whole, tables.START :].tolist()
            table = self._values[start:end]
            # The largest are asked only a few questions, which would not pay for a set.
            made[whole] = _Sorted(table) if whole.bit_count() == most else set(table.tolist())
        return made

    def _make_room(self) -> None:
        room, end = _GROWTH * len(self._values), self._sets[tables.NO_SET, tables.END]
        values, efforts = np.empty(room, np.int64), np.empty(room, np.int16)
        values[:end], efforts[:end] = self._values[:end], self._efforts[:end]
        self._values, self._efforts = values, efforts

    def best_term(self) -> Term:
        depth = self._best.item(backwards.DEPTH)
        if depth == _UNSEARCHED:
            terms: list[Term] = [*self._first]
            return reduce(lambda total, tile: combined(total, "+", tile), terms)
        tree = working_of(self._sets, self._values, self._efforts, self._trail, depth)
        return _term_at(0, tree.tolist())


class _Sorted(Collection[int]):
    def __init__(self, values: Ints) -> None:
        self._values = values.data

    def __contains__(self, value: object) -> bool:
        place = bisect_left(self._values, cast(int, value))
        return place < len(self._values) and self._values[place] == value

    def __iter__(self) -> Iterator[int]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)


def _term_at(row: int, tree: list[list[int]]) -> Term:
    value, move, left, right = tree[row]
    if move == backwards.NO_MOVE:
        return value
    if tree[left][0] < tree[right][0]:
        left, right = right, left
    return Operation(_term_at(left, tree), _OPERATORS[move], _term_at(right, tree), value)
