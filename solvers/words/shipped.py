"""Reading a language's own list into arrays."""

import lzma
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.words.alphabets import Alphabet
from solvers.words.entries import words_file
from solvers.words.merging import as_bytes

_CHARACTERS_AT_ONCE = 2**18


def shipped(language: str, alphabet: Alphabet, longest: int) -> NDArray[Any]:
    """Its encoded words in alphabetical order. Here each word's score is its rarity."""
    kind = np.dtype([("word", f"S{longest}"), ("score", np.int16)])
    entries = np.empty(sum(piece.count("\n") for piece in _pieces(language)), kind)
    count = 0
    for piece in _pieces(language):
        fields = alphabet.encoded(alphabet.folded(piece)).split()
        rows = entries[count : (count := count + len(fields) // 2)]
        rows["word"], rows["score"] = fields[::2], list(map(int, fields[1::2]))
    as_bytes(entries).sort()
    return entries


def written_forms(language: str, alphabet: Alphabet) -> Iterator[tuple[str, str]]:
    """Each word that is not written as it is played, and how it is."""
    for piece in _pieces(language):
        pairs = zip(alphabet.folded(piece).split()[::2], piece.split()[::2], strict=True)
        yield from (pair for pair in pairs if pair[0] != pair[1].lower())


def _pieces(language: str) -> Iterator[str]:
    with lzma.open(words_file(language), "rt", encoding="utf-8") as file:
        yield from iter(lambda: file.read(_CHARACTERS_AT_ONCE) + file.readline(), "")
