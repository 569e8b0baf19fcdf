"""One connection to either kind of database, as the queries and the store see it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from sqlalchemy import Connection, CursorResult, Executable, Table, inspect, text
from sqlalchemy.dialects import postgresql, sqlite

from bot.runtime.errors import SetupError

Rows: TypeAlias = CursorResult[*tuple[Any, ...]]
Parameters: TypeAlias = Mapping[str, Any] | Sequence[Mapping[str, Any]] | None


class StoreUnavailableError(Exception):
    """The disk is full, or the server is away. Nothing was changed, so try again later."""


class Session(ABC):
    """A transaction begins with its first statement. Any call may raise `StoreUnavailableError`."""

    committed = flushed = 0  # Commits that did not wait for the disk, and how many are on it now.

    @abstractmethod
    async def execute(self, statement: Executable, values: Parameters = None) -> Rows: ...

    async def rows(self, statement: Executable, **values: Any) -> Sequence[Sequence[Any]]:
        """For what every message needs. It must be made only once, and hold no date or list."""
        result = await self.execute(statement, values)
        return result.all() if result.returns_rows else ()

    @abstractmethod
    async def commit(self) -> None:
        """It outlasts this process at once, and a power cut once `flushed` has caught up."""

    async def flush(self) -> None:
        """Transactions may go on meanwhile."""
        self.flushed = self.committed

    @abstractmethod
    async def rollback(self) -> None: ...

    @abstractmethod
    def upsert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An insert that can be told what to do on a conflict."""

    @abstractmethod
    async def size(self) -> int:
        """In bytes."""

    async def wipe_the_log(self) -> None:
        """Overwrite what was deleted, where the database lets us."""
        return


def revisions() -> list[str]:
    """The schemas that this release knows, the latest first. `v8_boards.py` makes number 8."""
    files = Path(__file__).with_name("migrations").glob("versions/v*.py")
    return sorted((file.name[1:].partition("_")[0] for file in files), key=int, reverse=True)


def check_release(connection: Connection, name: str) -> None:
    if not set(revisions()).issuperset(_revisions_of(connection)):
        raise SetupError(
            f"The database {name} is from a newer release of puzzlebot. "
            "I left it untouched: upgrade puzzlebot, or choose another."
        )


def migrate(connection: Connection) -> None:
    if _revisions_of(connection) != revisions()[:1]:
        from alembic import command, config  # It would hold 8 MB for good.

        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", f"{__package__}:migrations")
        command.upgrade(settings, "head")
    connection.commit()


def _revisions_of(connection: Connection) -> list[str]:
    if not inspect(connection).has_table("alembic_version"):
        return []
    return list(connection.scalars(text("SELECT version_num FROM alembic_version")))
