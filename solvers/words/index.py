"""A word list as arrays, built once into the cache and memory-mapped by every process.

Words stand longest first, and then commonest first, so whatever is picked out is in order already.
A word's key is the sum of a random number for each of its letters, so anagrams share one. A short
rack looks up the key of each choice of its letters, and any other scans the words' sets of letters.
"""

import io
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.cache import build_unless_sealed
from solvers.errors import PuzzleError
from solvers.text import unaccented
from solvers.wording import markup
from solvers.words import cleaning, storage
from solvers.words.alphabets import FIRST_CODE, Alphabet
from solvers.words.entries import COMMON, OFFENSIVE, RARE, Entry, own_list
from solvers.words.languages import ENGLISH, language_named
from solvers.words.lines import MAX_BYTES, lines_of
from solvers.words.lists import GOOD_SCORE, LONGEST, digest_of
from solvers.words.merging import UNSCORED, as_bytes, merged, spans
from solvers.words.shipped import shipped
from solvers.words.surveys import Survey

_MOST_FOR_KEYS = 12  # Letters in a rack. Past this, it has so many choices that a scan is quicker.
_entry = partial(tuple.__new__, Entry)  # Twice as quick as its own constructor.


class Index:
    def __init__(self, folder: Path, alphabet: Alphabet) -> None:
        self._alphabet = alphabet
        names = "text", "starts", "rarities", "masks", "counts", "first_within"
        self._text, self._starts, self._rarities, self._masks, self._counts, first_within = (
            storage.mapped(names, folder)
        )
        self._first_within = first_within.tolist()  # The first word of n letters or fewer.
        self._values, self._keys, self._key_starts, self._places_by_key = storage.mapped(
            ("values", "keys", "key_starts", "places_by_key"), folder
        )

    def made_from(self, letters: str, blanks: int = 0, shortest: int = 1) -> list[Entry]:
        """The words that use each of `letters` once at most, and up to `blanks` others."""
        held = [self._alphabet.places[letter] for letter in letters]
        end = self._first_within[shortest - 1]
        if not blanks and shortest == len(held):
            return self._entries(self._with_keys(self._values[held].sum(keepdims=True)))
        if blanks or len(held) > _MOST_FOR_KEYS:
            return self._entries(self._scanned(held, blanks, end))
        places = self._with_keys(_choices(len(held)) @ self._values[held])
        return self._entries(places[places < end])

    def of_length(self, length: int, rarest: int) -> list[Entry]:
        start, end = self._first_within[length], self._first_within[length - 1]
        return self._entries(start + np.flatnonzero(self._rarities[start:end] <= rarest))

    def letter_counts(self, longest: int) -> dict[str, int]:
        """How often each letter comes in the common words of up to that length."""
        start = self._first_within[longest]
        counts = self._counts[start:][self._rarities[start:] <= COMMON].sum(axis=0).tolist()
        return dict(zip(self._alphabet.letters, counts, strict=True))

    def _with_keys(self, keys: NDArray[np.int64]) -> NDArray[np.int64]:
        keys.sort()
        nearest = self._keys.searchsorted(keys)
        is_found = self._keys.take(nearest) == keys
        is_found[1:] &= keys[1:] != keys[:-1]
        places = _gathered(self._places_by_key, self._key_starts, nearest[is_found])
        places.sort()
        return places

    def _scanned(self, held: list[int], blanks: int, end: int) -> NDArray[np.int64]:
        counts = np.bincount(held, minlength=len(self._alphabet)).astype(np.int8)
        start = self._first_within[min(len(held) + blanks, cleaning.MAX_LETTERS)]
        strangers = self._masks[start:end] & _masks(counts[np.newaxis] == 0)
        likely = start + np.flatnonzero(
            np.bitwise_count(strangers) <= blanks if blanks else strangers == 0
        )
        short_by = np.maximum(self._counts.take(likely, axis=0) - counts, 0)
        return np.asarray(likely[short_by.sum(axis=1, dtype=np.int8) <= blanks])

    def _entries(self, places: NDArray[np.int64]) -> list[Entry]:
        words = self._alphabet.decoded(_gathered(self._text, self._starts, places).data).split()
        return list(map(_entry, zip(words, self._rarities.take(places).tolist(), strict=True)))


def _gathered(items: NDArray[Any], starts: NDArray[Any], runs: NDArray[Any]) -> NDArray[Any]:
    """Some runs of `items`, end to end. Each ends where the next starts."""
    ends = starts.take(runs + 1)
    sizes = ends - starts.take(runs)
    shifts = (ends - sizes.cumsum()).repeat(sizes)
    return np.asarray(items.take(shifts + np.arange(len(shifts))))


@cache
def _choices(count: int) -> NDArray[np.int64]:
    """A row of ones and zeros for each way to choose some of that many."""
    return np.arange(1, 2**count)[:, np.newaxis] >> np.arange(count) & 1


def current(language: str = ENGLISH) -> Index:
    """A list named by PUZZLEBOT_WORDS takes the place of our English one."""
    return _index_of(own_list() if language == ENGLISH else "", language)


@cache
def _index_of(path: str, language: str) -> Index:
    alphabet = language_named(language).tiles
    file = Path(path).expanduser() if path else None
    data = _read(file) if file else b""
    own = b"own" + digest_of(data).encode() if file else b""  # An empty list is not ours.
    folder = storage.index_folder(own, language)

    def build() -> None:
        ours = shipped(language, alphabet, cleaning.MAX_LETTERS if language == ENGLISH else LONGEST)
        storage.save(_pieces(_own(data, ours) if file else ours, len(alphabet)), folder)

    build_unless_sealed(folder, build)
    return Index(folder, alphabet)


def _read(file: Path) -> bytes:
    with file.open("rb") as stream:
        return stream.read(MAX_BYTES + 1)


def _own(data: bytes, ours: NDArray[Any]) -> NDArray[Any]:
    """A score says whether a word is common. The built-in list says the rest."""
    try:
        widths = [len(unaccented(line[:256])) for line in lines_of(io.BytesIO(data))]
        longest = min(max([LONGEST, *widths]), cleaning.MAX_LETTERS)
        own = merged(data, Survey(len(widths)), longest=longest).entries
    except PuzzleError as error:
        raise type(error)(markup("PUZZLEBOT_WORDS: {why}", why=error.args[0])) from error
    for some in spans(len(own)):
        words, scores = own["word"][some], own["score"][some]
        nearest = ours[np.searchsorted(as_bytes(ours), words).clip(max=len(ours) - 1)]
        known = np.where(nearest["word"] == words, nearest["score"], RARE)
        scored = np.where(scores >= GOOD_SCORE, np.minimum(known, COMMON), RARE)
        scores[:] = np.where((scores == UNSCORED) | (known == OFFENSIVE), known, scored)
    return own


def _pieces(entries: NDArray[Any], letters: int) -> Iterator[dict[str, NDArray[Any]]]:
    lengths = np.strings.str_len(entries["word"]).astype(np.int8)
    order = np.lexsort((entries["score"], -lengths))  # Stable, so then alphabetical.
    lengths = lengths[order]
    values = np.random.default_rng(0).integers(2**56, size=letters)
    keys = np.empty(len(entries), np.int64)
    for some in spans(len(entries)):
        piece = _piece(entries[order[some]], lengths[some], letters)
        keys[some] = piece["counts"] @ values
        yield piece
    yield {
        "starts": np.concatenate(([0], np.cumsum(lengths + 1))).astype(np.int32),
        "first_within": np.searchsorted(-lengths, -np.arange(cleaning.MAX_LETTERS + 1)),
        "values": values,
    }
    yield _by_key(keys)


def _piece(entries: NDArray[Any], lengths: NDArray[np.int8], letters: int) -> dict[str, Any]:
    padded = np.strings.add(entries["word"], b" ").view(np.uint8)
    text = padded[padded > 0]
    cells = np.repeat(np.arange(len(entries)) * letters, lengths) + text[text >= FIRST_CODE]
    counts = np.bincount(cells - FIRST_CODE, minlength=len(entries) * letters).reshape(-1, letters)
    return {
        "text": text,
        "rarities": entries["score"].astype(np.uint8),
        "masks": _masks(counts > 0),
        "counts": counts.astype(np.int8),
    }


def _masks(has: NDArray[np.bool_]) -> NDArray[Any]:
    """A bit for each letter, in the narrowest integer that holds them."""
    letters = has.shape[1]
    kind = np.min_scalar_type(2**letters - 1)
    return np.asarray(has @ (kind.type(1) << np.arange(letters, dtype=kind)))


def _by_key(keys: NDArray[np.int64]) -> dict[str, NDArray[Any]]:
    """The last key is past all others, so that any search ends on one."""
    places = np.argsort(keys).astype(np.int32)
    keys = np.append(keys[places], np.iinfo(np.int64).max)
    starts = np.flatnonzero(np.diff(keys, prepend=0)).astype(np.int32)
    return {"keys": keys[starts], "key_starts": starts, "places_by_key": places}
