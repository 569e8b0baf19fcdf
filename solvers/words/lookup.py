"""Whether a word counts, and what it means."""

import hashlib
import sqlite3
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from functools import cache, partial
from pathlib import Path

from solvers.cache import build_unless_sealed, room_for
from solvers.words.cleaning import MAX_LETTERS
from solvers.words.entries import MEANINGS_FILE, RARE, Entry, Meaning, rows_of
from solvers.words.house_rules import USUAL_RULES, HouseRules
from solvers.words.inflections import PARTS_OF_SPEECH, possible_bases


def prepare() -> None:
    """Build or load the indexes now, rather than on first use."""
    made_from("a")
    _meanings_file()


def made_from(
    letters: str, blanks: int = 0, shortest: int = 1, rules: HouseRules = USUAL_RULES
) -> list[Entry]:
    """Longest first, then commonest first. `letters` are lower-case, from a to z."""
    from solvers.words.index import current

    entries = current().made_from(letters, blanks, shortest)
    if rules == USUAL_RULES:
        return entries
    held, known = Counter(letters), {entry.word for entry in entries}
    entries += [
        Entry(word, RARE)
        for word in rules.allowed
        if word not in known and len(word) >= shortest and (Counter(word) - held).total() <= blanks
    ]
    counting = (entry for entry in entries if not rules.bars(entry.word))
    return sorted(counting, key=lambda entry: -len(entry.word))


def of_length(length: int, rarest: int) -> list[Entry]:
    from solvers.words.index import current

    return current().of_length(length, rarest)


def look_up(word: str, rules: HouseRules = USUAL_RULES) -> Entry | None:
    word = word.lower()
    if not (word.isascii() and word.isalpha() and len(word) <= MAX_LETTERS):
        return None
    entries = made_from(word, shortest=len(word), rules=rules)
    return next((entry for entry in entries if entry.word == word), None)


def define(word: str) -> tuple[Meaning, ...]:
    """The chief meaning as each part of speech, of the word or its base. Some words have none."""
    word = word.lower()
    with closing(sqlite3.connect(f"{_meanings_file().as_uri()}?immutable=1", uri=True)) as database:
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
def _meanings_file() -> Path:
    digest = hashlib.sha256(MEANINGS_FILE.read_bytes()).hexdigest()[:16]
    file = room_for("words").absolute() / f"meanings-{digest}" / "meanings.sqlite3"

    def build() -> None:
        with closing(sqlite3.connect(file)) as database, database:
            database.execute(
                "CREATE TABLE meanings (word, part, text, PRIMARY KEY (word, part)) WITHOUT ROWID"
            )
            database.executemany("INSERT INTO meanings VALUES (?, ?, ?)", rows_of(MEANINGS_FILE))

    build_unless_sealed(file.parent, build)
    return file
