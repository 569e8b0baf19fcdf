"""One connection to either kind of database, as the queries and the store see it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, CursorResult, Executable, Table
from sqlalchemy.dialects import postgresql, sqlite

from bot.runtime.errors import SetupError

Rows: TypeAlias = CursorResult[*tuple[Any, ...]]
Parameters: TypeAlias = Mapping[str, Any] | Sequence[Mapping[str, Any]] | None


class StoreUnavailableError(Exception):
    """The disk is full, or the server is away. Nothing was changed, so try again later."""


class Session(ABC):
    """A transaction begins with its first statement. Any call may raise `StoreUnavailableError`."""

    @abstractmethod
    async def execute(self, statement: Executable, values: Parameters = None) -> Rows: ...

    @abstractmethod
    async def commit(self) -> None: ...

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
    """The schemas that this release knows, the latest first."""
    return [one.revision for one in ScriptDirectory.from_config(_config()).walk_revisions()]


def check_release(connection: Connection, name: str) -> None:
    if not set(revisions()).issuperset(MigrationContext.configure(connection).get_current_heads()):
        raise SetupError(
            f"The database {name} is from a newer release of puzzlebot. "
            "I left it untouched: upgrade puzzlebot, or choose another."
        )


def migrate(connection: Connection) -> None:
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
    connection.commit()


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", f"{__package__}:migrations")
    return config
