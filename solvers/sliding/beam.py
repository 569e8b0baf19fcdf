"""Looking for shorter ways with ever wider beams."""

import math
import time
from collections.abc import Iterator
from itertools import count
from random import Random
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from solvers.sliding.arrays import beside, offsets, zeroed
from solvers.sliding.beam_kernel import (
    FACTS,
    SCORE,
    SPREAD,
    advance,
    rank_offers,
    rescore,
    weigh,
)
from solvers.sliding.by_lines import tiles_along
from solvers.sliding.network_kernel import UNITS, Shorts, correct, correction
from solvers.sliding.record import Record
from solvers.sliding.rules import BLANK, Board
from solvers.sliding.scores import (
    STEP,
    TRAINED_TASTE,
    Taste,
    costs_of,
    hash_keys,
    lines_of,
    networks_for,
    plain_scores,
)

_FIRST_WIDTH, _GROWTH = 150, 4
_MOST_BYTES, _MOST_SEEN = 64 << 20, 1 << 20
_BOARDS_A_SLICE = 40_000
_LAYER_OVERHEAD = 150  # What the calls for one layer cost, in boards.
_LAYERS_A_PULL = 8
_PULL_SHARE = 0.4  # Of the tiles: once no more are astray, the blank is pulled.
_PULL_GROWTH = 0.1


def slices(board: Board, record: Record, seconds: float) -> Iterator[None]:
    """Beams without end. Each is wider than the last, as far as time and memory allow."""
    deadline, width = time.monotonic() + seconds, _FIRST_WIDTH
    for taste, network in _guides(board):
        began, longest = time.monotonic(), len(record.moves or ())
        width = min(width, _MOST_BYTES // (4 * longest + 2 * board.cells + 128))
        yield from Beam(board, width, longest, taste, network).slices(record)
        yield
        now = time.monotonic()
        affordable = 0.75 * width * (deadline - now) / max(now - began, 1e-6)
        is_last = affordable < 3 * _GROWTH * width  # Then one wide beam beats two narrower ones.
        width = max(_FIRST_WIDTH, int(affordable if is_last else _GROWTH * width))


def _guides(board: Board) -> Iterator[tuple[Taste, Shorts | None]]:
    """No two are the same, so that a beam as wide as the last may still do better."""
    yield Taste(), None
    rng, networks = Random(0), networks_for(board)
    for turn in count():
        if networks:
            squares = TRAINED_TASTE.squares + rng.uniform(-0.03, 0.03)
            yield TRAINED_TASTE._replace(squares=squares), networks[turn % len(networks)]
        else:
            yield Taste(rng.uniform(0.3, 0.6), rng.uniform(2, 3)), None


class Beam:
    """One search, `width` boards wide, that gives up after `longest` moves."""

    def __init__(
        self, board: Board, width: int, longest: int, taste: Taste, network: Shorts | None = None
    ) -> None:
        self._board, self._lines = board, lines_of(board)
        self._sides = beside(board.rows, board.columns)
        self._steps = offsets(board.rows, board.columns).sum(axis=0)
        self._costs, self._clash = costs_of(board, taste), round(STEP * taste.clash)
        self._network, self._units = network, np.empty(UNITS, np.int16)
        self._words = _array((2, width, math.ceil(board.cells / 8)), np.int64)
        self._boards = self._words.view(np.uint8)
        self._facts = _array((2, width, FACTS), np.int64)
        self._offers, self._ranked = _array((2, 3 * width + 1), np.int64)
        self._seen = _array((min(32 << width.bit_length(), _MOST_SEEN),), np.int64)
        self._starts = np.empty(SPREAD + 2, np.int64)
        self._trace = _array((longest, width), np.uint32)
        self._layer, self._count, self._reaches = 0, 1, [-1]
        homes = [board.cells, *board.homes[1:]]
        self._boards[0, 0, : board.cells] = [homes[tile] for tile in board.tiles]
        self._facts[0, 0] = self._first_score(), 1, board.blank, -1

    def _first_score(self) -> int:
        boards = self._boards[0]
        score = plain_scores(boards[:1, : self._board.cells], self._lines, self._costs, self._clash)
        if self._network is not None:
            score += correction(boards, 0, self._network, self._units)
        return int(score[0])

    def slices(self, record: Record) -> Iterator[None]:
        effort = 0
        for depth in range(len(self._trace)):
            if self._network is None and depth % _LAYERS_A_PULL == 0:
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
        if self._network is not None:
            correct(boards, facts, sides, self._network, self._units, offers[:offered])
        ranked = self._ranked[: rank_offers(offers[:offered], self._ranked, self._starts)]
        layers = self._boards, self._words, self._facts, layer
        self._count = advance(ranked, *layers, sides, hash_keys(), self._seen, self._trace[depth])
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
        pull = STEP * (1 + _PULL_GROWTH * self._reaches.count(self._reaches[-1]))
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
