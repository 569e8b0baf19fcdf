"""A scored word list, indexed by the letter at each position.

Words stand by length and then alphabetically, in blocks of 64. `table` has a row for each block and
position, and there a bitset for each letter: the words of the block that have that letter there.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import chain
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from solvers.cache import room_for
from solvers.words import storage
from solvers.words.alphabets import FIRST_CODE, Alphabet
from solvers.words.lists import GOOD_SCORE, LONGEST

Letters: TypeAlias = NDArray[np.uint8]  # A row for each word, with the first letter as 0.
Flags: TypeAlias = NDArray[np.bool_]

BLOCK = 64
NEVER_OFFERED = -1  # The score of an offensive word in a list that replaces ours.
EITHER, AMERICAN, BRITISH = range(3)
NO_ROOT = -1
FACTS = np.dtype([("spellings", np.int8), ("roots", np.int32, 2), ("breaks", np.int32)])

_FACT_NAMES = "spellings", "roots", "breaks"
_WORDS_AT_ONCE = 256 * BLOCK
_BYTES_HELD = 16 * 2**20


class _Group(NamedTuple):
    """The words of one length."""

    text: Letters
    scores: NDArray[np.int16]
    table: NDArray[np.int64]
    spellings: NDArray[np.int8]
    roots: NDArray[np.int32]
    breaks: NDArray[np.int32]


class Lexicon(NamedTuple):
    text: Letters
    scores: NDArray[np.int16]
    table: NDArray[np.int64]
    spellings: NDArray[np.int8]  # This and the next two have a row for each score.
    roots: NDArray[np.int32]  # Two ids for each entry, which are alike unless it is a phrase.
    breaks: NDArray[np.int32]  # Bit n is set if a word of a phrase starts at letter n.
    starts: NDArray[np.int64]  # For each length, its first place in text, scores and table.
    alphabet: Alphabet

    def letters(self, length: int) -> Letters:
        return self.text[self.starts[length, 0] : self.starts[length + 1, 0]].reshape(-1, length)

    def span(self, length: int) -> slice:
        return slice(self.starts[length, 1], self.starts[length + 1, 1])

    def matching(self, pattern: str) -> NDArray[np.int64]:
        """Places among the words of its length. Whatever is not a letter matches any letter."""
        length = len(pattern)
        rows = self.table[self.starts[length, 2] : self.starts[length + 1, 2]]
        bits = np.full(len(rows) // length, -1, np.int64)
        for position, letter in enumerate(pattern):
            if letter.isalpha():
                place = self.alphabet.places.get(letter)
                bits &= 0 if place is None else rows[position::length, place]
        return np.flatnonzero(unpacked(bits)[: len(self.letters(length))])

    def spelled(self, length: int, places: NDArray[np.int64]) -> list[str]:
        text = self.alphabet.decoded((self.letters(length)[places] + FIRST_CODE).tobytes()).upper()
        return [text[start : start + length] for start in range(0, len(text), length)]

    def including(self, words: Sequence[str], lengths: Collection[int]) -> "Lexicon":
        """This one or, if any of `words` is new, a copy with only their lengths and `lengths`."""
        new = [self.alphabet.folded(word) for word in words if not len(self.matching(word))]
        if not new:
            return self
        wanted, groups = {*lengths, *map(len, words)}, []
        for length in range(1, LONGEST + 1):
            group = self._group(length)
            extra = self.alphabet.encoded("".join(word for word in new if len(word) == length))
            groups.append(_extended(group, extra, length) if length in wanted else [])
        return _joined(groups, self.alphabet)

    def _group(self, length: int) -> _Group:
        rows, span = slice(*self.starts[length : length + 2, 2]), self.span(length)
        facts = self.spellings[span], self.roots[span], self.breaks[span]
        return _Group(self.letters(length).ravel(), self.scores[span], self.table[rows], *facts)


def mapped(folder: Path, alphabet: Alphabet) -> Lexicon:
    arrays = {name: storage.mapped([name], folder)[0] for name in (*_Group._fields, "starts")}
    return Lexicon(**arrays, alphabet=alphabet)


def unknown_facts(count: int) -> NDArray[Any]:
    return np.full(count, np.array((EITHER, (NO_ROOT, NO_ROOT), 0), FACTS))


def packed(flags: Flags) -> NDArray[np.int64]:
    bits = np.zeros(-(-len(flags) // BLOCK) * 8, np.uint8)
    bits[: -(-len(flags) // 8)] = np.packbits(flags, bitorder="little")
    return bits.view(np.int64)


def unpacked(bits: NDArray[np.int64]) -> Flags:
    return np.unpackbits(bits.view(np.uint8), bitorder="little").view(np.bool_)


def indexed(
    entries: NDArray[Any], letters: int, facts_at: Callable[[NDArray[np.int64]], NDArray[Any]]
) -> Iterator[dict[str, Any]]:
    """Pieces of the arrays, for entries in alphabetical order."""
    words, scores = entries["word"], entries["score"]
    lengths = np.strings.str_len(words).astype(np.uint8)
    sizes = np.zeros((LONGEST + 2, 3), np.int64)
    for length in range(1, LONGEST + 1):
        places = np.flatnonzero(lengths == length)
        for some in np.split(places, range(_WORDS_AT_ONCE, len(places), _WORDS_AT_ONCE)):
            text = words[some].astype(f"S{length}").view(np.uint8) - FIRST_CODE
            group = _group_of(text, scores[some], facts_at(some), length, letters)
            sizes[length + 1] += [len(array) for array in group[:3]]
            yield group._asdict()
    yield {"starts": sizes.cumsum(axis=0)}


def _extended(group: _Group, extra: bytes, length: int) -> list[_Group]:
    """Its full blocks as they are, and the rest with the `extra` words."""
    blocks = len(group.scores) // BLOCK
    words, letters = blocks * BLOCK, blocks * BLOCK * length
    text = np.concatenate((group.text[letters:], np.frombuffer(extra, np.uint8) - FIRST_CODE))
    scores = np.full(len(text) // length, GOOD_SCORE, np.int16)
    scores[: len(group.scores) - words] = group.scores[words:]
    facts = unknown_facts(len(scores))
    for name in _FACT_NAMES:
        facts[name][: len(group.scores) - words] = getattr(group, name)[words:]
    full = group.text[:letters], group.scores[:words], group.table[: blocks * length]
    known = (getattr(group, name)[:words] for name in _FACT_NAMES)
    return [_Group(*full, *known), _group_of(text, scores, facts, length, group.table.shape[1])]


def _group_of(
    text: Letters, scores: NDArray[np.int16], facts: NDArray[Any], length: int, letters: int
) -> _Group:
    table = np.zeros((-(-len(scores) // BLOCK), length, letters), np.int64)
    for position, column in enumerate(text.reshape(-1, length).T.copy()):
        for letter in range(letters):
            table[:, position, letter] = packed(column == letter)
    return _Group(
        text, scores, table.reshape(-1, letters), *(facts[name].copy() for name in _FACT_NAMES)
    )


def _joined(by_length: Sequence[Sequence[_Group]], alphabet: Alphabet) -> Lexicon:
    sizes = [[sum(len(one[part]) for one in some) for part in range(3)] for some in by_length]
    starts = np.cumsum([[0, 0, 0]] * 2 + sizes, axis=0)
    arrays = [*map(_concatenated, zip(*chain(*by_length), strict=True)), starts]
    for array in arrays:
        array.flags.writeable = False  # As when mapped, so that kernels see one type.
    return Lexicon._make((*arrays, alphabet))


def _concatenated(pieces: Sequence[NDArray[Any]]) -> NDArray[Any]:
    """A large copy goes in a nameless file, whose pages the system can take back."""
    if sum(piece.nbytes for piece in pieces) <= _BYTES_HELD:
        return np.concatenate(pieces)
    shape = sum(map(len, pieces)), *pieces[0].shape[1:]
    with TemporaryFile(dir=room_for("lexicons")) as file:
        file.writelines(piece.data for piece in pieces if piece.size)
        file.flush()
        return np.asarray(np.memmap(file, pieces[0].dtype, "r", shape=shape))
