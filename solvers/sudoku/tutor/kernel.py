"""Following what an assumption implies, breadth first, so that the proofs found are short.

A candidate is `9 * cell + digit - 1`. A claim is `2 * candidate`, that it is false, or one more,
that it is true. A house is a set of candidates of which exactly one is true: the first 81 are the
cells, and the rest are a digit in a unit. A row of `houses` lists the candidates still present,
and then has their number and their sum, which names the last one standing.

A `tree` has, for each claim reached, its depth from 1, the claim before it, and the house that
joins them. `rules` is a `proofs.Rules` as a plain tuple. No call takes more than some milliseconds.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from solvers.jit import kernel

Shorts: TypeAlias = NDArray[np.int16]
Flags: TypeAlias = tuple[bool, bool, bool, bool]

CELLS, CANDIDATES, CLAIMS, HOUSES = 81, 729, 1458, 324
SIZE, SUM = 9, 10  # Columns of `houses`.
DEPTH, PARENT, VIA = range(3)  # Rows of a tree.
QUEUE, LEFT, LEFT_SUM, SEEN = range(4)  # Rows of `work`, which starts as zeros.
NOTHING, ANY_CLASH = -1, -2

# Each candidate's cell, row, column and box.
HOUSES_OF = np.array(
    [
        [cell, *(CELLS + 9 * unit + digit for unit in (row, 9 + column, 18 + box))]
        for cell in range(CELLS)
        for row, column, box in [(cell // 9, cell % 9, cell // 27 * 3 + cell % 9 // 3)]
        for digit in range(9)
    ],
    np.int16,
)


@kernel
def spread(houses: Shorts, rules: Flags, start: int, goal: int, tree: Shorts, work: Shorts) -> int:
    """Grow the tree of `start` until `goal`, and return the claim that ended it, or `NOTHING`.

    The goal is a claim, which the first step may not reach, or `ANY_CLASH`, or `NOTHING`.
    """
    fills_cell, last_digit, last_place, dynamic = rules
    for claim in range(CLAIMS):
        tree[DEPTH, claim] = 0
    if dynamic:
        for house in range(HOUSES):
            work[LEFT, house], work[LEFT_SUM, house] = houses[house, SIZE], houses[house, SUM]
    tree[DEPTH, start], work[QUEUE, 0] = 1, start
    head, tail = 0, 1
    while head < tail:
        claim = work[QUEUE, head]
        head += 1
        candidate, true = claim >> 1, claim & 1
        first = 0 if (fills_cell if true else last_digit) else 1
        for side in range(first, 4 if true or last_place else 1):
            house = HOUSES_OF[candidate, side]
            count, last = houses[house, SIZE] - 1, houses[house, SUM] - candidate
            if dynamic and not true:
                count, last = work[LEFT, house] - 1, work[LEFT_SUM, house] - candidate
                work[LEFT, house], work[LEFT_SUM, house] = count, last
            for index in range(count + 1 if true else int(count == 1)):
                implied = 2 * houses[house, index] if true else 2 * last + 1
                if tree[DEPTH, implied] or implied >> 1 == candidate:
                    continue
                if implied == goal and claim == start:
                    continue
                tree[DEPTH, implied] = tree[DEPTH, claim] + 1
                tree[PARENT, implied], tree[VIA, implied] = claim, house
                if implied == goal or (goal == ANY_CLASH and tree[DEPTH, implied ^ 1]):
                    return int(implied)
                work[QUEUE, tail] = implied
                tail += 1
    return NOTHING


@kernel
def proof_size(houses: Shorts, dynamic: bool, goal: int, tree: Shorts, work: Shorts) -> int:
    """How many claims it takes to reach `goal`, counting the assumption and itself."""
    if not dynamic:
        return int(tree[DEPTH, goal])
    work[QUEUE, 0], work[SEEN, goal] = goal, 1
    head, tail = 0, 1
    while head < tail:
        claim = work[QUEUE, head]
        head += 1
        if tree[DEPTH, claim] > 1:
            house = tree[VIA, claim]
            for index in range(houses[house, SIZE] if claim & 1 else 1):
                cause = 2 * houses[house, index] if claim & 1 else tree[PARENT, claim]
                if cause != claim ^ 1 and not work[SEEN, cause]:
                    work[QUEUE, tail], work[SEEN, cause] = cause, 1
                    tail += 1
    for index in range(tail):
        work[SEEN, work[QUEUE, index]] = 0
    return tail


@kernel
def refute(houses: Shorts, rules: Flags, tree: Shorts, work: Shorts, sizes: Shorts) -> None:
    """For each claim that leads to a contradiction, set the size of the two proofs that clash."""
    until = int(ANY_CLASH)  # A bare constant would have `spread` compiled again, just for it.
    for cell in range(CELLS):
        for index in range(2 * houses[cell, SIZE]):
            start = 2 * houses[cell, index >> 1] + (index & 1)
            clash = spread(houses, rules, start, until, tree, work)
            if clash != NOTHING:
                sizes[start] = proof_size(houses, rules[3], clash, tree, work)
                sizes[start] += proof_size(houses, rules[3], clash ^ 1, tree, work)


@kernel
def close_loops(houses: Shorts, rules: Flags, tree: Shorts, work: Shorts, sizes: Shorts) -> None:
    """For each house of two on a loop that removes something, set the length of the loop."""
    for house in range(HOUSES if rules[2] else CELLS):
        if houses[house, SIZE] == 2:
            start, end = 2 * houses[house, 0] + 1, 2 * houses[house, 1]
            if spread(houses, rules, start, end, tree, work) == end:
                claim = end
                while claim != start:
                    if not claim & 1 and houses[tree[VIA, claim], SIZE] > 2:
                        sizes[house] = tree[DEPTH, end]
                    claim = tree[PARENT, claim]


@kernel
def best_fork(houses: Shorts, rules: Flags, trees: Shorts, work: Shorts) -> tuple[int, int, int]:
    """The smallest proof that all of a house agree on a claim, as its size, house and claim."""
    dynamic = rules[3]
    for cell in range(CELLS):
        for index in range(houses[cell, SIZE]):
            option = houses[cell, index]
            until = ANY_CLASH if dynamic else NOTHING
            spread(houses, rules, 2 * option + 1, until, trees[option], work)
    best, best_house, best_claim = 9 * CLAIMS, NOTHING, NOTHING
    for house in range(HOUSES):
        options = houses[house, SIZE]
        for claim in range(CLAIMS if options >= (2 if dynamic else 3) else 0):
            size = 0  # First from the depths alone, which are never more than the true sizes.
            for index in range(options):
                depth = trees[houses[house, index], DEPTH, claim]
                size += depth if depth else best
                if size >= best:
                    break
            if size < best:
                size = 0
                for index in range(options):
                    size += proof_size(houses, dynamic, claim, trees[houses[house, index]], work)
                if size < best:
                    best, best_house, best_claim = size, house, claim
    return best, best_house, best_claim
