"""Looking for shorter ways with ever wider beams."""

import math
import time
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from solvers.jit import Ints
from solvers.sliding.arrays import beside, offsets, zeroed
from solvers.sliding.beam_kernel import (
    FACTS,
    LINE,
    SCORE,
    SPREAD,
    advance,
    rank_offers,
    rescore,
    weigh,
)
from solvers.sliding.by_lines import tiles_along
from solvers.sliding.record import Record
from solvers.sliding.rules import BLANK, Board

_FIRST_WIDTH, _GROWTH = 150, 4
_MOST_BYTES, _MOST_SEEN = 64 << 20, 1 << 20
_BOARDS_A_SLICE = 40_000
_LAYER_OVERHEAD = 150  # What the calls for one layer cost, in boards.
_STEP = 16  # The score of one step from home.
_LAYERS_A_PULL = 8
_PULL_SHARE = 0.4  # Of the tiles: once no more are astray, the blank is pulled.
_PULL_GROWTH = 0.1


class Taste(NamedTuple):
    """What a beam minds besides steps from home, each in units of one such step."""

    squares: float = 0.45  # The square of a tile's distance, so that far tiles travel first.
    clash: float = 2.5


def slices(board: Board, record: Record, seconds: float) -> Iterator[None]:
    """Beams without end. Each is wider than the last, as far as time and memory allow."""
    deadline, rng = time.monotonic() + seconds, Random(0)
    width, taste = _FIRST_WIDTH, Taste()
    while True:
        began, longest = time.monotonic(), len(record.moves or ())
        width = min(width, _MOST_BYTES // (4 * longest + 2 * board.cells + 128))
        yield from Beam(board, width, longest, taste).slices(record)
        yield
        now = time.monotonic()
        affordable = 0.75 * width * (deadline - now) / max(now - began, 1e-6)
        is_last = affordable < 3 * _GROWTH * width  # Then one wide beam beats two narrower ones.
        width = max(_FIRST_WIDTH, int(affordable if is_last else _GROWTH * width))
        taste = Taste(rng.uniform(0.3, 0.6), rng.uniform(2, 3))


class Beam:
    """One search, `width` boards wide, that gives up after `longest` moves."""

    def __init__(self, board: Board, width: int, longest: int, taste: Taste) -> None:
        self._board, self._lines = board, _lines(board)
        self._sides = beside(board.rows, board.columns)
        self._steps = offsets(board.rows, board.columns).sum(axis=0)
        self._costs, self._clash = _costs(board, taste), round(_STEP * taste.clash)
        self._words = _array((2, width, math.ceil(board.cells / 8)), np.int64)
        self._boards = self._words.view(np.uint8)
        self._facts = _array((2, width, FACTS), np.int64)
        self._offers, self._ranked = _array((2, 3 * width + 1), np.int64)
        self._seen = _array((min(32 << width.bit_length(), _MOST_SEEN),), np.int64)
        self._starts = np.empty(SPREAD + 2, np.int64)
        self._trace = _array((longest, width), np.uint32)
        self._layer, self._count, self._reaches = 0, 1, [-1]
        homes = [board.cells, *board.homes[1:]]
        tiles = self._boards[0, 0, : board.cells] = [homes[tile] for tile in board.tiles]
        self._facts[0, 0] = _score(tiles, self._lines, self._costs, self._clash), 1, board.blank, -1

    def slices(self, record: Record) -> Iterator[None]:
        effort = 0
        for depth in range(len(self._trace)):
            if depth % _LAYERS_A_PULL == 0:
                self._pull_blank()
            self._step(depth)
            if not self._count:
                return
            if not self._facts[self._layer, 0, SCORE]:
                return record.offer(self._traced(depth))
            if (effort := effort + self._count + _LAYER_OVERHEAD) >= _BOARDS_A_SLICE:
                effort = 0
                yield

    def _step(self, depth: int) -> None:
        layer, offers, sides = self._layer, self._offers, self._sides
        boards, facts = self._boards[layer], self._facts[layer, : self._count]
        offered = weigh(boards, facts, sides, self._lines, self._costs, self._clash, offers)
        ranked = self._ranked[: rank_offers(offers[:offered], self._ranked, self._starts)]
        layers = self._boards, self._words, self._facts, layer
        self._count = advance(ranked, *layers, sides, _keys(), self._seen, self._trace[depth])
        self._layer = 1 - layer

    def _pull_blank(self) -> None:
        """Draw the blank to the fault furthest from its home, the harder the longer that lasts.

        Left alone, a beam strands a few tiles behind solved ones that it will not disturb.
        """
        cells, boards = self._board.cells, self._boards[self._layer]
        astray = np.flatnonzero(boards[0, :cells] != np.arange(cells))
        if len(astray) > _PULL_SHARE * cells + 1:
            return
        reaches = self._steps[self._board.goal.index(BLANK), astray]
        self._reaches.append(reaches.max())
        pull = _STEP * (1 + _PULL_GROWTH * self._reaches.count(self._reaches[-1]))
        change = np.zeros_like(self._costs)
        change[cells] = pull * np.maximum(self._steps[astray[reaches.argmax()]] - 2, 0)
        change[cells] -= self._costs[cells]
        rescore(boards, self._facts[self._layer, : self._count], change)
        self._costs += change

    def _traced(self, depth: int) -> list[int]:
        sides, index = [], 0
        for layer in self._trace[depth::-1]:
            index, side = divmod(int(layer[index]), 4)
            sides.append(side)
        path = [self._board.blank]
        for side in reversed(sides):
            path.append(int(self._sides[path[-1], side]))
        return tiles_along(self._board, path[1:])


def _array(shape: tuple[int, ...], kind: DTypeLike) -> NDArray[Any]:
    return zeroed(math.prod(shape) * np.dtype(kind).itemsize).view(kind).reshape(shape)


@cache
def _keys() -> Ints:
    return np.frombuffer(Random(0).randbytes(8 * 64 * 64), np.int64).reshape(64, 64)


def _lines(board: Board) -> Ints:
    """The row and the column of each cell. As a tile, the blank belongs to neither."""
    columns, cells = board.columns, board.cells
    return np.array(
        [
            [(row, row * columns, 1, (row + 1) * columns), (column, column, columns, cells)]
            for row in range(board.rows)
            for column in range(columns)
        ]
        + [[(-1, 0, 0, 0)] * 2],
        np.int64,
    )


def _costs(board: Board, taste: Taste) -> Ints:
    apart = offsets(board.rows, board.columns)
    costs = np.zeros((board.cells + 1, board.cells), np.int64)
    costs[:-1] = _STEP * (apart + taste.squares * apart * (apart - 1)).sum(axis=0)
    return costs


def _score(tiles: list[int], lines: Ints, costs: Ints, clash: int) -> int:
    placed = [(cell, tile) for cell, tile in enumerate(tiles) if tile < len(tiles)]
    clashes = 0
    for line_of in lines[:, :, LINE].T.tolist():
        at_home = [tile for cell, tile in placed if line_of[cell] == line_of[tile]]
        clashes += sum(a > b and line_of[a] == line_of[b] for a, b in combinations(at_home, 2))
    return sum(int(costs[tile, cell]) for cell, tile in placed) + clash * clashes
