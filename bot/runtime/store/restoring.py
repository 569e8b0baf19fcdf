"""Putting a backup in the place of a SQLite database, which is kept."""

import os
import sqlite3
import stat
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, NullPool, create_engine, inspect
from sqlalchemy.exc import DatabaseError

from bot.runtime.errors import SetupError
from bot.runtime.store.on_sqlite import locked
from bot.runtime.store.session import check_release

# SQLite would apply a journal that is left behind to the restored file.
_ENDINGS = ("", "-wal", "-shm", "-journal")
_TABLES_OF_EVERY_RELEASE = {"alembic_version", "updates", "states"}


def restore(backup: Path, database: Path, kept: Path) -> None:
    """The database that was there, if any, becomes `kept`."""
    with locked(database) as lock, TemporaryDirectory(dir=database.parent) as scratch:
        _give_to_the_bots_user(lock, database)
        copy = Path(scratch) / database.name
        try:
            _copy(backup, copy)
            _check(copy, backup)
        except (sqlite3.Error, DatabaseError) as error:
            cause = error.orig if isinstance(error, DatabaseError) else error
            raise SetupError(f"Cannot restore {backup}: {cause}. Nothing has changed.") from None
        copy.chmod((stat.S_IMODE(database.stat().st_mode) if database.exists() else 0) | 0o600)
        _give_to_the_bots_user(copy, database)
        _swap(copy, database, kept)


def _copy(backup: Path, copy: Path) -> None:
    source = sqlite3.connect(f"{backup.resolve().as_uri()}?mode=ro", uri=True)
    with closing(source), closing(sqlite3.connect(copy)) as target:
        source.backup(target)


def _check(copy: Path, backup: Path) -> None:
    engine = create_engine(URL.create("sqlite", database=str(copy)), poolclass=NullPool)
    with engine.connect() as connection:
        if connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok":
            raise sqlite3.DatabaseError("it is damaged")
        if not _TABLES_OF_EVERY_RELEASE.issubset(inspect(connection).get_table_names()):
            raise sqlite3.DatabaseError("it is not a puzzlebot database")
        check_release(connection, str(backup))


def _give_to_the_bots_user(file: Path, database: Path) -> None:
    """That is the owner of the database, or else of its folder. Root's is a leftover of `sudo`."""
    for model in (database, database.parent):
        with suppress(FileNotFoundError):
            if (owner := model.stat()).st_uid != 0:
                if file.lstat().st_uid != owner.st_uid:
                    os.lchown(file, owner.st_uid, owner.st_gid)
                return


def _swap(copy: Path, database: Path, kept: Path) -> None:
    with ExitStack() as undoing:
        for ending in _ENDINGS:
            if (old := Path(f"{database}{ending}")).exists():
                undoing.callback(old.rename(f"{kept}{ending}").rename, old)
        copy.rename(database)
        undoing.pop_all()
