"""A scored word list, indexed by the letter at each position, and memory-mapped from the cache.

Words stand by length and then alphabetically, in blocks of 64. `table` has a row for each block and
position, and there a bitset for each letter: the words of the block that have that letter there.
"""

import hashlib
import os
import shutil
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from solvers.cache import build_unless_sealed, room_for
from solvers.errors import NotationError
from solvers.words import cleaning, lists
from solvers.words.entries import COMMON, FAMILIAR, OFFENSIVE, RARE, WORDS_FILE, rows_of
from solvers.words.lists import GOOD_SCORE, LONGEST, MAX_BYTES, WordList

Letters: TypeAlias = NDArray[np.uint8]  # A row for each word, with a as 0.
Flags: TypeAlias = NDArray[np.bool_]

ALPHABET, BLOCK = 26, 64
NEVER_OFFERED = -1  # The score of an offensive word in a list that replaces ours.
OWN_INDEXES_KEPT = 8

_SCORE_BY_RARITY = {10: 80, 20: 70, FAMILIAR: 60, COMMON: GOOD_SCORE, 60: 40, 70: 30, RARE: 20}
_OUR_ENTRIES = "entries.npy"  # Kept for scoring other lists.
_ENTRY = np.dtype([("word", f"S{LONGEST}"), ("score", np.int16)])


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
                text = np.concatenate((shelf[0], np.frombuffer(extra, np.uint8) - ord("a")))
                scores = np.full(len(extra) // length, GOOD_SCORE, np.int16)
                shelf = _shelf_of(text.reshape(-1, length), np.concatenate((shelf[1], scores)))
            shelves.append(shelf)
        return _joined(shelves)

    def _shelf(self, length: int) -> tuple[NDArray[Any], ...]:
        rows, span = slice(*self.starts[length : length + 2, 2]), self.span(length)
        return self.letters(length).ravel(), self.scores[span], self.table[rows]


def packed(flags: Flags) -> NDArray[np.int64]:
    bits = np.zeros(-(-len(flags) // BLOCK) * 8, np.uint8)
    bits[: -(-len(flags) // 8)] = np.packbits(flags, bitorder="little")
    return bits.view(np.int64)


def unpacked(bits: NDArray[np.int64]) -> Flags:
    return np.unpackbits(bits.view(np.uint8), bitorder="little").view(np.bool_)


def lexicon_of(words: WordList) -> Lexicon:
    if words.path is None:
        return _built_in()
    try:
        facts = Path(words.path).stat()
        return _own(Path(words.path), words.extends, (facts.st_mtime_ns, facts.st_size))
    except (FileNotFoundError, IsADirectoryError, NotADirectoryError, PermissionError) as error:
        raise NotationError(f"I can't read the word list: {error.strerror}.") from error


@lru_cache(1)
def _built_in() -> Lexicon:
    return _mapped(_built_in_folder())


def _built_in_folder() -> Path:
    def build() -> None:
        entries = _our_entries()
        np.save(folder / _OUR_ENTRIES, entries)
        _save(_without_offensive(entries), folder)

    folder = _folder("built-in", b"")
    build_unless_sealed(folder, build)
    return folder


@lru_cache(2)
def _own(file: Path, extends: bool, _version: object) -> Lexicon:
    with file.open("rb") as stream:
        data = stream.read(MAX_BYTES + 1)
    folder = _folder("own", bytes([extends]) + data)
    try:
        build_unless_sealed(folder, lambda: _save(_own_entries(data, extends), folder))
        os.utime(folder)
    finally:
        _prune(folder.parent)
    return _mapped(folder)


def _folder(kind: str, data: bytes) -> Path:
    digest = hashlib.sha256(data)
    for source in (__file__, lists.__file__, cleaning.__file__, WORDS_FILE):
        digest.update(Path(source).read_bytes())
    return room_for("lexicons") / f"{kind}-{digest.hexdigest()[:16]}"


def _prune(room: Path) -> None:
    """Keep those last opened. A process that has mapped another can go on reading it."""
    with suppress(OSError):  # Another process is pruning too.
        folders = [path for path in room.glob("own-*") if path.is_dir()]
        for old in sorted(folders, key=lambda path: -path.stat().st_mtime_ns)[OWN_INDEXES_KEPT:]:
            shutil.rmtree(old)
            old.with_suffix(".lock").unlink(missing_ok=True)


def _our_entries() -> NDArray[Any]:
    """In alphabetical order, with offensive words marked by their score."""
    rows = ((word, int(rarity)) for word, rarity in rows_of(WORDS_FILE) if len(word) <= LONGEST)
    entries = np.fromiter(rows, _ENTRY)
    scores = np.interp(entries["score"], list(_SCORE_BY_RARITY), list(_SCORE_BY_RARITY.values()))
    entries["score"] = np.where(entries["score"] == OFFENSIVE, NEVER_OFFERED, scores)
    return entries


def _own_entries(data: bytes, extends: bool) -> NDArray[Any]:
    """A word without a score takes ours. It counts as good if we lack it, or if it is an extra."""
    scores, _ = lists.read_scores(data)
    own = np.fromiter(((w, -1 if s is None else s) for w, s in scores.items()), _ENTRY, len(scores))
    ours = np.load(_built_in_folder() / _OUR_ENTRIES)
    nearest = ours[np.searchsorted(ours["word"], own["word"]).clip(max=len(ours) - 1)]
    usual = np.where(nearest["word"] == own["word"], nearest["score"], GOOD_SCORE)
    if extends:
        usual[(usual != NEVER_OFFERED) & (usual < GOOD_SCORE)] = GOOD_SCORE
    own["score"] = np.where((own["score"] < 0) | (usual == NEVER_OFFERED), usual, own["score"])
    entries = _without_offensive(np.concatenate((own, ours))) if extends else own
    return entries[np.unique(entries["word"], return_index=True)[1]]


def _without_offensive(entries: NDArray[Any]) -> NDArray[Any]:
    return np.compress(entries["score"] != NEVER_OFFERED, entries)


def _save(entries: NDArray[Any], folder: Path) -> None:
    lengths, shelves = np.strings.str_len(entries["word"]), []
    for length in range(1, LONGEST + 1):
        chosen = entries[lengths == length]
        text = chosen["word"].astype(f"S{length}").view(np.uint8) - ord("a")
        shelves.append(_shelf_of(text.reshape(-1, length), chosen["score"]))
    for name, array in _joined(shelves)._asdict().items():
        np.save(folder / f"{name}.npy", array)


def _shelf_of(letters: Letters, scores: NDArray[np.int16]) -> tuple[NDArray[Any], ...]:
    """The text, scores and table of the words of one length."""
    count, length = letters.shape
    table = np.zeros((-(-count // BLOCK), length, ALPHABET), np.int64)
    for position, column in enumerate(letters.T.copy()):
        for letter in range(ALPHABET):
            table[:, position, letter] = packed(column == letter)
    return letters.ravel(), scores, table.reshape(-1, ALPHABET)


def _joined(shelves: Sequence[tuple[NDArray[Any], ...]]) -> Lexicon:
    starts = np.cumsum([(0, 0, 0)] * 2 + [tuple(map(len, shelf)) for shelf in shelves], axis=0)
    arrays = [*map(np.concatenate, zip(*shelves, strict=True)), starts]
    for array in arrays:
        array.flags.writeable = False  # As when mapped, so that kernels see one type.
    return Lexicon(*arrays)


def _mapped(folder: Path) -> Lexicon:
    files = (folder / f"{name}.npy" for name in Lexicon._fields)
    return Lexicon(*(np.asarray(np.load(file, mmap_mode="r")) for file in files))
