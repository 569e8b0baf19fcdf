import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import NullPool, create_engine, text

from bot.runtime.errors import SetupError
from bot.runtime.store import Store, StoreUnavailableError, migrations
from bot.runtime.store.schema import metadata
from bot.runtime.store.session import revisions


@pytest.fixture
def file(tmp_path):
    return tmp_path / "new folder 100%" / "bot.sqlite3"


async def open_and_close(file):
    async with Store.open(file):
        pass


async def test_the_migrations_build_the_schema(file):
    await open_and_close(file)
    engine = create_engine("sqlite://", creator=lambda: sqlite3.connect(file), poolclass=NullPool)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_each_migrations_file_is_named_for_its_revision():
    scripts = ScriptDirectory(migrations.__path__[0])
    assert revisions() == [one.revision for one in scripts.walk_revisions()]


async def test_a_migration_that_fails_leaves_nothing_half_made(file, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("alembic.op.create_index", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            await open_and_close(file)
    with closing(sqlite3.connect(file)) as database:
        assert database.execute("SELECT name FROM sqlite_master").fetchall() == []


async def test_a_database_from_a_newer_release_is_refused_untouched(file):
    await open_and_close(file)
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute("UPDATE alembic_version SET version_num = 'future'")
        database.execute("PRAGMA journal_mode = DELETE")
    before = file.read_bytes()
    with pytest.raises(SetupError, match="newer release"):
        await open_and_close(file)
    assert file.read_bytes() == before


async def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    (file := tmp_path / "notes.txt").write_text("shopping list\n" * 20)
    with pytest.raises(SetupError, match="not a database"):
        await open_and_close(file)
    assert file.read_text() == "shopping list\n" * 20


async def test_a_second_bot_on_the_same_database_is_refused(file):
    async with Store.open(file):
        with pytest.raises(SetupError, match="Another puzzlebot"):
            await open_and_close(file)


async def test_a_full_database_changes_nothing_and_is_unwell_until_a_retry_works(file):
    async def limit_pages(most):
        async with store.transaction():
            await store._session.execute(text(f"PRAGMA max_page_count = {most}"))

    async def fill():
        async with store.transaction() as records:
            await records.word_lists.put(1, b"small")
            await records.word_lists.put(2, bytes(10**6))

    async with Store.open(file) as store:
        await limit_pages(1)
        with pytest.raises(StoreUnavailableError, match="full"):
            await fill()
        assert not await asyncio.create_task(store.is_well())
        async with store.transaction() as records:
            assert await records.word_lists.of(1) is None
        await limit_pages(10**6)
        await fill()
        assert await asyncio.create_task(store.is_well())
