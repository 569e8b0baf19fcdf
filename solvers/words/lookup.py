"""Whether a word counts, and what it means."""

import hashlib
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

from solvers.cache import build_unless_sealed, room_for
from solvers.words.cleaning import MAX_LETTERS
from solvers.words.entries import MEANINGS_FILE, Entry, Meaning, rows_of
from solvers.words.inflections import PARTS_OF_SPEECH, possible_bases


def prepare() -> None:
    """Build or load the indexes now, rather than on first use."""
    made_from("a")
    _meanings_file()


def made_from(letters: str, blanks: int = 0, shortest: int = 1) -> list[Entry]:
    """Longest first, then commonest first. `letters` are lower-case, from a to z."""
    from solvers.words.index import current

    return current().made_from(letters, blanks, shortest)


def of_length(length: int, rarest: int) -> list[Entry]:
    from solvers.words.index import current

    return current().of_length(length, rarest)


def look_up(word: str) -> Entry | None:
    word = word.lower()
    if not (word.isascii() and word.isalpha() and len(word) <= MAX_LETTERS):
        return None
    return next(
        (entry for entry in made_from(word, shortest=len(word)) if entry.word == word), None
    )


def define(word: str) -> tuple[Meaning, ...]:
    """The chief meaning as each part of speech, of the word or its base. Some words have none."""
    word = word.lower()
    with closing(sqlite3.connect(f"{_meanings_file().as_uri()}?immutable=1", uri=True)) as database:
        found = [_meaning(database, word, part) for part in PARTS_OF_SPEECH]
    return tuple(sorted(filter(None, found), key=lambda meaning: meaning.base != word))


def _meaning(database: sqlite3.Connection, word: str, part: str) -> Meaning | None:
    """An irregular form has `=` and its base in place of a meaning."""

    def text_of(base: str) -> str:
        rows = database.execute(
            "SELECT text FROM meanings WHERE word = ? AND part = ?", (base, part)
        )
        return next((text for (text,) in rows), "")

    own = text_of(word)
    if own and not own.startswith("="):
        return Meaning(word, part, own)
    for base in [own.removeprefix("=")] if own else possible_bases(word, part):
        if (text := text_of(base)) and not text.startswith("="):
            return Meaning(base, part, text)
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
