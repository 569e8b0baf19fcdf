"""The lexicon of a word list: scoring its words, and building it once into the cache."""

import json
import os
import shutil
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.cache import build_unless_sealed, room_for
from solvers.errors import NotationError
from solvers.wording import Wording, say
from solvers.words import lists, storage
from solvers.words.alphabets import Alphabet
from solvers.words.built_in import BuiltIn, built_in
from solvers.words.languages import ENGLISH, language_named, language_of
from solvers.words.lexicon import NEVER_OFFERED, Flags, Lexicon, indexed, mapped, unknown_facts
from solvers.words.lines import MAX_BYTES
from solvers.words.lists import GOOD_SCORE, Dropped, WordList
from solvers.words.merging import UNSCORED, as_bytes, kept, some_words, spans
from solvers.words.surveys import surveyed

OWN_INDEXES_KEPT = 8

_REPORT = "report.json"


class _Own(NamedTuple):
    lexicon: Lexicon
    dropped: list[Dropped]
    language: str


def lexicon_of(words: WordList) -> Lexicon:
    if words.path is None:
        return built_in(words.language or ENGLISH).lexicon
    return _opened(words.path, words).lexicon


def dropped_from(words: WordList) -> list[Dropped]:
    return [] if words.path is None else _opened(words.path, words).dropped


def suited(words: WordList, letters: str) -> WordList:
    """With the language that a puzzle's letters call for, or else that the file is in."""
    words = replace(words, language=words.language or language_of(letters))
    if words.path is None:
        return words
    own = _opened(words.path, words)
    if words.extends and own.lexicon.alphabet.strays(letters):  # It has nothing to add.
        return WordList(language=words.language)
    return replace(words, language=own.language or words.language)


def _opened(path: str, words: WordList) -> _Own:
    language = language_named(words.language or ENGLISH).code
    try:
        facts = Path(path).stat()
        return _own(Path(path), words.extends, language, (facts.st_mtime_ns, facts.st_size))
    except (FileNotFoundError, IsADirectoryError, NotADirectoryError, PermissionError) as error:
        why = error.strerror or ""
        raise NotationError(say("I can't read the word list: {why}.", why=why)) from error


@lru_cache(2)
def _own(file: Path, extends: bool, language: str, _version: object) -> _Own:
    with file.open("rb") as stream:
        data = stream.read(MAX_BYTES + 1)
    fingerprint = storage.fingerprint(bytes([extends]), language)
    folder = room_for("lexicons") / f"own-{lists.digest_of(data)}-{fingerprint}"
    try:
        build_unless_sealed(folder, lambda: _build(data, extends, language, folder))
        os.utime(folder)
    finally:
        _prune(folder.parent)
    language, letters, respelled, rows = json.loads((folder / _REPORT).read_bytes())
    dropped = [Dropped(Wording(why, "", values), n, tuple(some)) for why, values, n, some in rows]
    return _Own(mapped(folder, Alphabet(letters, respelled)), dropped, language)


def _prune(room: Path) -> None:
    """Keep those last opened. A process that has mapped another can go on reading it."""
    with suppress(OSError):  # Another process is pruning too.
        folders = [path for path in room.glob("own-*") if path.is_dir()]
        for old in sorted(folders, key=lambda path: -path.stat().st_mtime_ns)[OWN_INDEXES_KEPT:]:
            shutil.rmtree(old)
            old.with_suffix(".lock").unlink(missing_ok=True)


def _build(data: bytes, extends: bool, preferred: str, folder: Path) -> None:
    survey = surveyed(data, preferred, extends=extends)
    ours = built_in(survey.language) if survey.language else None
    own, dropped, _ = some_words(data, survey, spare=len(ours.entries) if ours and extends else 0)
    rows = [(why.source, why.values, *rest) for why, *rest in dropped]
    alphabet = survey.alphabet
    report = survey.language, alphabet.letters, alphabet.respelled, rows
    (folder / _REPORT).write_text(json.dumps(report))
    if ours:
        own = _beside_ours(own, ours, extends)
    else:
        own["score"][own["score"] == UNSCORED] = GOOD_SCORE

    def facts_at(some: NDArray[np.int64]) -> NDArray[Any]:
        return ours.facts(own["word"][some]) if ours else unknown_facts(len(some))

    storage.save(indexed(own, len(alphabet), facts_at), folder)


def _beside_ours(own: NDArray[Any], ours: BuiltIn, extends: bool) -> NDArray[Any]:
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
