"""A scored word list, indexed by the letter at each position.

Words stand by length and then alphabetically, in blocks of 64. `table` has a row for each block and
position, and there a bitset for each letter: the words of the block that have that letter there.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from solvers.words.entries import ALPHABET
from solvers.words.lists import GOOD_SCORE, LONGEST

Letters: TypeAlias = NDArray[np.uint8]  # A row for each word, with a as 0.
Flags: TypeAlias = NDArray[np.bool_]

BLOCK = 64
NEVER_OFFERED = -1  # The score of an offensive word in a list that replaces ours.


class _Shelf(NamedTuple):
    """The words of one length."""

    text: Letters
    scores: NDArray[np.int16]
    table: NDArray[np.int64]


class Lexicon(NamedTuple):
    text: Letters
    scores: NDArray[np.int16]
    table: NDArray[np.int64]
    starts: NDArray[np.int64]  # For each length, its first place in text, scores and table.

    def letters(self, length: int) -> Letters:
        return self.text[self.starts[length, 0] : self.starts[length + 1, 0]].reshape(-1, length)

    def span(self, length: int) -> slice:
        return slice(self.starts[length, 1], self.starts[length + 1, 1])

    def matching(self, pattern: str) -> NDArray[np.int64]:
        """Places among the words of its length. Whatever is not a letter matches any letter."""
        length = len(pattern)
        rows = self.table[self.starts[length, 2] : self.starts[length + 1, 2]]
        bits = np.full(len(rows) // length, -1, np.int64)
        for position, letter in enumerate(pattern.lower()):
            if letter.isalpha():
                bits &= rows[position::length, ord(letter) - ord("a")]
        return np.flatnonzero(unpacked(bits)[: len(self.letters(length))])

    def spelled(self, length: int, places: NDArray[np.int64]) -> list[str]:
        text = (self.letters(length)[places] + ord("A")).tobytes().decode()
        return [text[start : start + length] for start in range(0, len(text), length)]

    def including(self, words: Iterable[str]) -> "Lexicon":
        """This one, or a copy in memory if any of `words` is new."""
        new = [word.lower() for word in words if not len(self.matching(word))]
        if not new:
            return self
        shelves = []
        for length in range(1, LONGEST + 1):
            shelf = self._shelf(length)
            if extra := "".join(word for word in new if len(word) == length).encode():
                text = np.concatenate((shelf.text, np.frombuffer(extra, np.uint8) - ord("a")))
                scores = np.full(len(extra) // length, GOOD_SCORE, np.int16)
                shelf = _shelf_of(text, np.concatenate((shelf.scores, scores)), length)
            shelves.append(shelf)
        return _joined(shelves)

    def _shelf(self, length: int) -> _Shelf:
        rows, span = slice(*self.starts[length : length + 2, 2]), self.span(length)
        return _Shelf(self.letters(length).ravel(), self.scores[span], self.table[rows])


def packed(flags: Flags) -> NDArray[np.int64]:
    bits = np.zeros(-(-len(flags) // BLOCK) * 8, np.uint8)
    bits[: -(-len(flags) // 8)] = np.packbits(flags, bitorder="little")
    return bits.view(np.int64)


def unpacked(bits: NDArray[np.int64]) -> Flags:
    return np.unpackbits(bits.view(np.uint8), bitorder="little").view(np.bool_)


def indexed(words: NDArray[np.bytes_], scores: NDArray[np.int16]) -> Lexicon:
    """Of lower-case `words` in alphabetical order."""
    lengths, shelves = np.strings.str_len(words), []
    for length in range(1, LONGEST + 1):
        text = words[lengths == length].astype(f"S{length}").view(np.uint8) - ord("a")
        shelves.append(_shelf_of(text, scores[lengths == length], length))
    return _joined(shelves)


def _shelf_of(text: Letters, scores: NDArray[np.int16], length: int) -> _Shelf:
    table = np.zeros((-(-len(scores) // BLOCK), length, ALPHABET), np.int64)
    for position, column in enumerate(text.reshape(-1, length).T.copy()):
        for letter in range(ALPHABET):
            table[:, position, letter] = packed(column == letter)
    return _Shelf(text, scores, table.reshape(-1, ALPHABET))


def _joined(shelves: Sequence[_Shelf]) -> Lexicon:
    sizes = [(len(text), len(scores), len(table)) for text, scores, table in shelves]
    starts = np.cumsum([(0, 0, 0)] * 2 + sizes, axis=0)
    arrays = [*map(np.concatenate, zip(*shelves, strict=True)), starts]
    for array in arrays:
        array.flags.writeable = False  # As when mapped, so that kernels see one type.
    return Lexicon(*arrays)
