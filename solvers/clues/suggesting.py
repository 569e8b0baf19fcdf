"""Clues for an entry."""

from collections.abc import Iterator

from solvers.clues.data_files import SUGGESTIONS, joined_up
from solvers.databases import table
from solvers.words.entries import rows_of


def suggest(word: str) -> tuple[str, ...]:
    """Up to three easy clues, best first. None holds the word or its root."""
    with DATABASE.opened() as database:
        rows = database.execute("SELECT text FROM suggestions WHERE entry = ?", (joined_up(word),))
        return next((tuple(clues.split("\t")) for (clues,) in rows), ())


def _rows() -> Iterator[tuple[str, str]]:
    return ((entry, "\t".join(clues)) for entry, *clues in rows_of(SUGGESTIONS))


DATABASE = table("suggestions", ("entry",), [SUGGESTIONS], _rows)
