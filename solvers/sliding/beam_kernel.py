"""Beam search: of all the boards one move further on, keep only the most promising.

A tile's number is its home cell, and the blank's is one past the last cell. A board's score is the
sum of `costs[tile, cell]`, plus `clash` for each pair of tiles that are in their home line but in
the wrong order. Only the goal scores zero. Boards are rows of 64-bit words, a byte to a cell, in
two layers that take turns. `seen` holds hashes of recent boards; a collision can lose a board, but
never make a false solution. `trace` keeps the parent and the side of each move, to walk back by.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from solvers.jit import Ints, kernel
from solvers.sliding.table_kernel import Bytes

Links: TypeAlias = NDArray[np.uint32]
SCORE, HASH, BLANK_AT, CAME, FACTS = range(5)  # Columns of facts[layer, board].
# Columns of lines[cell, axis]: which line it is in, that line's first cell, its stride and its end.
LINE, FIRST, STRIDE, END = range(4)
SPREAD = 2048  # Scores further than this above the best are dropped.


@kernel
def weigh(
    boards: Bytes,
    facts: Ints,
    beside: Ints,
    lines: Ints,
    costs: Ints,
    clash: int,
    offers: Ints,
) -> int:
    """List and count the moves from a layer, each as `score << 32 | parent << 2 | side`."""
    u = np.uint64
    count, nothing = 0, u(len(beside))
    for parent in range(len(facts)):
        blank = u(facts[parent, BLANK_AT])
        for side in range(4):
            if beside[blank, side] < 0 or beside[blank, side] == facts[parent, CAME]:
                continue
            cell = u(beside[blank, side])
            tile = boards[parent, cell]
            score = facts[parent, SCORE] + costs[tile, blank] - costs[tile, cell]
            score += costs[nothing, cell] - costs[nothing, blank]
            axis = u(lines[cell, 0, LINE] == lines[blank, 0, LINE])
            home = lines[tile, axis, LINE]
            entering = lines[blank, axis, LINE] == home
            if entering or lines[cell, axis, LINE] == home:
                place, clashes = np.int64(blank if entering else cell), 0
                at = lines[tile, axis, FIRST]
                while at < lines[tile, axis, END]:
                    other = boards[parent, u(at)]
                    wrong = (at != place) & ((at < place) != (other < tile))
                    clashes += wrong & (lines[other, axis, LINE] == home)
                    at += lines[tile, axis, STRIDE]
                score += clash * (clashes if entering else -clashes)
            if score == costs[nothing, cell]:  # Only the blank's own cost is left.
                score = 0
            offers[u(count)] = score << 32 | parent << 2 | side
            count += 1
    return count


@kernel
def rank_offers(offers: Ints, ranked: Ints, starts: Ints) -> int:
    """A counting sort by score. Gives how many were near enough to the best to be kept."""
    best = offers[0] >> 32
    for offer in offers:
        best = min(best, offer >> 32)
    for gap in range(len(starts)):
        starts[gap] = 0
    for offer in offers:
        starts[min((offer >> 32) - best, SPREAD) + 1] += 1
    for gap in range(SPREAD):
        starts[gap + 1] += starts[gap]
    kept = starts[SPREAD]
    for offer in offers:
        gap = min((offer >> 32) - best, SPREAD)
        ranked[starts[gap]] = offer
        starts[gap] += 1
    return int(kept)


@kernel
def advance(
    ranked: Ints,
    boards: Bytes,
    words: Ints,
    facts: Ints,
    layer: int,
    beside: Ints,
    keys: Ints,
    seen: Ints,
    trace: Links,
) -> int:
    """Fill the other layer from the best offers that are new, and count its boards."""
    u = np.uint64
    old, new, count = u(layer), u(1 - layer), 0
    for offer in ranked:
        parent = u((offer & 0xFFFFFFFF) >> 2)
        blank = u(facts[old, parent, BLANK_AT])
        cell = u(beside[blank, offer & 3])
        tile = boards[old, parent, cell]
        key = facts[old, parent, HASH] ^ keys[tile, cell] ^ keys[tile, blank]
        slot, child = u(key & len(seen) - 1), u(count)
        if seen[slot] == key:
            continue
        seen[slot], trace[child] = key, offer & 0xFFFFFFFF
        for word in range(words.shape[2]):
            words[new, child, word] = words[old, parent, word]
        boards[new, child, blank], boards[new, child, cell] = tile, boards[old, parent, blank]
        facts[new, child, SCORE], facts[new, child, HASH] = offer >> 32, key
        facts[new, child, BLANK_AT], facts[new, child, CAME] = cell, blank
        count += 1
        if count == len(trace):
            break
    return count


@kernel
def rescore(boards: Bytes, facts: Ints, change: Ints) -> None:
    for board in range(len(facts)):
        gain = 0
        for cell in range(change.shape[1]):
            gain += change[boards[board, cell], cell]
        facts[board, SCORE] += gain
