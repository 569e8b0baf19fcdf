"""SQLite. A statement takes microseconds, far less than a hop to a thread, so it runs in place.
Only a commit waits for the disk, and that has a thread."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Executable, Table, create_engine, text
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DatabaseError, OperationalError

from bot.runtime.errors import SetupError
from bot.runtime.store.session import (
    Parameters,
    Rows,
    Session,
    StoreUnavailableError,
    check_release,
    migrate,
)

_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",  # What we confirmed to Telegram must survive a power cut.
    "secure_delete = ON",  # What people wrote does not linger in free pages.
)
_MILLISECONDS_TO_WAIT_FOR_A_LOCK = 20  # The event loop waits too.


class SqliteSession(Session):
    def __init__(self, connection: Connection) -> None:
        self._connection, self._has_written = connection, False

    async def execute(self, statement: Executable, values: Parameters = None) -> Rows:
        self._has_written |= statement.is_dml
        try:
            return self._connection.execute(statement, values)
        except OperationalError as error:
            raise StoreUnavailableError(str(error.orig)) from error

    async def commit(self) -> None:
        has_written, self._has_written = self._has_written, False
        try:
            if has_written:
                await asyncio.to_thread(self._connection.commit)
            else:
                self._connection.commit()
        except OperationalError as error:
            raise StoreUnavailableError(str(error.orig)) from error

    async def rollback(self) -> None:
        self._has_written = False
        self._connection.rollback()
        # After a commit that failed, SQLAlchemy takes the transaction to be over. It may not be.
        self._connection.connection.rollback()

    def upsert(self, table: Table) -> sqlite.Insert:
        return sqlite.insert(table)

    async def wipe_the_log(self) -> None:
        await self.execute(text("PRAGMA wal_checkpoint(TRUNCATE)"))


@asynccontextmanager
async def connected(file: Path) -> AsyncIterator[Session]:
    engine = create_engine(URL.create("sqlite", database=str(file)), hide_parameters=True)
    with ExitStack() as stack:
        stack.callback(engine.dispose)
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(f"{file}.lock", timeout=2))
            connection = stack.enter_context(engine.connect())
            _set_up(connection, file)
        except Timeout:
            raise SetupError(f"Another puzzlebot is using {file}.") from None
        except (OSError, DatabaseError) as error:
            cause = error.orig if isinstance(error, DatabaseError) else error.strerror
            raise SetupError(f"Cannot open the database {file}: {cause}.") from None
        yield SqliteSession(connection)


def _set_up(connection: Connection, file: Path) -> None:
    check_release(connection, str(file))  # First, because even a pragma would change the file.
    for pragma in _PRAGMAS:
        connection.exec_driver_sql(f"PRAGMA {pragma}")
    connection.exec_driver_sql("BEGIN")  # The driver begins none for DDL, which a crash would tear.
    migrate(connection)
    connection.exec_driver_sql(f"PRAGMA busy_timeout = {_MILLISECONDS_TO_WAIT_FOR_A_LOCK}")
    connection.commit()
