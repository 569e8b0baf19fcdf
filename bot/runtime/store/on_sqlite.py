"""SQLite. A statement takes microseconds, far less than a hop to a thread, so it runs in place.
Only a commit waits for the disk, and that has a thread."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Executable, Table, create_engine, text, update
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DatabaseError, OperationalError

from bot.runtime.errors import SetupError
from bot.runtime.store.schema import commits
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
_SECONDS_FOR_ANOTHER_TO_END = 2
_MILLISECONDS_TO_WAIT_FOR_A_LOCK = 20  # The event loop waits too.
# What waiting can mend. A fault in a statement is an OperationalError too, but with another code.
_PASSING = (
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_PROTOCOL),
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN),
)


class SqliteSession(Session):
    def __init__(self, connection: Connection) -> None:
        self._connection, self._has_written = connection, False

    async def execute(self, statement: Executable, values: Parameters = None) -> Rows:
        self._has_written |= statement.is_dml
        with _noting_outages():
            return self._connection.execute(statement, values)

    async def commit(self) -> None:
        has_written, self._has_written = self._has_written, False
        with _noting_outages():
            if has_written:
                await asyncio.to_thread(self._connection.commit)
            else:
                self._connection.commit()

    async def rollback(self) -> None:
        self._has_written = False
        self._connection.rollback()
        # After a commit that failed, SQLAlchemy takes the transaction to be over. It may not be.
        self._connection.connection.rollback()

    def upsert(self, table: Table) -> sqlite.Insert:
        return sqlite.insert(table)

    async def size(self) -> int:
        query = text("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        return int((await self.execute(query)).scalar_one())

    async def wipe_the_log(self) -> None:
        await self.execute(text("PRAGMA wal_checkpoint(TRUNCATE)"))


@contextmanager
def _noting_outages() -> Iterator[None]:
    try:
        yield
    except OperationalError as error:
        # The low byte of an extended code is its kind. The driver's own errors have no code.
        if getattr(error.orig, "sqlite_errorcode", 0) & 0xFF in _PASSING:
            raise StoreUnavailableError(str(error.orig)) from error
        raise


@contextmanager
def locked(file: Path) -> Iterator[Path]:
    """Keeps every other puzzlebot from the database. Yields the lock's own file."""
    file.parent.mkdir(parents=True, exist_ok=True)
    lock = Path(f"{file.resolve()}.lock")
    try:
        with FileLock(lock, timeout=_SECONDS_FOR_ANOTHER_TO_END):
            yield lock
    except Timeout:
        raise SetupError(f"Another puzzlebot is using {file}. Stop it first.") from None


@asynccontextmanager
async def connected(file: Path) -> AsyncIterator[Session]:
    engine = create_engine(URL.create("sqlite", database=str(file)), hide_parameters=True)
    with ExitStack() as stack:
        stack.callback(engine.dispose)
        try:
            stack.enter_context(locked(file))
            connection = stack.enter_context(engine.connect())
            _set_up(connection, file)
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
    connection.execute(update(commits).values(number=commits.c.number))  # Fails if read-only.
    connection.exec_driver_sql(f"PRAGMA busy_timeout = {_MILLISECONDS_TO_WAIT_FOR_A_LOCK}")
    connection.commit()
