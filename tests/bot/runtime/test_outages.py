"""Only what waiting can mend is an outage."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import delete, select, text
from sqlalchemy.exc import DBAPIError

from bot.runtime.errors import SetupError
from bot.runtime.store import StoreUnavailableError
from bot.runtime.store.database import connected
from bot.runtime.store.schema import commits
from tests.support.stage import on_both_databases


@on_both_databases
async def test_too_many_variables_or_a_missing_table_is_a_fault(database_url, tmp_path):
    too_many = select(commits).where(commits.c.number.in_(range(40_000)))
    async with connected(database_url or tmp_path / "db") as session:
        if not database_url:  # The limit differs from build to build.
            driver = session._connection.connection.driver_connection
            driver.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 999)
        for statement in (too_many, text("SELECT * FROM nothing_here")):
            with pytest.raises(DBAPIError):
                await session.execute(statement)
            await session.rollback()


async def test_a_locked_file_is_an_outage(tmp_path):
    async with connected(tmp_path / "db") as session:
        with closing(sqlite3.connect(tmp_path / "db")) as other:
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(StoreUnavailableError, match="locked"):
                await session.execute(delete(commits))


async def test_a_database_that_cannot_be_written_is_refused_at_the_start(tmp_path, migrated):
    content = bytearray(migrated.read_bytes())
    content[18] = 3  # This makes it read-only, as permissions would for any user but root.
    (file := tmp_path / "db").write_bytes(content)
    with pytest.raises(SetupError, match="readonly"):
        async with connected(file):
            pass


@pytest.mark.parametrize(
    ("state", "raised"),
    [
        *((state, StoreUnavailableError) for state in ("53100", "40P01", "55P03", "57P03")),
        *((state, DBAPIError) for state in ("53400", "40002", "58P01", "54001")),
    ],
)
async def test_postgres_is_judged_by_its_code(postgres, state, raised):
    async with connected(postgres.new_database()) as session:
        with pytest.raises(raised):
            await session.execute(text(f"DO $$ BEGIN RAISE SQLSTATE '{state}'; END $$"))
