"""Clues for an entry."""

import sqlite3
from functools import cache
from pathlib import Path

from solvers.clues import databases
from solvers.clues.data_files import SUGGESTIONS, joined_up
from solvers.words.entries import rows_of


def suggest(word: str) -> tuple[str, ...]:
    """Up to three easy clues, best first. None holds the word or its root."""
    with databases.opened(database_file()) as database:
        rows = database.execute("SELECT clues FROM suggestions WHERE entry = ?", (joined_up(word),))
        return next((tuple(clues.split("\t")) for (clues,) in rows), ())


@cache
def database_file() -> Path:
    return databases.built("suggestions", [SUGGESTIONS], _fill)


def _fill(database: sqlite3.Connection) -> None:
    database.execute("CREATE TABLE suggestions (entry PRIMARY KEY, clues) WITHOUT ROWID")
    rows = ((entry, "\t".join(clues)) for entry, *clues in rows_of(SUGGESTIONS))
    database.executemany("INSERT INTO suggestions VALUES (?, ?)", rows)
