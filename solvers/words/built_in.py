"""Each language's crossword list, built once into the cache and memory-mapped by every process."""

import lzma
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, SupportsIndex
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from solvers.cache import build_unless_sealed
from solvers.words import lexicon, storage
from solvers.words.alphabets import Alphabet
from solvers.words.entries import COMMON, CROSSWORD_FILE, INFLECTED, OFFENSIVE, WORDS_FILE
from solvers.words.languages import ENGLISH, language_named
from solvers.words.lexicon import AMERICAN, BRITISH, FACTS, indexed, unknown_facts
from solvers.words.lists import GOOD_SCORE, LONGEST
from solvers.words.merging import ENTRY, as_bytes, kept
from solvers.words.shipped import shipped

_BYTES_AT_ONCE = 2**18
_COLUMNS = 4
_SCORE_BY_RARITY = {10: 80, 35: 60, COMMON: GOOD_SCORE, INFLECTED: 40, 60: 30, 80: 10}


class BuiltIn:
    def __init__(self, folder: Path, alphabet: Alphabet) -> None:
        self.lexicon = lexicon.mapped(folder, alphabet)
        names = "entries", "facts", "offensive", "lines", "line_ends"
        # All but the offensive words have a row for each entry, in alphabetical order.
        self.entries, self._facts, self.offensive, self._lines, self._line_ends = storage.mapped(
            names, folder
        )

    def places(self, words: NDArray[np.bytes_]) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
        """Where each word is among the entries, and whether it is there at all."""
        sought = words.astype(f"S{ENTRY.itemsize}")
        places = np.searchsorted(as_bytes(self.entries), sought).clip(max=len(self.entries) - 1)
        return places, self.entries["word"][places] == words

    def facts(self, words: NDArray[np.bytes_]) -> NDArray[Any]:
        places, is_known = self.places(words)
        return np.where(is_known, self._facts[places], unknown_facts(1))

    def spelled(self, length: int, places: Iterable[SupportsIndex]) -> list[str]:
        return self.lexicon.spelled(length, np.fromiter(places, np.int64))

    def anagrams(self, letters: str) -> list[int]:
        """Places among the lexicon's words of that length."""
        wanted = np.sort(np.frombuffer(letters.encode(), np.uint8) - ord("a"))
        words = self.lexicon.letters(len(letters))
        likely = np.flatnonzero(words.sum(axis=1, dtype=np.int16) == wanted.sum())
        return [int(at) for at in likely[(np.sort(words[likely]) == wanted).all(axis=1)]]

    def rows(self, words: Sequence[bytes]) -> list[str]:
        """Each one's line of the English list, or an empty one."""
        places, is_known = self.places(np.array(words, np.bytes_))
        starts = np.where(places > 0, self._line_ends[places - 1], 0)
        ends = np.where(is_known, self._line_ends[places] - 1, starts)
        spans = zip(starts.tolist(), ends.tolist(), strict=True)
        return [str(self._lines.data[start:end], "ascii") for start, end in spans]


def built_in(language: str = ENGLISH) -> BuiltIn:
    return _built_in(language)


@cache
def _built_in(language: str) -> BuiltIn:
    alphabet = language_named(language).grids
    folder = storage.lexicon_folder(language)
    build_unless_sealed(folder, partial(_build, folder, language, alphabet))
    return BuiltIn(folder, alphabet)


def _build(folder: Path, language: str, alphabet: Alphabet) -> None:
    storage.save(_pieces() if language == ENGLISH else _plain_pieces(language, alphabet), folder)
    entries, facts = storage.mapped(("entries", "facts"), folder)
    storage.save(indexed(entries, len(alphabet), facts.__getitem__), folder)


def _plain_pieces(language: str, alphabet: Alphabet) -> Iterator[dict[str, NDArray[Any]]]:
    """Only English has a list made for crosswords. The others score their words by rarity."""
    entries = shipped(language, alphabet, LONGEST)
    is_offensive = entries["score"] == OFFENSIVE
    yield {"offensive": entries["word"][is_offensive]}
    is_wanted = ~is_offensive
    is_wanted[1:] &= entries["word"][1:] != entries["word"][:-1]  # As with Ä and AE.
    entries = kept(entries, is_wanted)
    scale = list(_SCORE_BY_RARITY), list(_SCORE_BY_RARITY.values())
    entries["score"] = np.interp(entries["score"], *scale)
    yield {"entries": entries, "facts": unknown_facts(len(entries))}
    yield {"lines": np.zeros(1, np.uint8), "line_ends": np.zeros(1, np.int32)}


def _pieces() -> Iterator[dict[str, NDArray[Any]]]:
    done = 0
    with lzma.open(CROSSWORD_FILE) as file:
        while text := file.read(_BYTES_AT_ONCE) + file.readline():
            lines = np.frombuffer(text, np.uint8)
            ends = (done + 1 + np.flatnonzero(lines == ord("\n"))).astype(np.int32)
            yield {**_parsed(text), "lines": lines, "line_ends": ends}
            done += len(text)
    marked = re.findall(b"\n([a-z]+)\t%d" % OFFENSIVE, lzma.decompress(WORDS_FILE.read_bytes()))
    yield {"offensive": np.array(marked, ENTRY["word"])}


def _parsed(text: bytes) -> dict[str, NDArray[Any]]:
    fields = text.replace(b"'", b"").replace(b"\n", b"\t").split(b"\t")[:-1]
    written, scores, spellings, roots = (fields[at::_COLUMNS] for at in range(_COLUMNS))
    words = b"\n".join(written).translate(None, b" -").lower().split()
    entries, facts = np.empty(len(words), ENTRY), np.empty(len(words), FACTS)
    entries["word"], entries["score"] = words, list(map(int, scores))
    flags = np.array(spellings, "S1")
    facts["spellings"] = AMERICAN * (flags == b"a") + BRITISH * (flags == b"b")
    facts["roots"] = _root_ids([root or word for root, word in zip(roots, words, strict=True)])
    facts["breaks"] = _breaks(np.array(written))
    return {"entries": entries, "facts": facts}


def _root_ids(roots: list[bytes]) -> NDArray[np.int64]:
    """Checksums of the first and the last."""
    firsts = [crc32(some.partition(b" ")[0]) for some in roots]
    lasts = [crc32(some.rpartition(b" ")[2]) for some in roots]
    return np.array([firsts, lasts], np.int64).T // 2


def _breaks(written: NDArray[np.bytes_]) -> NDArray[np.int64]:
    characters = written.view(np.uint8).reshape(len(written), -1)
    is_gap = (characters == ord(" ")) | (characters == ord("-"))
    rows, columns = np.nonzero(is_gap)
    gaps_before = np.arange(len(rows)) - np.searchsorted(rows, rows)
    return np.bincount(rows, 1 << (columns - gaps_before), len(written)).astype(np.int64)
