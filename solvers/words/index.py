"""The word list as arrays, built once into the cache and memory-mapped by every process.

Words stand longest first, and then commonest first, so whatever is picked out is in order already.
"""

import io
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.cache import build_unless_sealed, room_for
from solvers.errors import PuzzleError
from solvers.text import unaccented
from solvers.words import cleaning, storage
from solvers.words.entries import (
    ALPHABET,
    COMMON,
    OFFENSIVE,
    RARE,
    WORDS_FILE,
    Entry,
    own_list,
    rows_of,
)
from solvers.words.lines import MAX_BYTES, lines_of
from solvers.words.lists import GOOD_SCORE, LONGEST, digest_of
from solvers.words.merging import UNSCORED, as_bytes, merged, spans


class Index:
    def __init__(self, folder: Path) -> None:
        names = "text", "starts", "rarities", "masks", "counts", "first_within"
        text, self._starts, self._rarities, self._masks, self._counts, first_within = (
            storage.mapped(names, folder)
        )
        self._text = text.data
        self._first_within = first_within.tolist()  # The first word of n letters or fewer.

    def made_from(self, letters: str, blanks: int = 0, shortest: int = 1) -> list[Entry]:
        """The words that use each of `letters` once at most, and up to `blanks` others."""
        held = np.bincount([ord(letter) - ord("a") for letter in letters], minlength=ALPHABET)
        lacking = np.uint32(sum(1 << letter for letter in range(ALPHABET) if not held[letter]))
        start = self._first_within[min(len(letters) + blanks, cleaning.MAX_LETTERS)]
        strangers = self._masks[start : self._first_within[shortest - 1]] & lacking
        likely = start + np.flatnonzero(
            np.bitwise_count(strangers) <= blanks if blanks else strangers == 0
        )
        short_by = np.maximum(self._counts.take(likely, axis=0) - held.astype(np.int8), 0)
        return self._entries(likely[short_by.sum(axis=1, dtype=np.int8) <= blanks])

    def of_length(self, length: int, rarest: int) -> list[Entry]:
        start, end = self._first_within[length], self._first_within[length - 1]
        return self._entries(start + np.flatnonzero(self._rarities[start:end] <= rarest))

    def _entries(self, places: NDArray[np.int64]) -> list[Entry]:
        facts = self._starts[places].tolist(), self._starts[places + 1].tolist()
        words = [str(self._text[start:end], "ascii") for start, end in zip(*facts, strict=True)]
        return list(map(Entry._make, zip(words, self._rarities[places].tolist(), strict=True)))


def current() -> Index:
    """Of the list named by PUZZLEBOT_WORDS, or else the built-in one."""
    return _index_of(own_list())


@cache
def _index_of(path: str) -> Index:
    file = Path(path).expanduser() if path else None
    data = _read(file) if file else b""
    own = b"own" + digest_of(data).encode() if file else b""  # An empty list is not ours.
    folder = room_for("words") / f"index-{storage.fingerprint(own)}"
    build_unless_sealed(
        folder, lambda: storage.save(_pieces(_own(data) if file else _built_in()), folder)
    )
    return Index(folder)


def _read(file: Path) -> bytes:
    with file.open("rb") as stream:
        return stream.read(MAX_BYTES + 1)


def _built_in() -> NDArray[Any]:
    """In alphabetical order. Here each word's score is its rarity."""
    rows = ((word, int(rarity)) for word, rarity in rows_of(WORDS_FILE))
    return np.fromiter(rows, [("word", f"S{cleaning.MAX_LETTERS}"), ("score", np.int16)])


def _own(data: bytes) -> NDArray[Any]:
    """A score says whether a word is common. The built-in list says the rest."""
    try:
        widest = max(
            (len(unaccented(line[:256])) for line in lines_of(io.BytesIO(data))), default=0
        )
        own = merged(data, longest=min(max(widest, LONGEST), cleaning.MAX_LETTERS)).entries
    except PuzzleError as error:
        raise type(error)(f"PUZZLEBOT_WORDS: {error}") from error
    ours = _built_in()
    for some in spans(len(own)):
        words, scores = own["word"][some], own["score"][some]
        nearest = ours[np.searchsorted(as_bytes(ours), words).clip(max=len(ours) - 1)]
        known = np.where(nearest["word"] == words, nearest["score"], RARE)
        scored = np.where(scores >= GOOD_SCORE, np.minimum(known, COMMON), RARE)
        scores[:] = np.where((scores == UNSCORED) | (known == OFFENSIVE), known, scored)
    return own


def _pieces(entries: NDArray[Any]) -> Iterator[dict[str, NDArray[Any]]]:
    lengths = np.strings.str_len(entries["word"]).astype(np.int8)
    order = np.lexsort((entries["score"], -lengths))  # Stable, so then alphabetical.
    lengths = lengths[order]
    for some in spans(len(entries)):
        yield _piece(entries[order[some]], lengths[some])
    yield {
        "starts": np.concatenate((np.zeros(1, np.uint32), np.cumsum(lengths, dtype=np.uint32))),
        "first_within": np.searchsorted(-lengths, -np.arange(cleaning.MAX_LETTERS + 1)),
    }


def _piece(entries: NDArray[Any], lengths: NDArray[np.int8]) -> dict[str, NDArray[Any]]:
    padded = entries["word"].copy().view(np.uint8)
    text = padded[padded > 0]
    counts = np.zeros((len(entries), ALPHABET), np.int8)
    np.add.at(counts, (np.repeat(np.arange(len(entries)), lengths), text - ord("a")), 1)
    return {
        "text": text,
        "rarities": entries["score"].astype(np.uint8),
        "masks": np.packbits(counts > 0, axis=1, bitorder="little").view("<u4").ravel(),
        "counts": counts,
    }
