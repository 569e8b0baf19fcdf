"""Train the network that guides beams on 5×5 boards, by value iteration. It takes a few minutes.

A narrow beam looks a few moves ahead of a board, whose label is then those moves plus the best
score found there. Most boards are random walks from the goal, which tie the scores to the truth.
The rest are where those beams led, so that the network also learns from the boards it favours.
No published board is used.
"""

import argparse
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from solvers.jit import Ints
from solvers.sliding import scores
from solvers.sliding.arrays import beside
from solvers.sliding.beam_kernel import FACTS, SCORE, advance, weigh
from solvers.sliding.network_kernel import FINER, OFFSET, SIGNS, UNITS, Shorts, correct, correction
from solvers.sliding.rules import Board
from solvers.sliding.scores import NETWORK_SIDE, STEP, TRAINED_TASTE
from solvers.sliding.table_kernel import Bytes

Floats: TypeAlias = NDArray[np.float32]
_Function = TypeVar("_Function", bound=Callable[..., Any])

CELLS = NETWORK_SIDE**2
AHEAD, WIDTH, HOPS = 4, 4, 8  # A board is followed through `HOPS` beams.
BOARDS, BATCH, RATE = 2048, 512, 1e-3
SHORTEST_WALK, LONGEST_WALK = 8, 3000

_GOAL = Board.ordered(NETWORK_SIDE, NETWORK_SIDE)
_LINES, _COSTS = scores.lines_of(_GOAL), scores.costs_of(_GOAL, TRAINED_TASTE)
_CLASH = round(STEP * TRAINED_TASTE.clash)
_SIDES = beside(NETWORK_SIDE, NETWORK_SIDE)
_MIRROR = np.array([*np.arange(CELLS).reshape(NETWORK_SIDE, -1).T.flat, CELLS], np.uint8)


def _compiled(function: _Function) -> _Function:
    return cast(_Function, numba.njit(fastmath=True, error_model="numpy")(function))


@_compiled
def walked(lengths: Ints, sides: Bytes) -> Bytes:
    """Boards that many moves from the goal. `sides` is random, and is gone through in a ring."""
    boards, drawn = np.empty((len(lengths), CELLS), np.uint8), 0
    for board, length in enumerate(lengths):
        for cell in range(CELLS):
            boards[board, cell] = cell
        blank, came, left = CELLS - 1, -1, length
        while left:
            cell, drawn = _SIDES[blank, sides[drawn]], drawn + 1 if drawn + 1 < len(sides) else 0
            if cell >= 0 and cell != came:
                boards[board, blank] = boards[board, cell]
                blank, came, left = cell, blank, left - 1
        boards[board, blank] = CELLS
    return boards


@_compiled
def look_ahead(
    starts: Bytes, plain: Ints, weights: Shorts, lines: Ints, costs: Ints, sides: Ints, keys: Ints
) -> Ints:
    """Each board's score by its beam. The board is replaced by the best that the beam reached."""
    words, facts = np.zeros((2, WIDTH, 4), np.int64), np.zeros((2, WIDTH, FACTS), np.int64)
    boards, units = words.view(np.uint8), np.empty(UNITS, np.int16)
    offers, seen = np.empty(4 * WIDTH, np.int64), np.zeros(1024, np.int64)
    trace, found = np.empty(WIDTH, np.uint32), np.zeros(len(starts), np.int64)
    for start, tiles in enumerate(starts):
        boards[0, 0, :CELLS] = tiles
        score = plain[start] + correction(starts, start, weights, units)
        facts[0, 0] = score, start + 1, tiles.argmax(), -1
        count, layer = 1, 0
        while found[start] < AHEAD * STEP and facts[layer, 0, SCORE]:
            ours = facts[layer, :count]
            offered = offers[: weigh(boards[layer], ours, sides, lines, costs, _CLASH, offers)]
            correct(boards[layer], ours, sides, weights, units, offered)
            offered.sort()
            count = advance(offered, boards, words, facts, layer, sides, keys, seen, trace)
            layer = 1 - layer
            found[start] += STEP
        found[start] += max(facts[layer, 0, SCORE] - OFFSET, 0)
        tiles[:] = boards[layer, 0, :CELLS]
    return found


@_compiled
def gradient_of(boards: Bytes, labels: Floats, weights: Floats) -> Floats:
    gradient, units = np.zeros_like(weights), np.empty(UNITS, np.float32)
    for board, label in enumerate(labels):
        units[:] = 0
        for cell in range(CELLS):
            tile = boards[board, cell]
            for unit in range(UNITS):
                units[unit] += weights[tile, cell, unit]
        error = (np.maximum(units, np.float32(0)) * SIGNS).sum() - label
        for unit in range(UNITS):
            units[unit] = error * SIGNS[unit] * (units[unit] > 0)
        for cell in range(CELLS):
            tile = boards[board, cell]
            for unit in range(UNITS):
                gradient[tile, cell, unit] += units[unit]
    return gradient


@_compiled
def adam(weights: Floats, gradient: Floats, mean: Floats, square: Floats, rate: float) -> None:
    f = np.float32
    for at in range(len(weights)):
        mean[at] += f(0.1) * (gradient[at] - mean[at])
        square[at] += f(0.01) * (gradient[at] * gradient[at] - square[at])
        weights[at] -= f(rate) * mean[at] / np.sqrt(square[at] + f(1e-4))


def fresh_boards(count: int, rng: np.random.Generator) -> Bytes:
    lengths = SHORTEST_WALK * (LONGEST_WALK / SHORTEST_WALK) ** rng.random(count)
    return walked(lengths.astype(np.int64), rng.integers(4, size=100_000, dtype=np.uint8))


def examples(boards: Bytes, weights: Shorts, rng: np.random.Generator) -> tuple[Bytes, Floats]:
    """The boards and their mirror images, labelled with corrections in moves. `boards` moves on."""
    both = np.concatenate([boards, _MIRROR[boards[:, _MIRROR[:CELLS]]]])
    plain = scores.plain_scores(boards, _LINES, _COSTS, _CLASH)
    found = look_ahead(boards, plain, weights, _LINES, _COSTS, _SIDES, scores.hash_keys())
    ended = (found <= AHEAD * STEP) | (rng.random(len(boards)) < 1 / HOPS)
    boards[ended] = fresh_boards(int(ended.sum()), rng)
    return both, np.tile((found - plain) / STEP, 2).astype(np.float32)


def rounded(weights: Floats) -> Shorts:
    whole: Shorts = np.rint(weights * STEP * FINER).astype(np.int16)
    return whole


def trained(rounds: int) -> Shorts:
    rng = np.random.default_rng(0)
    weights = rng.normal(0, 0.02, (CELLS + 1, CELLS, UNITS)).astype(np.float32)
    mean, square = np.zeros((2, weights.size), np.float32)
    boards = fresh_boards(BOARDS, rng)
    for done in range(rounds):
        seen, labels = examples(boards, rounded(weights), rng)
        rate = RATE * min((done + 1) / 20, 1, 1.3 * (1.01 - done / rounds))
        for batch in rng.permutation(len(seen)).reshape(-1, BATCH):
            gradient = gradient_of(seen[batch], labels[batch], weights)
            adam(weights.ravel(), gradient.ravel(), mean, square, rate)
        if done % 500 == 0:
            print(f"Round {done}: the mean correction is {labels.mean():.1f} moves", flush=True)
    return rounded(weights)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20_000, help=f"of {BOARDS:,} boards each")
    np.save(scores.NETWORK_FILE, trained(parser.parse_args().rounds))


if __name__ == "__main__":
    main()
