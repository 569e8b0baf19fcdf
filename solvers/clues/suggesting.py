"""Clues for an entry."""

import sqlite3
from pathlib import Path

from solvers.clues.data_files import SUGGESTIONS, joined_up
from solvers.clues.databases import Database
from solvers.words.entries import rows_of


def suggest(word: str) -> tuple[str, ...]:
    """Up to three easy clues, best first. None holds the word or its root."""
    with DATABASE.opened() as database:
        rows = database.execute("SELECT clues FROM suggestions WHERE entry = ?", (joined_up(word),))
        return next((tuple(clues.split("\t")) for (clues,) in rows), ())


def _fill(database: sqlite3.Connection, _: Path) -> None:
    database.execute("CREATE TABLE suggestions (entry PRIMARY KEY, clues) WITHOUT ROWID")
    rows = ((entry, "\t".join(clues)) for entry, *clues in rows_of(SUGGESTIONS))
    database.executemany("INSERT INTO suggestions VALUES (?, ?)", rows)


DATABASE = Database("suggestions", [SUGGESTIONS], _fill)
