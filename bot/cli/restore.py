"""`puzzlebot restore`: put a backup in the database's place."""

from argparse import Namespace
from datetime import UTC, datetime
from pathlib import Path

from bot.runtime.errors import SetupError
from bot.runtime.settings import Settings
from bot.runtime.store.restoring import restore


def main(arguments: Namespace) -> int:
    database, backup = Settings.read().database, Path(arguments.file)
    if not isinstance(database, Path):
        raise SetupError("Restore PostgreSQL with its own tool, pg_restore.")
    database = database.resolve()
    if not backup.is_file():
        raise SetupError(f"There is no file at {backup}.")
    if backup.resolve() == database:
        raise SetupError("That is the database itself. Name a backup.")
    kept = database.with_stem(f"{database.stem}-replaced-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")
    restore(backup, database, kept)
    print(f"Restored {database}")
    if kept.exists():
        print(f"The database that was there is now {kept}")
    return 0
