"""PostgreSQL, over one connection that holds an advisory lock, and that may be lost at any time.

If it is lost during a commit, nobody has told us whether the commit took, and to repeat a turn that
did would count its points twice. So each commit leaves its number, to be read after reconnecting.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

import asyncpg
from sqlalchemy import Executable, Table, bindparam, func, select, update
from sqlalchemy.dialects import postgresql
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine
from sqlalchemy.pool import NullPool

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

log = logging.getLogger(__name__)
_Result = TypeVar("_Result")

_LOCK = 0x70757A7A6C65  # "puzzle"
_SECONDS_TO_CONNECT, _SECONDS_TO_ANSWER, _SECONDS_BETWEEN_TRIES = 5, 60, 0.5
_TRIES_TO_START = 5
# The SQLSTATEs, or classes of them, that waiting can mend.
_PASSING = (
    *("08", "25006", "57"),  # The connection, a standby, a shutdown or a cancelled statement.
    *("40001", "40003", "40P01", "55P03"),  # Another transaction was in the way.
    *("53000", "53100", "53200", "53300", "58000", "58030"),  # Disk, memory, connections.
)
# So that the server frees the lock within a minute of losing a machine that held it.
_KEEPALIVE = "SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 3"
_NUMBERING = update(commits).values(number=bindparam("next"))
_TROUBLES = (DBAPIError, OSError, asyncpg.PostgresError, asyncpg.InterfaceError)


class _LockedError(StoreUnavailableError):
    pass


class PostgresSession(Session):
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self._connection: AsyncConnection | None = None
        self._number: int | None = None  # Of the last commit, once read on this connection.
        self._has_written = False

    async def execute(self, statement: Executable, values: Parameters = None) -> Rows:
        connection = await self.connection()
        self._has_written |= statement.is_dml
        return await self._guarded(connection.execute(statement, values))

    async def commit(self) -> None:
        if not self._has_written:
            await self.rollback()
            return
        number = await self._last_number() + 1
        await self.execute(_NUMBERING, {"next": number})
        try:
            await self._guarded((await self.connection()).commit())
        except StoreUnavailableError:
            if not await self._took(number):
                raise
        self._number, self._has_written = number, False

    async def rollback(self) -> None:
        self._has_written = False
        if self._connection:
            with suppress(StoreUnavailableError):
                await self._guarded(self._connection.rollback())

    def upsert(self, table: Table) -> postgresql.Insert:
        return postgresql.insert(table)

    async def size(self) -> int:
        query = select(func.pg_database_size(func.current_database()))
        return int((await self.execute(query)).scalar_one())

    async def connection(self) -> AsyncConnection:
        """We get the lock only once our last connection has ended, and so settled its commit."""
        if self._connection is None:
            try:
                self._connection = connection = await self._engine.connect()
            except _TROUBLES as error:
                raise StoreUnavailableError(_cause(error)) from None
            if not await self._guarded(connection.scalar(select(func.pg_try_advisory_lock(_LOCK)))):
                await self.close()
                raise _LockedError("another puzzlebot is using it")
        return self._connection

    async def close(self) -> None:
        connection, self._connection, self._number = self._connection, None, None
        if connection:
            with suppress(*_TROUBLES):
                await connection.invalidate()
                await connection.close()

    async def _last_number(self) -> int:
        if self._number is None:
            self._number = (await self.execute(select(commits.c.number))).scalar_one()
        return self._number

    async def _took(self, number: int) -> bool:
        while True:
            try:
                took = await self._last_number() == number
            except StoreUnavailableError as error:
                log.error("The database went away during a commit, so I am waiting: %s", error)
                await asyncio.sleep(_SECONDS_BETWEEN_TRIES)
            else:
                await self.rollback()
                return took

    async def _guarded(self, call: Awaitable[_Result]) -> _Result:
        try:
            return await call
        except _TROUBLES as error:
            if isinstance(error, DBAPIError) and not error.connection_invalidated:
                state = getattr(error.orig, "sqlstate", None) or ""
                if not state.startswith(_PASSING):
                    raise
            await self.close()
            raise StoreUnavailableError(_cause(error)) from None


@asynccontextmanager
async def connected(url: str) -> AsyncIterator[Session]:
    async def connect() -> Any:  # asyncpg reads sslmode and the PG variables itself.
        connection = await asyncpg.connect(
            url,
            timeout=_SECONDS_TO_CONNECT,
            command_timeout=_SECONDS_TO_ANSWER,
            server_settings={"application_name": "puzzlebot"},
        )
        await connection.execute(_KEEPALIVE)  # Not as it connects, which a pooler would refuse.
        return connection

    engine = create_async_engine(
        "postgresql+asyncpg://", async_creator=connect, poolclass=NullPool, hide_parameters=True
    )
    session = PostgresSession(engine)
    try:
        await _set_up(session)
        yield session
    finally:
        await session.close()
        await engine.dispose()


async def _set_up(session: PostgresSession) -> None:
    """A server takes a moment to notice that our last run has died, and to free its lock."""
    try:
        for _ in range(_TRIES_TO_START - 1):
            with suppress(_LockedError):
                await session.connection()
                break
            await asyncio.sleep(_SECONDS_BETWEEN_TRIES)
        connection = await session.connection()
        await connection.run_sync(check_release, "in DATABASE_URL")
        await connection.run_sync(migrate)
    except _LockedError:
        raise SetupError("Another puzzlebot is using the database in DATABASE_URL.") from None
    except (StoreUnavailableError, *_TROUBLES) as error:
        raise SetupError(f"Cannot open the database in DATABASE_URL: {_cause(error)}.") from None
    except ValueError:
        raise SetupError("DATABASE_URL must be such as postgresql://user@host/name.") from None


def _cause(error: BaseException) -> str:
    cause = (error.orig or error) if isinstance(error, DBAPIError) else error
    return str(cause).partition("\n")[0].rpartition("'>: ")[2] or type(cause).__name__
