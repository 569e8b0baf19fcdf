"""Searching a variant: narrow the candidates until nothing changes, then guess.

A board is a mask for each cell, in six vectors. The constraints lie in tiers, the cheapest first.
Each tier keeps the board as it last saw it, and runs only the constraints on cells that have
changed since, so a constraint just writes to the board and keeps no queue. A cage tries all its
combinations at once, one in each lane. The guess goes to the cell that has lately been in the
most dead ends, for the candidates that it has to spare. `program.py` lays out the arrays.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.jit import Ints, kernel
from solvers.sudoku.lanes_kernel import (
    WIDTH,
    Lanes,
    Words,
    any_set,
    bit_count,
    load,
    lowest_bit,
    set_lanes,
    spread,
    store,
    uncounted,
    union,
    zeros,
)
from solvers.sudoku.variants.sum_kernel import plain_sum, weighted_sum

CELLS, BOARD, ANY = 81, 96, 511
PADDING = 0xC000  # In the lanes past the last cell: never empty, and never one digit.
SINGLES, COMBINATIONS, HOUSES, OPTIONS, SUMS, TIERS = range(6)
# A constraint's row in `heads`. Its area is two words, with a bit for each of 48 cells.
FIRST, SIZE, DATA, EXTRA, LOW_AREA, HIGH_AREA, HEAD = range(7)
DEPTH, FOUND, STATE_SIZE = range(3)
HALF = BOARD // 2

_GROWTH = 1.0001  # Of the blame for a dead end, beside the one before.


class Program(NamedTuple):
    tiers: Ints  # Where each one's constraints start.
    heads: Ints
    cells: Words  # Those of each constraint, from its FIRST.
    weights: Ints  # Beside the cells of a sum.
    masks: Words  # Combinations and options, in vectors, from a constraint's DATA.
    sees: Words  # A board for each cell, which is all ones at its peers.


class Scratch(NamedTuple):
    board: Words
    seen: Words  # A board for each tier.
    stack: Words  # The board before each guess whose other side is still to try.
    lanes: Words
    numbers: Ints
    due: Words
    blame: NDArray[np.float64]  # For each cell, and then what the next dead end adds.
    path: Ints  # The cell and the digit of each guess, and last the cell that was tried last.
    state: Ints


@uncounted
def _copy(source: Words, start: int, target: Words, at: int) -> None:
    for part in range(0, BOARD, WIDTH):
        store(target, at + part, load(source, start + part))


@uncounted
def _changes(board: Words, seen: Words, start: int, at: int) -> int:
    changed = 0
    for part in range(0, HALF, WIDTH):
        now = load(board, at + part)
        changed |= set_lanes(now ^ load(seen, start + at + part)) << part
        store(seen, start + at + part, now)
    return changed


@uncounted
def _clear_peers(board: Words, sees: Words, changed: int, at: int) -> None:
    singles = 0
    for part in range(0, HALF, WIDTH):
        singles |= set_lanes(_if_single(load(board, at + part))) << part
    singles &= changed
    while singles:
        cell = at + lowest_bit(singles)
        singles &= singles - 1
        digit = spread(board[cell])
        for part in range(0, BOARD, WIDTH):
            store(board, part, load(board, part) & ~(digit & load(sees, cell * BOARD + part)))


@uncounted
def _has_an_empty_cell(board: Words) -> bool:
    empty = spread(0)
    for part in range(0, BOARD, WIDTH):
        empty = empty | zeros(load(board, part))
    return any_set(empty)


@uncounted
def _if_single(masks: Lanes) -> Lanes:
    return masks & zeros(masks & (masks - spread(1)))


@uncounted
def _lock(board: Words, sees: Words, cells: Words, first: int, size: int, needed: int) -> None:
    """A digit that the cells need is barred from any cell that sees all its places among them."""
    a = b = c = d = e = f = spread(needed)
    for at in range(first, first + size):
        start, absent = cells[at] * BOARD, ~spread(board[cells[at]])
        a = a & (absent | load(sees, start))
        b = b & (absent | load(sees, start + WIDTH))
        c = c & (absent | load(sees, start + 2 * WIDTH))
        d = d & (absent | load(sees, start + 3 * WIDTH))
        e = e & (absent | load(sees, start + 4 * WIDTH))
        f = f & (absent | load(sees, start + 5 * WIDTH))
    for part, barred in enumerate((a, b, c, d, e, f)):
        store(board, part * WIDTH, load(board, part * WIDTH) & ~barred)


@uncounted
def _house(board: Words, sees: Words, cells: Words, first: int) -> bool:
    once = twice = placed = 0
    for at in range(first, first + 9):
        mask: Any = np.int64(board[cells[at]])
        twice |= once & mask
        once |= mask
        placed |= 0 if mask & (mask - 1) else mask
    if once != ANY:
        return False
    hidden = ANY & ~twice & ~placed
    if hidden:
        for at in range(first, first + 9):
            own = board[cells[at]] & hidden
            if own:
                if own & (own - 1):
                    return False
                board[cells[at]] = own
    elif placed != ANY:
        _lock(board, sees, cells, first, 9, ANY & ~placed)
    return True


@uncounted
def _combination(
    board: Words, sees: Words, cells: Words, first: int, size: int, sets: Lanes, lanes: Words
) -> bool:
    """Naked and then hidden singles, within each of the `sets` of digits."""
    taken = dead = once = twice = spread(0)
    for at in range(size):
        single = _if_single(sets & spread(board[cells[first + at]]))
        dead = dead | (taken & single)
        taken = taken | single
    for at in range(size):
        own: Lanes = sets & spread(board[cells[first + at]])
        own = (own & ~taken) | _if_single(own)
        store(lanes, at * WIDTH, own)
        dead = dead | zeros(own)
        twice = twice | (once & own)
        once = once | own
    for at in range(size):
        own = load(lanes, at * WIDTH)
        hidden = own & ~twice
        dead = dead | (hidden & (hidden - spread(1)))
        store(lanes, at * WIDTH, (own & zeros(hidden)) | hidden)
    alive = zeros(dead | (once ^ sets))
    if not any_set(alive):
        return False
    placed = 0
    for at in range(size):
        mask = union(load(lanes, at * WIDTH) & alive)
        board[cells[first + at]] = mask
        placed |= 0 if mask & (mask - 1) else mask
    needed = ANY & ~union(~sets & alive) & ~placed
    if needed:
        _lock(board, sees, cells, first, size, needed)
    return True


@uncounted
def _options(
    board: Words,
    cells: Words,
    first: int,
    size: int,
    masks: Words,
    start: int,
    blocks: int,
    lanes: Words,
) -> bool:
    for at in range(size):
        store(lanes, at * WIDTH, spread(0))
    for block in range(start, start + blocks * size * WIDTH, size * WIDTH):
        dead = spread(0)
        for at in range(size):
            dead = dead | zeros(load(masks, block + at * WIDTH) & spread(board[cells[first + at]]))
        for at in range(size):
            store(
                lanes,
                at * WIDTH,
                load(lanes, at * WIDTH) | (load(masks, block + at * WIDTH) & ~dead),
            )
    for at in range(size):
        board[cells[first + at]] &= union(load(lanes, at * WIDTH))
    return bool(board[cells[first]])


@uncounted
def _narrow(program: Program, scratch: Scratch) -> bool:
    """False at a dead end."""
    tiers, heads, cells, weights, masks, sees = program
    board, seen, lanes, due = scratch.board, scratch.seen, scratch.lanes, scratch.due
    tier = SINGLES
    while tier < TIERS:
        low, high = (
            _changes(board, seen, tier * BOARD, 0),
            _changes(board, seen, tier * BOARD, HALF),
        )
        if not low | high:
            tier += 1
            continue
        if tier == SINGLES:
            _clear_peers(board, sees, low, 0)
            _clear_peers(board, sees, high, HALF)
            if _has_an_empty_cell(board):
                return False
        count = 0
        for index in range(tiers[tier], tiers[tier + 1]):
            due[count] = index
            count += (
                heads[index * HEAD + LOW_AREA] & low | heads[index * HEAD + HIGH_AREA] & high
            ) != 0
        for index in range(count):
            head = due[index] * HEAD
            first, size, data, extra = (
                heads[head + FIRST],
                heads[head + SIZE],
                heads[head + DATA],
                heads[head + EXTRA],
            )
            if tier == COMBINATIONS:
                holds = _combination(board, sees, cells, first, size, load(masks, data), lanes)
            elif tier == HOUSES:
                holds = _house(board, sees, cells, first)
            elif tier == OPTIONS:
                holds = _options(board, cells, first, size, masks, data, extra, lanes)
            elif extra:
                holds = plain_sum(board, cells, weights, first, size, data, extra, scratch.numbers)
            else:
                holds = weighted_sum(board, cells, weights, first, size, data)
            if not holds:
                for at in range(first, first + size):
                    scratch.blame[cells[at]] += scratch.blame[CELLS] / size
                return False
        tier = SINGLES if count or tier == SINGLES else tier + 1
    return True


@uncounted
def _best_cell(board: Words, blame: NDArray[np.float64]) -> int:
    """-1 if every cell is known."""
    best, most = -1, 0.0
    for cell in range(CELLS):
        count = bit_count(board[cell])
        score = blame[cell] / (count - 1) if count > 1 else -1.0
        if score >= most:
            best, most = cell, score
    return best


@uncounted
def _note_dead_end(blame: NDArray[np.float64], cell: int) -> None:
    blame[cell] += blame[CELLS]
    blame[CELLS] *= _GROWTH
    if blame[CELLS] > 1e100:
        for at in range(CELLS + 1):
            blame[at] *= 1e-100


@kernel
def search_slice(program: Program, scratch: Scratch, solutions: Words, steps: int) -> bool:
    """Go on from `scratch.board`. True once two solutions are found, or there are no more."""
    board, seen, stack, path, state = (
        scratch.board,
        scratch.seen,
        scratch.stack,
        scratch.path,
        scratch.state,
    )
    for _ in range(steps):
        depth = state[DEPTH]
        holds = _narrow(program, scratch)
        cell = _best_cell(board, scratch.blame) if holds else -1
        if not holds:
            _note_dead_end(scratch.blame, path[-1])
        elif cell >= 0:
            _copy(board, 0, stack, depth * BOARD)
            board[cell] &= -np.int64(board[cell])
            path[2 * depth], path[2 * depth + 1], path[-1] = cell, board[cell], cell
            state[DEPTH] += 1
            continue
        else:
            _copy(board, 0, solutions, state[FOUND] * BOARD)
            state[FOUND] += 1
        if not depth or state[FOUND] == 2:
            return True
        depth = state[DEPTH] = depth - 1
        _copy(stack, depth * BOARD, board, 0)
        for tier in range(TIERS):
            _copy(board, 0, seen, tier * BOARD)
        path[-1] = path[2 * depth]
        board[path[2 * depth]] ^= path[2 * depth + 1]
    return False
