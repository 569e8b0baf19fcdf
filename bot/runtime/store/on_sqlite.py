"""SQLite. A statement takes microseconds, far less than a hop to a thread, so it runs in place.
So does a commit. Only a flush waits for the disk, in a thread, and it serves all earlier commits.
"""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any, cast

from filelock import FileLock, Timeout
from sqlalchemy import (
    URL,
    ClauseElement,
    Connection,
    Executable,
    Table,
    create_engine,
    text,
    update,
)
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
    "synchronous = FULL",  # While it is set up.
    "secure_delete = ON",  # What people wrote does not linger in free pages.
)
# A commit then goes only as far as the log. `flush` syncs that, and checkpoints are ours to make.
_NOT_WAITING = "synchronous = NORMAL", "wal_autocheckpoint = 0"
_COMMITS_A_CHECKPOINT = 200
_DIALECT = sqlite.dialect(paramstyle="named")
_SECONDS_FOR_ANOTHER_TO_END = 2
_MILLISECONDS_TO_WAIT_FOR_A_LOCK = 20  # The event loop waits too.
# What waiting can mend. A fault in a statement is an OperationalError too, but with another code.
_PASSING = (
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_PROTOCOL),
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN),
)


class SqliteSession(Session):
    def __init__(self, connection: Connection, file: Path) -> None:
        self._connection, self._log = connection, Path(f"{file.resolve()}-wal")
        self._driver = cast(sqlite3.Connection, connection.connection.driver_connection)
        self._compiled: dict[Executable, tuple[str, dict[str, Any]]] = {}
        for pragma in _NOT_WAITING:
            self._driver.execute(f"PRAGMA {pragma}")

    async def execute(self, statement: Executable, values: Parameters = None) -> Rows:
        with _noting_outages():
            return self._connection.execute(statement, values)

    async def rows(self, statement: Executable, **values: Any) -> Sequence[Sequence[Any]]:
        """Straight to the driver, as SQLAlchemy would take ten times as long as SQLite does."""
        if statement not in self._compiled:
            sql = cast(ClauseElement, statement).compile(dialect=_DIALECT, column_keys=list(values))
            fixed = {name: it for name, it in (sql.params or {}).items() if it is not None}
            self._compiled[statement] = str(sql), fixed
        words, fixed = self._compiled[statement]
        with _noting_outages():
            return self._driver.execute(words, fixed | values).fetchall()

    async def commit(self) -> None:
        has_written = self._driver.in_transaction  # The driver begins none to read.
        with _noting_outages():
            self._driver.commit()
            self._connection.commit()
        self.committed += has_written
        if has_written and self.committed % _COMMITS_A_CHECKPOINT == 0:
            with suppress(sqlite3.OperationalError):  # The log then grows until the next.
                await asyncio.to_thread(self._checkpoint)

    async def flush(self) -> None:
        committed = self.committed
        try:
            await asyncio.to_thread(_sync, self._log)
        except OSError as error:
            raise StoreUnavailableError(error.strerror) from error
        self.flushed = committed

    async def rollback(self) -> None:
        self._connection.rollback()
        self._driver.rollback()

    def _checkpoint(self) -> None:
        self._driver.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    def upsert(self, table: Table) -> sqlite.Insert:
        return sqlite.insert(table)

    async def size(self) -> int:
        query = text("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        return int((await self.execute(query)).scalar_one())

    async def wipe_the_log(self) -> None:
        await self.execute(text("PRAGMA wal_checkpoint(TRUNCATE)"))


def _sync(file: Path) -> None:
    """SQLite keeps no lock on its log, which closing this would drop."""
    with file.open("r+b", buffering=0) as opened:
        getattr(os, "fdatasync", os.fsync)(opened.fileno())


@contextmanager
def _noting_outages() -> Iterator[None]:
    try:
        yield
    except (OperationalError, sqlite3.OperationalError) as error:
        cause = getattr(error, "orig", error)
        # The low byte of an extended code is its kind. The driver's own errors have no code.
        if getattr(cause, "sqlite_errorcode", 0) & 0xFF in _PASSING:
            raise StoreUnavailableError(str(cause)) from error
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
            session = SqliteSession(connection, file)
        except (OSError, DatabaseError) as error:
            cause = error.orig if isinstance(error, DatabaseError) else error.strerror
            raise SetupError(f"Cannot open the database {file}: {cause}.") from None
        yield session


def _set_up(connection: Connection, file: Path) -> None:
    check_release(connection, str(file))  # First, because even a pragma would change the file.
    for pragma in _PRAGMAS:
        connection.exec_driver_sql(f"PRAGMA {pragma}")
    connection.exec_driver_sql("BEGIN")  # The driver begins none for DDL, which a crash would tear.
    migrate(connection)
    connection.execute(update(commits).values(number=commits.c.number))  # Fails if read-only.
    connection.exec_driver_sql(f"PRAGMA busy_timeout = {_MILLISECONDS_TO_WAIT_FOR_A_LOCK}")
    connection.commit()
