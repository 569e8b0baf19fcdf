"""Whether a word counts, and what it means."""

import sqlite3
from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING

from solvers.cache import is_sealed
from solvers.databases import Database, table
from solvers.words.cleaning import MAX_LETTERS
from solvers.words.entries import MEANINGS_FILE, RARE, Entry, Meaning, rows_of
from solvers.words.house_rules import USUAL_RULES, HouseRules
from solvers.words.inflections import PARTS_OF_SPEECH, possible_bases
from solvers.words.languages import ENGLISH, language_named, language_of

if TYPE_CHECKING:
    from solvers.words.index import Index

_MEANINGS = table("meanings", ("word", "part"), [MEANINGS_FILE], partial(rows_of, MEANINGS_FILE))
_indexed: set[tuple[str, bool]] = set()


def prepare() -> None:
    """Build or load the indexes now, rather than on first use."""
    made_from("a")
    _MEANINGS.build()


def is_indexed(language: str, *, for_grids: bool = False) -> bool:
    """If not, its first use will take a few seconds. English is indexed by `prepare`."""
    from solvers.words import storage

    if language != ENGLISH and (language, for_grids) not in _indexed:
        folder = (
            storage.lexicon_folder(language) if for_grids else storage.index_folder(b"", language)
        )
        if not is_sealed(folder):
            return False
        _indexed.add((language, for_grids))
    return True


def made_from(
    letters: str,
    blanks: int = 0,
    shortest: int = 1,
    rules: HouseRules = USUAL_RULES,
    *,
    language: str = ENGLISH,
) -> list[Entry]:
    """Longest first, then commonest first. `letters` are lower-case tiles of the language."""
    entries = _index(language).made_from(letters, blanks, shortest)
    if rules == USUAL_RULES:
        return entries
    rules = rules.in_language(language)
    held, known = Counter(letters), {entry.word for entry in entries}
    entries += [
        Entry(word, RARE)
        for word in rules.allowed
        if word not in known and len(word) >= shortest and (Counter(word) - held).total() <= blanks
    ]
    counting = (entry for entry in entries if not rules.bars(entry.word))
    return sorted(counting, key=lambda entry: -len(entry.word))


def of_length(length: int, rarest: int, language: str = ENGLISH) -> list[Entry]:
    return _index(language).of_length(length, rarest)


def letter_counts(longest: int, language: str) -> dict[str, int]:
    return _index(language).letter_counts(longest)


def _index(language: str) -> "Index":
    from solvers.words.index import current

    return current(language)


def look_up(word: str, rules: HouseRules = USUAL_RULES, *, language: str = "") -> Entry | None:
    """With no `language`, it is English unless its letters say otherwise."""
    language = language or language_of(word)
    alphabet = language_named(language).tiles
    word = alphabet.folded(word)
    if not (alphabet.spells(word) and 0 < len(word) <= MAX_LETTERS):
        return None
    found = made_from(word, shortest=len(word), rules=rules, language=language)
    return next((entry for entry in found if entry.word == word), None)


def written(word: str, language: str) -> str:
    """A word as it is played, with the accents that it has in print."""
    with _written_forms(language).opened() as database:
        rows = database.execute("SELECT text FROM written WHERE word = ?", (word,))
        return next((text for (text,) in rows), word)


def define(word: str) -> tuple[Meaning, ...]:
    """The chief meaning as each part of speech, of the word or its base. Some words have none."""
    word = word.lower()
    with _MEANINGS.opened() as database:
        texts_of = partial(_texts, database)
        own = texts_of(word)
        # A pronoun or the like is no inflection, whatever it ends in.
        parts = PARTS_OF_SPEECH if own.keys() <= set(PARTS_OF_SPEECH) else sorted(own)
        found = [_meaning(texts_of, word, part) for part in parts]
    return tuple(sorted(dict.fromkeys(filter(None, found)), key=lambda one: one.base != word))


def _texts(database: sqlite3.Connection, word: str) -> dict[str, str]:
    return dict(database.execute("SELECT part, text FROM meanings WHERE word = ?", (word,)))


def _meaning(texts_of: Callable[[str], dict[str, str]], word: str, part: str) -> Meaning | None:
    """An irregular form has `=` and its base in place of a meaning."""
    own = texts_of(word).get(part, "")
    if own and not own.startswith("="):
        return Meaning(word, part, own)
    for base in [own.removeprefix("=")] if own else possible_bases(word, part):
        texts = texts_of(base)
        known = part if part in texts else ""
        if (text := texts.get(known)) and not text.startswith("="):
            return Meaning(base, known, text)
    return None


@cache
def _written_forms(language: str) -> Database:
    from solvers.words import shipped, storage

    forms = partial(shipped.written_forms, language, language_named(language).tiles)
    return table("written", ("word",), storage.sources(language), forms)
