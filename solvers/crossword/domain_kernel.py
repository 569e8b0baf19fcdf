"""The inner loops of filling, over one slot's words.

The words are a sparse bitset: `blocks` pairs in `arena` from pair `start`, each the number of a
block and then its bits. A block's row of the table is `row + block * length`. Indexes are made
unsigned, which spares Numba's test for a negative one.
"""

import numpy as np
from numpy.typing import NDArray

from solvers.crossword.bits_kernel import count_bits, lowest_bit
from solvers.jit import Ints, kernel


@kernel
def sift(
    table: Ints,
    row: int,
    length: int,
    kept: int,
    lost: int,
    arena: Ints,
    source: int,
    blocks: int,
    start: int,
) -> tuple[int, int]:
    """Copy the words that have a `kept` letter from `source`. Gives the blocks and words left."""
    letters, flip = (np.int64(kept), 0) if count_bits(kept) <= count_bits(lost) else (lost, -1)
    end, words = 2 * start, 0
    for pair in range(source, source + blocks):
        block, having, rest = arena[np.uint64(2 * pair)], 0, letters
        while rest:
            having |= table[np.uint64(row + block * length), np.uint64(lowest_bit(rest))]
            rest &= rest - 1
        bits = arena[np.uint64(2 * pair + 1)] & (having ^ flip)
        arena[np.uint64(end)], arena[np.uint64(end + 1)] = block, bits
        end += 2 * (bits != 0)
        words += count_bits(bits)
    return end // 2 - start, words


@kernel
def list_words(arena: Ints, start: int, blocks: int, first: int, length: int, listed: Ints) -> None:
    """Where each word begins in the text. Writing two at a time saves guessing at branches."""
    size = 0
    for pair in range(start, start + blocks):
        base = first + arena[np.uint64(2 * pair)] * 64 * length
        bits = arena[np.uint64(2 * pair + 1)]
        at, size = size, size + count_bits(bits)
        while bits:
            listed[np.uint64(at)] = base + lowest_bit(bits) * length
            bits &= bits - 1
            listed[np.uint64(at + 1)] = base + lowest_bit(bits) * length
            bits &= bits - 1
            at += 2


@kernel
def letters_of_listed(text: NDArray[np.uint8], listed: Ints, words: int, position: int) -> int:
    seen = 0
    for word in range(words):
        seen |= 1 << (text[np.uint64(listed[word] + position)] & 63)
    return seen


@kernel
def letters_unused(
    table: Ints, row: int, length: int, letters: int, arena: Ints, start: int, blocks: int
) -> int:
    """Those of `letters` that no word has."""
    for pair in range(start, start + blocks):
        rest = letters
        while rest:
            letter = lowest_bit(rest)
            if table[row + arena[2 * pair] * length, letter] & arena[2 * pair + 1]:
                letters ^= 1 << letter
            rest &= rest - 1
    return letters
