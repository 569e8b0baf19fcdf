"""The lexicon of a word list: scoring its words, and building it once into the cache."""

import os
import shutil
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.cache import build_unless_sealed, room_for
from solvers.errors import NotationError
from solvers.words import lists, storage
from solvers.words.entries import COMMON, FAMILIAR, OFFENSIVE, RARE, WORDS_FILE, rows_of
from solvers.words.lexicon import NEVER_OFFERED, Lexicon, indexed
from solvers.words.lines import MAX_BYTES
from solvers.words.lists import GOOD_SCORE, LONGEST, WordList

OWN_INDEXES_KEPT = 8

_SCORE_BY_RARITY = {10: 80, 20: 70, FAMILIAR: 60, COMMON: GOOD_SCORE, 60: 40, 70: 30, RARE: 20}
_OUR_ENTRIES = "entries.npy"  # Kept for scoring other lists.
_ENTRY = np.dtype([("word", f"S{LONGEST}"), ("score", np.int16)])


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
    folder = _folder(f"own-{lists.digest_of(data)}", bytes([extends]))
    try:
        build_unless_sealed(folder, lambda: _save(_own_entries(data, extends), folder))
        os.utime(folder)
    finally:
        _prune(folder.parent)
    return _mapped(folder)


def _folder(kind: str, data: bytes) -> Path:
    return room_for("lexicons") / f"{kind}-{storage.fingerprint(data)}"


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
    storage.save(indexed(entries["word"], entries["score"])._asdict(), folder)


def _mapped(folder: Path) -> Lexicon:
    return Lexicon(*storage.mapped(Lexicon._fields, folder))
