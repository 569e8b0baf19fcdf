"""`puzzlebot backup`: copy the database as it stands, even while the bot is writing to it."""

import sqlite3
from argparse import Namespace
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from bot.runtime.errors import SetupError
from bot.runtime.settings import Settings


def main(arguments: Namespace) -> int:
    database = Settings.read().database
    if not isinstance(database, Path):
        raise SetupError('Back up PostgreSQL with its own tool: pg_dump -Fc "$DATABASE_URL".')
    source, target = database.resolve(), Path(arguments.file)
    if target.is_dir():
        target /= f"puzzlebot-{datetime.now(UTC):%Y%m%d-%H%M%S}.sqlite3"
    if not source.is_file():
        raise SetupError(f"There is no database at {source}.")
    if target.resolve() == source:
        raise SetupError("That is the database itself. Name another file.")
    # An earlier backup stays until this one is whole.
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # So that it is a single file.
        partial.replace(target)
    except sqlite3.Error as error:
        partial.unlink(missing_ok=True)
        raise SetupError(f"Cannot back up to {target}: {error}.") from None
    print(f"Saved {target}")
    return 0
