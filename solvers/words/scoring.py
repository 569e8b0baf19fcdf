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
from solvers.words.built_in import built_in
from solvers.words.lexicon import NEVER_OFFERED, Flags, Lexicon, indexed
from solvers.words.lines import MAX_BYTES
from solvers.words.lists import GOOD_SCORE, Dropped, WordList
from solvers.words.merging import UNSCORED, as_bytes, kept, some_words, spans

OWN_INDEXES_KEPT = 8

_DROPPED = "dropped.json"


def lexicon_of(words: WordList) -> Lexicon:
    return built_in().lexicon if words.path is None else _opened(words.path, words.extends)[0]


def dropped_from(words: WordList) -> list[Dropped]:
    return [] if words.path is None else _opened(words.path, words.extends)[1]


def _opened(path: str, extends: bool) -> tuple[Lexicon, list[Dropped]]:
    try:
        facts = Path(path).stat()
        return _own(Path(path), extends, (facts.st_mtime_ns, facts.st_size))
    except (FileNotFoundError, IsADirectoryError, NotADirectoryError, PermissionError) as error:
        raise NotationError(f"I can't read the word list: {error.strerror}.") from error


@lru_cache(2)
def _own(file: Path, extends: bool, _version: object) -> tuple[Lexicon, list[Dropped]]:
    with file.open("rb") as stream:
        data = stream.read(MAX_BYTES + 1)
    folder = (
        room_for("lexicons")
        / f"own-{lists.digest_of(data)}-{storage.fingerprint(bytes([extends]))}"
    )
    try:
        build_unless_sealed(folder, lambda: _save(_own_entries(data, extends, folder), folder))
        os.utime(folder)
    finally:
        _prune(folder.parent)
    rows = json.loads((folder / _DROPPED).read_bytes())
    lexicon = Lexicon(*storage.mapped(Lexicon._fields, folder))
    return lexicon, [Dropped(why, lines, tuple(examples)) for why, lines, examples in rows]


def _prune(room: Path) -> None:
    """Keep those last opened. A process that has mapped another can go on reading it."""
    with suppress(OSError):  # Another process is pruning too.
        folders = [path for path in room.glob("own-*") if path.is_dir()]
        for old in sorted(folders, key=lambda path: -path.stat().st_mtime_ns)[OWN_INDEXES_KEPT:]:
            shutil.rmtree(old)
            old.with_suffix(".lock").unlink(missing_ok=True)


def _own_entries(data: bytes, extends: bool, folder: Path) -> NDArray[Any]:
    ours = built_in()
    own, dropped, _ = some_words(data, spare=len(ours.entries) if extends else 0)
    (folder / _DROPPED).write_text(json.dumps(dropped))
    is_extra = np.ones(len(ours.entries), np.bool_)
    for some in spans(len(own)):
        places, is_known = ours.places(own["word"][some])
        is_extra[places[is_known]] = False
        usual = np.where(is_known, ours.entries["score"][places], GOOD_SCORE)
        usual[np.isin(own["word"][some], ours.offensive)] = NEVER_OFFERED
        _score(own[some], usual, extends)
    return _joined(own, ours.entries, is_extra) if extends else own


def _joined(own: NDArray[Any], ours: NDArray[Any], is_extra: Flags) -> NDArray[Any]:
    """In the spare rows after `own`, as a worker has no room for a second copy of a long list."""
    both = np.asarray(own.base)[: len(own) + len(ours)]
    both[len(own) :] = ours
    both = kept(both, np.concatenate((own["score"] != NEVER_OFFERED, is_extra)))
    as_bytes(both).sort()
    return both


def _score(own: NDArray[Any], usual: NDArray[Any], extends: bool) -> None:
    """A word without a score takes ours. It counts as good if we lack it, or if it is an extra."""
    if extends:
        usual[(usual != NEVER_OFFERED) & (usual < GOOD_SCORE)] = GOOD_SCORE
    takes_ours = (own["score"] == UNSCORED) | (usual == NEVER_OFFERED)
    own["score"] = np.where(takes_ours, usual, own["score"])


def _save(entries: NDArray[Any], folder: Path) -> None:
    storage.save(indexed(entries, lambda some: built_in().facts(entries["word"][some])), folder)
