"""The lexicon of a word list: scoring its words, and building it once into the cache."""

import json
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
from solvers.words.lists import GOOD_SCORE, LONGEST, Dropped, WordList
from solvers.words.merging import ENTRY, UNSCORED, as_bytes, kept, some_words, spans

OWN_INDEXES_KEPT = 8

_SCORE_BY_RARITY = {10: 80, 20: 70, FAMILIAR: 60, COMMON: GOOD_SCORE, 60: 40, 70: 30, RARE: 20}
_OUR_ENTRIES = "entries.npy"  # Kept for scoring other lists.
_DROPPED = "dropped.json"


def lexicon_of(words: WordList) -> Lexicon:
    return _built_in() if words.path is None else _opened(words.path, words.extends)[0]


def dropped_from(words: WordList) -> list[Dropped]:
    return [] if words.path is None else _opened(words.path, words.extends)[1]


def _opened(path: str, extends: bool) -> tuple[Lexicon, list[Dropped]]:
    try:
        facts = Path(path).stat()
        return _own(Path(path), extends, (facts.st_mtime_ns, facts.st_size))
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
def _own(file: Path, extends: bool, _version: object) -> tuple[Lexicon, list[Dropped]]:
    with file.open("rb") as stream:
        data = stream.read(MAX_BYTES + 1)
    folder = _folder(f"own-{lists.digest_of(data)}", bytes([extends]))
    try:
        build_unless_sealed(folder, lambda: _save(_own_entries(data, extends, folder), folder))
        os.utime(folder)
    finally:
        _prune(folder.parent)
    rows = json.loads((folder / _DROPPED).read_bytes())
    return _mapped(folder), [Dropped(why, lines, tuple(examples)) for why, lines, examples in rows]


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
    entries = np.fromiter(rows, ENTRY)
    scores = np.interp(entries["score"], list(_SCORE_BY_RARITY), list(_SCORE_BY_RARITY.values()))
    entries["score"] = np.where(entries["score"] == OFFENSIVE, NEVER_OFFERED, scores)
    return entries


def _own_entries(data: bytes, extends: bool, folder: Path) -> NDArray[Any]:
    ours_file = _built_in_folder() / _OUR_ENTRIES
    own, dropped, _ = some_words(data, spare=ours_file.stat().st_size // ENTRY.itemsize)
    (folder / _DROPPED).write_text(json.dumps(dropped))
    ours = np.load(ours_file)
    is_extra = np.ones(len(ours), np.bool_)
    for some in spans(len(own)):
        places = np.searchsorted(as_bytes(ours), own["word"][some]).clip(max=len(ours) - 1)
        is_known = ours["word"][places] == own["word"][some]
        is_extra[places[is_known]] = False
        _score(own[some], np.where(is_known, ours["score"][places], GOOD_SCORE), extends)
    return _joined(own, kept(ours, is_extra)) if extends else own


def _joined(own: NDArray[Any], extra: NDArray[Any]) -> NDArray[Any]:
    """In the spare rows after `own`, as a worker has no room for a second copy of a long list."""
    both = np.asarray(own.base)[: len(own) + len(extra)]
    both[len(own) :] = extra
    both = kept(both, both["score"] != NEVER_OFFERED)
    as_bytes(both).sort()
    return both


def _score(own: NDArray[Any], usual: NDArray[Any], extends: bool) -> None:
    """A word without a score takes ours. It counts as good if we lack it, or if it is an extra."""
    if extends:
        usual[(usual != NEVER_OFFERED) & (usual < GOOD_SCORE)] = GOOD_SCORE
    takes_ours = (own["score"] == UNSCORED) | (usual == NEVER_OFFERED)
    own["score"] = np.where(takes_ours, usual, own["score"])


def _without_offensive(entries: NDArray[Any]) -> NDArray[Any]:
    return np.compress(entries["score"] != NEVER_OFFERED, entries)


def _save(entries: NDArray[Any], folder: Path) -> None:
    storage.save(indexed(entries["word"], entries["score"]), folder)


def _mapped(folder: Path) -> Lexicon:
    return Lexicon(*storage.mapped(Lexicon._fields, folder))
