"""The index that `building.py` describes. It is mapped for one clue, and then let go."""

import sqlite3
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from string import ascii_lowercase
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from solvers.clues import building, terms
from solvers.clues.data_files import DATA, SUGGESTIONS
from solvers.databases import Database
from solvers.words import storage
from solvers.words.entries import CROSSWORD_FILE

Floats: TypeAlias = NDArray[np.float32]
Ints: TypeAlias = NDArray[np.integer[Any]]

_HARDEST_FIRST = "qjzxvkwfybhgcpumdlnirtsoae"  # To cross.
_EASE = np.array([_HARDEST_FIRST.index(letter) / 25 for letter in ascii_lowercase], np.float32) ** 2


class Analysis(NamedTuple):
    part: str
    ending: str
    base: str
    share: float


class Index:
    def __init__(self, database: sqlite3.Connection, folder: Path) -> None:
        self._database = database
        self.readings, self.entries, self._letters, self.counts = storage.mapped(
            ("readings", "entries", "letters", "counts"), folder
        )
        self._terms, self._fields, self._starts = storage.mapped(
            ("sense_terms", "sense_fields", "sense_starts"), folder
        )
        self.rarities, self.vectors, self.vector_terms = storage.mapped(
            ("rarities", "vectors", "vector_terms"), folder
        )

    @cached_property
    def _entry_terms(self) -> Ints:
        return np.array(self.entries["term"])

    def of_length(self, length: int) -> tuple[int, NDArray[np.uint8]]:
        """The first entry of that length, and a row of letters for each."""
        before = self.counts[:length]
        start = int(before @ np.arange(length))
        letters = self._letters[start : start + length * self.counts[length]]
        return int(before.sum()), letters.reshape(-1, length)

    def length_of(self, entry: int) -> int:
        return int(np.searchsorted(self.counts.cumsum(), entry, side="right"))

    def spelled(self, entry: int) -> str:
        first, letters = self.of_length(self.length_of(entry))
        return bytes(letters[entry - first] + ord("A")).decode()

    def ease(self, entries: Ints) -> Floats:
        """How usual each one's letters are, which is what a grid's maker looks for."""
        found = np.zeros(len(self.entries), np.float32)
        is_wanted = np.bincount(entries, minlength=len(found)) > 0
        for length in np.flatnonzero(self.counts).tolist():
            first, letters = self.of_length(length)
            places = np.flatnonzero(is_wanted[first : first + len(letters)])
            found[first + places] = _EASE[letters[places]].mean(axis=1)
        return found[entries]

    def senses_of(self, term: int) -> NDArray[Any]:
        """The readings of the entry that is spelled so."""
        entries = np.flatnonzero(self._entry_terms == term)[:1].tolist()
        return self.readings[
            slice(*self._span(entries[0], entries[0] + 1)) if entries else slice(0)
        ]

    def _span(self, first: int, end: int) -> tuple[int, int]:
        entries = self.readings["entry"]
        return bisect_left(entries, first), bisect_left(entries, end)

    def readings_of(self, first: int, fits: NDArray[np.bool_]) -> NDArray[Any]:
        """Of the entries from `first` on for which `fits` is true."""
        some = self.readings[slice(*self._span(first, first + len(fits)))]
        return some.take(np.flatnonzero(fits[some["entry"] - first]))

    def rows_of(self, senses: Ints) -> tuple[Ints, Ints, Ints]:
        """Their terms and fields, end to end, and where each sense's begin."""
        starts = self._starts[senses]
        sizes = self._starts[senses + 1] - starts
        offsets = sizes.cumsum() - sizes
        places = np.repeat(starts - offsets, sizes) + np.arange(sizes.sum())
        return self._terms[places].astype(np.intp), self._fields[places], offsets

    def term(self, word: str) -> int:
        """0 if it is unknown."""
        return int(self._one("SELECT term FROM terms WHERE word = ?", word) or 0)

    def base_term(self, word: str) -> int:
        return int(self._one("SELECT base FROM terms WHERE word = ?", word) or 0)

    def vector(self, term: int) -> Floats | None:
        return next(iter(self.vectors[np.flatnonzero(self.vector_terms == term)]), None)

    def analyses(self, word: str) -> list[Analysis]:
        query = "SELECT part, ending, base, uses FROM analyses WHERE word = ?"
        rows = self._database.execute(query, (word,)).fetchall()
        total = sum(uses for *_, uses in rows)
        return [Analysis(part, ending, base, uses / total) for part, ending, base, uses in rows]

    def neighbours(self, word: str, kind: str) -> Floats:
        """For every term, how strongly it is this word's synonym, or stands beside it."""
        query = "SELECT strengths FROM neighbours WHERE word = ? AND kind = ?"
        found = np.zeros(len(self.rarities), np.float32)
        for (pairs,) in self._database.execute(query, (word, kind)):
            np.add.at(found, *np.frombuffer(pairs, np.int32).reshape(-1, 2).T)
        return found

    def phrases(self, glob: str) -> list[tuple[str, str]]:
        query = "SELECT words, text FROM phrases WHERE words GLOB ?"
        return self._database.execute(query, (glob,)).fetchall()

    def gloss(self, sense: int) -> str:
        return str(self._one("SELECT gloss FROM glosses WHERE sense = ?", sense))

    def written(self, word: str) -> str:
        return str(self._one("SELECT text FROM written WHERE word = ?", word) or word)

    def _one(self, query: str, key: str | int) -> Any:
        return next((value for (value,) in self._database.execute(query, (key,))), None)


@contextmanager
def opened() -> Iterator[Index]:
    with DATABASE.opened() as database:
        yield Index(database, DATABASE.folder)


DATABASE = Database(
    "index",
    (
        *sorted(set(DATA.glob("*.xz")) - {SUGGESTIONS}),
        CROSSWORD_FILE,
        *(Path(str(module.__file__)) for module in (building, terms)),
    ),
    building.build,
)
