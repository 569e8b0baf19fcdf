"""Opening and migrating the database, and its transactions."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection
from sqlalchemy.exc import DatabaseError, OperationalError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.runtime.errors import SetupError
from bot.runtime.store.records import Records

_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",  # What we confirmed to Telegram must survive a power cut.
    "secure_delete = ON",  # What people wrote does not linger in free pages.
)


class StoreUnavailableError(Exception):
    """The disk is full, or the file is locked. Nothing was changed, so try again later."""


class Store:
    """SQLite has one writer, so transactions take turns, in the order in which they asked."""

    def __init__(self, connection: AsyncConnection) -> None:
        self._connection = connection
        self.lock = asyncio.Lock()

    @classmethod
    @asynccontextmanager
    async def open(cls, file: Path) -> AsyncIterator["Store"]:
        url = URL.create("sqlite+aiosqlite", database=str(file))
        engine = create_async_engine(url, hide_parameters=True)
        async with AsyncExitStack() as stack:
            stack.push_async_callback(engine.dispose)
            try:
                file.parent.mkdir(parents=True, exist_ok=True)
                stack.enter_context(FileLock(f"{file}.lock", timeout=2))
                connection = await stack.enter_async_context(engine.connect())
                await connection.run_sync(_migrate)
            except Timeout:
                raise SetupError(f"Another puzzlebot is using {file}.") from None
            except (OSError, DatabaseError) as error:
                cause = error.orig if isinstance(error, DatabaseError) else error.strerror
                raise SetupError(f"Cannot open the database {file}: {cause}.") from None
            yield cls(connection)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Records]:
        """Commit on leaving, or roll back on an error. No other task runs before the next line."""
        async with self.lock:
            try:
                async with self._connection.begin():
                    yield Records(self._connection)
            except OperationalError as error:
                raise StoreUnavailableError(str(error.orig)) from error


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", f"{__package__}:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    # Checked first, because even a pragma would change the file.
    if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
        raise SetupError(
            f"The database {connection.engine.url.database} is from a newer release of puzzlebot. "
            "I left it untouched: upgrade puzzlebot, or choose another PUZZLEBOT_DATA_DIR."
        )
    for pragma in _PRAGMAS:
        connection.exec_driver_sql(f"PRAGMA {pragma}")
    connection.exec_driver_sql(
        "BEGIN"
    )  # The driver begins none for DDL, and a crash would tear it.
    command.upgrade(config, "head")
    connection.commit()
