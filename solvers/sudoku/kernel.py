"""Backtracking that fills singles, and branches where it has failed most often.

A board is 81 masks of nine candidate bits, with PLACED set once a digit has left its peers.
`boards` is a stack: a branch places a digit on a copy, and rules it out on the board below.
Each contradiction adds weight to its unit, and branches go to heavy units first (the dom/wdeg
rule of Boussemart and others). A contradiction that hides in one corner of a sparse grid is then
found once, instead of under every filling of the rest.
"""

import numpy as np

from solvers.jit import Ints, kernel
from solvers.sudoku.rules import CELLS, UNITS

_UNIT_CELLS = np.array(list(UNITS.values()), np.int64)
_CELL_UNITS = np.array([np.nonzero(np.equal(_UNIT_CELLS, cell))[0] for cell in range(CELLS)])
_BIT_COUNT = np.array([mask.bit_count() for mask in range(512)], np.int64)

ANY_DIGIT = 511
PLACED = 512
DEPTH, FOUND, GUESSES = range(3)


@kernel
def _place(board: Ints, cell: int, bit: int, weights: Ints) -> bool:
    for side in range(3):
        unit = _CELL_UNITS[cell, side]
        for index in range(9):
            peer = _UNIT_CELLS[unit, index]
            board[peer] &= ~bit
            if board[peer] & ANY_DIGIT == 0 and peer != cell:
                weights[unit] += 1
                return False
    board[cell] = bit | PLACED
    return True


@kernel
def _fill_singles(board: Ints, weights: Ints) -> bool:
    """Place naked and hidden singles until none is left. False on a contradiction."""
    changed = True
    while changed:
        changed = False
        for cell in range(CELLS):
            mask = board[cell]
            if mask < PLACED and mask & (mask - 1) == 0:
                if mask == 0 or not _place(board, cell, mask, weights):
                    return False
                changed = True
        if changed:
            continue
        for unit in range(27):
            once = twice = 0
            for index in range(9):
                mask = board[_UNIT_CELLS[unit, index]]
                twice |= once & mask
                once |= mask
            if once & ANY_DIGIT != ANY_DIGIT:
                weights[unit] += 1
                return False
            for index in range(9):
                cell = _UNIT_CELLS[unit, index]
                hidden = board[cell] & ~twice
                if hidden and board[cell] < PLACED:
                    board[cell] = hidden & -hidden
                    changed = True
    return True


@kernel
def _choose(board: Ints, weights: Ints) -> tuple[int, int]:
    """The cell and digit with the most weight for each alternative, or cell -1 if all is placed."""
    chosen, bit, highest = -1, 0, 0.0
    for cell in range(CELLS):
        mask = board[cell]
        if mask < PLACED:
            weight = 0
            for side in range(3):
                weight += weights[_CELL_UNITS[cell, side]]
            score = weight / _BIT_COUNT[mask] ** 2
            if score > highest:
                chosen, bit, highest = cell, mask & -mask, score
    for unit in range(27):  # A digit with two places in a unit is a two-way choice as well.
        score = 3 * weights[unit] / 4
        if score <= highest:
            continue
        once = twice = thrice = 0
        for index in range(9):
            mask = board[_UNIT_CELLS[unit, index]] & ANY_DIGIT
            thrice |= twice & mask
            twice |= once & mask
            once |= mask
        for index in range(9):
            cell = _UNIT_CELLS[unit, index]
            mask = board[cell] & twice & ~thrice
            if mask:
                chosen, bit, highest = cell, mask & -mask, score
    return chosen, bit


@kernel
def search_slice(boards: Ints, weights: Ints, state: Ints, solutions: Ints, work: int) -> bool:
    """Search on from `state`. True once `solutions` is full or nothing is left to try."""
    for _ in range(work):
        depth = state[DEPTH]
        board = boards[depth]
        state[DEPTH] -= 1
        if _fill_singles(board, weights):
            cell, bit = _choose(board, weights)
            if cell < 0:
                for cell in range(CELLS):
                    solutions[state[FOUND], cell] = _BIT_COUNT[(board[cell] & ANY_DIGIT) - 1] + 1
                state[FOUND] += 1
            else:
                for other in range(CELLS):
                    boards[depth + 1, other] = board[other]
                boards[depth + 1, cell] = bit
                board[cell] &= ~bit
                state[DEPTH] = depth + 1
                state[GUESSES] += 1
        if state[DEPTH] < 0 or state[FOUND] == len(solutions):
            return True
    return False
