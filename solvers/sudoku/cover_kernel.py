"""The patient search, for any size of grid: exact cover that branches where it has failed most.

A need must be met exactly once: a cell's digit, or a digit's place in a row, a column or a box.
An option is a digit in a cell, and meets four needs. A board has a mask for each need, of the
options left to it. One rule gives both singles and locked candidates: if all that is left to one
need also meets a second, the second loses its other options.

`links[need, slot]` has a row for each of the four needs of the option in that slot. `boards` is a
stack: a branch takes an option on a copy, and notes it after the masks of the board below.

Each contradiction adds weight to its needs, and branches go to heavy needs first (the dom/wdeg
rule of Boussemart and others). A contradiction that hides in one corner of a sparse grid is then
found once, instead of under every filling of the rest. Ever rarer restarts keep the weights, and
drop the early guesses that were made without them. Before a branch, its units are checked for
having too few places for their digits.
"""

import numpy as np

from solvers.jit import Ints, kernel
from solvers.sudoku.lanes_kernel import Words, bit_count, inlined, lowest_bit
from solvers.sudoku.matching_kernel import SCRATCH_ROWS, all_fit

# A link: the other need, the option's bit there, and the options the two share, as each has them.
_OTHER, _BIT_THERE, _SHARED_HERE, _SHARED_THERE = range(4)
_DEPTH, FOUND, _STEPS, _NEXT_RESTART = range(4)
STATE_SIZE, NOTES = 4, 2

_MOST_SHARED = 4  # By a line and a box of the largest grid.
_FIRST_RESTART = 100
_URGENCY = np.array([0, 0, *(2**16 // options for options in range(2, 17))], np.int64)


@inlined
def _signed(word: int) -> int:
    """Numba would make a float of a signed and an unsigned number, or compile for each."""
    return np.int64(word)  # type: ignore[return-value]


@kernel
def _rule_out(
    board: Words, need: int, doomed: int, links: Words, queue: Words, weights: Ints
) -> bool:
    """Take the options in `doomed` from `need`, and all that follows. False on a contradiction."""
    cause, queued, examined = need, 0, 0
    while True:
        while doomed:
            slot = lowest_bit(doomed)
            doomed &= doomed - 1
            for kind in range(4):
                other = links[need, slot, kind, _OTHER]
                board[other] &= ~links[need, slot, kind, _BIT_THERE]
                if board[other] == 0:
                    weights[other] += 1
                    weights[cause] += 1
                    return False
                queue[queued] = other
                queued += bit_count(board[other]) <= _MOST_SHARED
        if examined == 4 * queued:
            return True
        cause, kind = _signed(queue[examined >> 2]), examined & 3
        examined += 1
        slot = lowest_bit(board[cause])
        if board[cause] & ~links[cause, slot, kind, _SHARED_HERE] == 0:
            need = _signed(links[cause, slot, kind, _OTHER])
            doomed = _signed(board[need] & ~links[cause, slot, kind, _SHARED_THERE])


@inlined
def _choose(board: Words, weights: Ints) -> int:
    """The need with the most weight for each option, or -1 if every need is met."""
    chosen, highest = -1, 0
    for need in range(len(weights)):
        score = weights[need] * _URGENCY[bit_count(board[need])]
        if score > highest:
            chosen, highest = need, score
    return chosen


@inlined
def _is_crowded(board: Words, need: int, links: Words, weights: Ints, scratch: Ints) -> bool:
    """Whether the digits cannot all fit in some unit of the first option left to `need`."""
    side, slot = links.shape[1], lowest_bit(board[need])
    for kind in range(1, 4):
        first = links[need, slot, kind, _OTHER] // side * side
        if not all_fit(board[first : first + side], scratch):
            for other in range(first, first + side):
                weights[other] += 1
            return True
    return False


@inlined
def _record(board: Words, solutions: bytearray, found: int) -> bool:
    """Write out a full board. False if it is the first solution, met again after a restart."""
    cells, new = len(solutions) // 2, found == 0
    for cell in range(cells):
        solutions[found * cells + cell] = lowest_bit(board[cell]) + 1
        new |= solutions[found * cells + cell] != solutions[cell]
    return new


@kernel
def place_givens(
    puzzle: bytearray, board: Words, links: Words, queue: Words, weights: Ints
) -> bool:
    """False on a contradiction."""
    for cell in range(len(puzzle)):
        if puzzle[cell]:
            others = board[cell] & ~(1 << puzzle[cell] - 1)
            if not _rule_out(board, cell, others, links, queue, weights):
                return False
    return True


@kernel
def search_slice(
    boards: Words,
    links: Words,
    queue: Words,
    weights: Ints,
    state: Ints,
    solutions: bytearray,
    steps: int,
) -> bool:
    """Search on from `state`. True once there are two solutions or nothing is left to try."""
    needs, scratch = len(weights), np.empty((SCRATCH_ROWS, links.shape[1]), np.int64)
    for _ in range(steps):
        state[_STEPS] += 1
        if state[_STEPS] > state[_NEXT_RESTART]:
            state[_DEPTH], state[_NEXT_RESTART] = 0, state[_STEPS] * 3 // 2 + _FIRST_RESTART
        depth = state[_DEPTH]
        need = _choose(boards[depth], weights)
        if need < 0:
            state[FOUND] += _record(boards[depth], solutions, state[FOUND])
            alive = False
        elif _is_crowded(boards[depth], need, links, weights, scratch):
            alive = False
        else:
            for other in range(needs):
                boards[depth + 1, other] = boards[depth, other]
            others = boards[depth, need] & (boards[depth, need] - 1)
            boards[depth, needs], boards[depth, needs + 1] = need, boards[depth, need] ^ others
            depth += 1
            alive = _rule_out(boards[depth], need, others, links, queue, weights)
        while not alive:
            depth -= 1
            if depth < 0 or state[FOUND] == 2:
                return True
            need, tried = _signed(boards[depth, needs]), _signed(boards[depth, needs + 1])
            alive = _rule_out(boards[depth], need, tried, links, queue, weights)
        state[_DEPTH] = depth
    return False
