"""Counting the ways to letter a tree of crossings, where separate branches multiply.

Each slot has a trie of its words' letters at its crossings, in the tree's order, and a leaf weighs
as many words as agree there. A link joins a slot to a crossing and holds the trie node reached.
A crossing's count depends only on the letters of its context, under which it is remembered.
A number is a row: how many limbs it has, and then the limbs, of 30 bits, lowest first.
Most have one limb, and those take short cuts.

In a grid that is its own transpose, the crossing TWIN_AT mirrors an earlier one, TWIN. Of two
fills that mirror each other and differ there, only one is walked, and it counts twice.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.crossword.bits_kernel import count_bits, lowest_bit
from solvers.jit import Ints, kernel
from solvers.words.alphabets import MOST_LETTERS

LIMB_BITS = 30
MASK, NEXT, WEIGHT = range(3)  # Of a trie node. The NEXT of a leaf is one of its words.
PARENT, CHILD, SIBLING, LINKS_FROM, LINKS_TO, CONTEXT = range(6)  # Of `tree`: its shape,
UNTRIED, LETTER, KEY, ROW = range(6, 10)  # and where the count stands.
TRIE, BEFORE, LAST, RIVAL, NODE = range(5)  # Of `links`.
AT, SPLIT_AT, PART, PARTS, TWIN, TWIN_AT = range(6)  # Of `state`.
FRESH = -1  # As UNTRIED: the crossing has not been entered.

_LIMB = (1 << LIMB_BITS) - 1
_EVEN_LETTERS = sum(1 << letter for letter in range(0, MOST_LETTERS, 2))
_SCRAMBLE = 0x2545F4914F6CDD1D


class Walk(NamedTuple):
    tries: Ints
    tree: Ints  # CONTEXT is how many crossings are in it, or -1 if not worth remembering.
    contexts: Ints
    links: Ints  # A RIVAL is the previous last link whose word must differ, or -1.
    numbers: Ints  # Each crossing's sum, then each one's running product.
    memo: Ints  # Key, crossing + 1, number.
    state: Ints


@kernel
def build_trie(letters: NDArray[np.uint8], words: Ints, columns: Ints) -> Ints:
    """Level by level, so that a node's children stand together, in the order of its mask."""
    trie = np.zeros((1 + len(words) * len(columns), 3), np.int64)
    nodes = np.zeros(len(words), np.int64)
    start, end = 0, 1
    for column in columns:
        for index in range(len(words)):
            trie[nodes[index], MASK] |= 1 << letters[words[index], column]
        size = end
        for node in range(start, end):
            trie[node, NEXT] = size
            size += count_bits(trie[node, MASK])
        for index in range(len(words)):
            node, below = nodes[index], (1 << letters[words[index], column]) - 1
            nodes[index] = trie[node, NEXT] + count_bits(trie[node, MASK] & below)
            trie[nodes[index], NEXT] = words[index]
            trie[nodes[index], WEIGHT] += 1
        start, end = end, size
    return trie[:end]


@kernel
def count_slice(walk: Walk, steps: int) -> bool:
    """Whether the count is done, in which case it is the first of `numbers`."""
    tries, tree, contexts, links, numbers, memo, state = walk
    at, size = state[AT], len(tree)
    for _ in range(steps):
        untried, known = tree[at, UNTRIED], False
        if untried == FRESH:
            numbers[at, 0] = 0
            for link in range(tree[at, LINKS_FROM], tree[at, LINKS_TO]):
                untried &= tries[links[links[link, BEFORE], NODE], MASK]
            if at == state[SPLIT_AT]:
                untried = _our_share(tree, state, untried)
            if at == state[TWIN_AT]:
                untried &= _walked_beside(tree[state[TWIN], LETTER])
            if untried and tree[at, CONTEXT] >= 0:
                key = 0
                for index in range(tree[at, CONTEXT]):
                    key = key * MOST_LETTERS + tree[contexts[at, index], LETTER]
                row = (key * size + at) * _SCRAMBLE >> 36 & (len(memo) - 1)
                tree[at, KEY], tree[at, ROW] = key, row
                if memo[row, 0] == key and memo[row, 1] == at + 1:
                    for limb in range(memo[row, 2] + 1):
                        numbers[at, limb] = memo[row, 2 + limb]
                    untried = 0
            known = not untried

        # Try letters until one leads down the tree.
        child, product, small = tree[at, CHILD], size + at, 0
        while untried:
            tree[at, LETTER] = letter = lowest_bit(untried)
            untried &= untried - 1
            numbers[product, 0] = numbers[product, 1] = 1
            allowed, weight = (
                True,
                1 + (at == state[TWIN_AT] and letter != tree[state[TWIN], LETTER]),
            )
            for link in range(tree[at, LINKS_FROM], tree[at, LINKS_TO]):
                node = links[links[link, BEFORE], NODE]
                earlier = count_bits(tries[node, MASK] & ((1 << letter) - 1))
                links[link, NODE] = node = links[link, TRIE] + tries[node, NEXT] + earlier
                if links[link, LAST]:
                    if weight * tries[node, WEIGHT] > _LIMB:
                        _scale(numbers, product, weight)
                        weight = 1
                    weight *= tries[node, WEIGHT]
                    rival = links[link, RIVAL]
                    while rival >= 0:
                        allowed &= tries[links[rival, NODE], NEXT] != tries[node, NEXT]
                        rival = links[rival, RIVAL]
            if numbers[product, 0] > 1 or numbers[product, 1] > 1:
                _scale(numbers, product, weight)
            else:
                numbers[product, 1] = weight
            if allowed and child < 0 and numbers[product, 0] == 1:
                small += numbers[product, 1]
            elif allowed and child < 0:
                _add(numbers, at, product)
            elif allowed:
                shared = FRESH
                for link in range(tree[child, LINKS_FROM], tree[child, LINKS_TO]):
                    shared &= tries[links[links[link, BEFORE], NODE], MASK]
                if shared:
                    tree[at, UNTRIED], tree[child, UNTRIED], at = untried, FRESH, child
                    break
        if at == child:
            continue

        # This crossing is counted: remember that, and pass it up.
        tree[at, UNTRIED] = 0
        if small > _LIMB or (small and numbers[at, 0]):
            numbers[product, 0] = 1 + (small > _LIMB)
            numbers[product, 1], numbers[product, 2] = small & _LIMB, small >> LIMB_BITS
            _add(numbers, at, product)
        elif small:
            numbers[at, 0], numbers[at, 1] = 1, small
        if tree[at, CONTEXT] >= 0 and not known:
            row = tree[at, ROW]
            memo[row, 0], memo[row, 1] = tree[at, KEY], at + 1
            for limb in range(numbers[at, 0] + 1):
                memo[row, 2 + limb] = numbers[at, limb]
        parent, sibling = tree[at, PARENT], tree[at, SIBLING]
        if parent < 0:
            return True
        if numbers[at, 0] == 1 == numbers[size + parent, 0] and sibling < 0:
            total = numbers[at, 1] * numbers[size + parent, 1]
            total += numbers[parent, 1] if numbers[parent, 0] else 0
            if total <= _LIMB and numbers[parent, 0] <= 1:
                numbers[parent, 0], numbers[parent, 1], at = 1, total, parent
                continue
        if numbers[at, 0]:
            _multiply(numbers, size + parent, at)
            if sibling >= 0:
                tree[sibling, UNTRIED], at = FRESH, sibling
                continue
            _add(numbers, parent, size + parent)
        at = parent
    state[AT] = at
    return False


@kernel
def _walked_beside(letter: int) -> int:
    """Itself, and half of the other letters, such that each pair is walked in just one order."""
    return (_EVEN_LETTERS << (letter & 1)) ^ ((1 << letter) - 1)


@kernel
def _our_share(tree: Ints, state: Ints, letters: int) -> int:
    """Every choice of letters down to SPLIT_AT falls to one part, as if at random."""
    ticket, ours = 0, 0
    for above in range(state[SPLIT_AT]):
        ticket = (ticket + tree[above, LETTER] + 1) * _SCRAMBLE
    for letter in range(MOST_LETTERS):
        if ((ticket >> 32 & _LIMB) + letter) % state[PARTS] == state[PART]:
            ours |= 1 << letter
    return letters & ours


@kernel
def _scale(numbers: Ints, row: int, factor: int) -> None:
    carry, limbs = 0, numbers[row, 0]
    for limb in range(1, limbs + 1):
        carry += numbers[row, limb] * factor
        numbers[row, limb], carry = carry & _LIMB, carry >> LIMB_BITS
    numbers[row, limbs + 1] = carry
    numbers[row, 0] += carry > 0


@kernel
def _add(numbers: Ints, row: int, other: int) -> None:
    carry, limbs = 0, max(numbers[row, 0], numbers[other, 0])
    for limb in range(1, limbs + 1):
        carry += numbers[row, limb] * (limb <= numbers[row, 0])
        carry += numbers[other, limb] * (limb <= numbers[other, 0])
        numbers[row, limb], carry = carry & _LIMB, carry >> LIMB_BITS
    numbers[row, limbs + 1], numbers[row, 0] = carry, limbs + (carry > 0)


@kernel
def _multiply(numbers: Ints, row: int, other: int) -> None:
    """In place, from the highest limb down, so that none is overwritten before its turn."""
    ours, theirs = numbers[row, 0], numbers[other, 0]
    for limb in range(ours + 1, ours + theirs + 1):
        numbers[row, limb] = 0
    for limb in range(ours, 0, -1):
        factor, numbers[row, limb] = numbers[row, limb], 0
        carry, step = 0, 0
        while step < theirs or carry:
            carry += numbers[row, limb + step]
            if step < theirs:
                carry += factor * numbers[other, step + 1]
            numbers[row, limb + step], carry = carry & _LIMB, carry >> LIMB_BITS
            step += 1
    numbers[row, 0] = ours + theirs - (numbers[row, ours + theirs] == 0)
