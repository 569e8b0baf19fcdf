"""Opening the database, and its transactions."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import select

from bot.runtime.errors import SetupError
from bot.runtime.store import on_sqlite
from bot.runtime.store.records import Records
from bot.runtime.store.schema import commits
from bot.runtime.store.session import Session, StoreUnavailableError


class Store:
    """There is one writer, so transactions take turns, in the order in which they asked."""

    def __init__(self, session: Session) -> None:
        self._session, self._records = session, Records(session)
        self._stuck: set[asyncio.Task[object] | None] = set()
        self.lock, self._flushing = asyncio.Lock(), asyncio.Lock()

    @classmethod
    @asynccontextmanager
    async def open(cls, database: Path | str) -> AsyncIterator["Store"]:
        async with connected(database) as session:
            yield cls(session)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Records]:
        """Commit on leaving, or roll back on an error. No other task runs before the next line."""
        async with self.lock:
            self._stuck.discard(asyncio.current_task())
            try:
                yield self._records
                await self._session.commit()
            except BaseException as error:
                if isinstance(error, StoreUnavailableError):
                    self._stuck.add(asyncio.current_task())
                await self._session.rollback()
                raise

    async def flush(self) -> None:
        """Returns once all that is committed would outlast a power cut. Callers share one wait."""
        wanted = self._session.committed
        self._stuck.discard(asyncio.current_task())
        if self._session.flushed >= wanted:
            return
        async with self._flushing:
            try:
                if self._session.flushed < wanted:
                    await self._session.flush()
            except StoreUnavailableError:
                self._stuck.add(asyncio.current_task())
                raise

    async def is_well(self) -> bool:
        """A full disk can still be read, so it also counts whether any task is waiting to retry."""
        try:
            async with self.transaction():
                await self._session.execute(select(commits))
        except StoreUnavailableError:
            return False
        finally:
            self._stuck = {task for task in self._stuck if task and not task.done()}
        return not self._stuck


def connected(database: Path | str) -> AbstractAsyncContextManager[Session]:
    """A SQLite file or a PostgreSQL URL: locked against other runs, and migrated."""
    if isinstance(database, Path):
        return on_sqlite.connected(database)
    if not find_spec("asyncpg"):
        raise SetupError('PostgreSQL needs an extra: pip install "puzzlebot[postgres]".')
    from bot.runtime.store import on_postgres

    return on_postgres.connected(database)
