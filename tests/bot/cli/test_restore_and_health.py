"""The commands that look after a bot's database, and ask after the bot."""

import asyncio
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from bot.runtime.store import Store
from tests.support.clock import eventually
from tests.support.stage import sql

NUMBER = "SELECT number FROM commits"


@pytest.fixture
def database(tmp_path, migrated, monkeypatch):
    (folder := tmp_path / "data").mkdir()
    monkeypatch.setenv("PUZZLEBOT_DATA_DIR", str(folder))
    return Path(shutil.copy(migrated, folder))


@pytest.fixture
def backup(database, tmp_path):
    """It holds the number 1, and the database has gone on to 2."""
    sql(database.parent, "UPDATE commits SET number = 1")
    file = tmp_path / "100% #1?.sqlite3"
    assert main(["backup", str(file)]) == 0
    sql(database.parent, "UPDATE commits SET number = 2")
    return file


def run(file, statement):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.suffix != ".lock"}


async def test_a_crashed_runs_log_stays_with_the_database_that_is_replaced(database, backup):
    with closing(sqlite3.connect(database, isolation_level=None)) as crashing:
        crashing.execute("UPDATE commits SET number = 3")
        left = contents(database.parent)
    for name, content in left.items():
        database.with_name(name).write_bytes(content)
    assert main(["restore", str(backup)]) == 0
    async with Store.open(database):
        assert run(database, NUMBER) == [(1,)]
    (kept,) = database.parent.glob("*-replaced-*.sqlite3")
    assert run(kept, NUMBER) == [(3,)]


@pytest.mark.parametrize("spoil", [Path.unlink, lambda file: file.write_text("rubbish" * 99)])
def test_a_lost_or_ruined_database_is_restored(database, backup, spoil):
    spoil(database)
    assert (main(["restore", str(backup)]), run(database, NUMBER)) == (0, [(1,)])


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
@pytest.mark.parametrize(("owner", "new_owner"), [(1234, 1234), (0, 4321)])
def test_root_restores_for_the_bots_user(database, backup, owner, new_owner):
    os.chown(database.parent, 4321, 4321)
    os.chown(database, owner, owner)
    database.chmod(0o640)
    backup.chmod(0o400)
    assert main(["restore", str(backup)]) == 0
    assert (database.stat().st_uid, database.stat().st_mode & 0o777) == (new_owner, 0o640)
    assert {file.stat().st_uid for file in database.parent.glob("*.lock")} <= {new_owner}


BAD = {
    "no file": Path.unlink,
    "not a database": lambda file: file.write_text("shopping list\n" * 99),
    "not a puzzlebot database": lambda file: file.write_bytes(b""),
    "malformed": lambda file: os.truncate(file, 9000),
    "newer release": lambda file: run(file, "UPDATE alembic_version SET version_num = 'future'"),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_backup_changes_nothing(database, backup, capsys, cause):
    BAD[cause](backup)
    before = contents(database.parent)
    assert (main(["restore", str(backup)]), contents(database.parent)) == (2, before)
    assert cause in capsys.readouterr().err


def test_a_failure_at_the_last_step_changes_nothing(database, backup, monkeypatch):
    def rename(file, target, honest=Path.rename):
        if file.parent != database.parent:
            raise OSError("Input/output error")
        return honest(file, target)

    monkeypatch.setattr(Path, "rename", rename)
    before = contents(database.parent)
    assert (main(["restore", str(backup)]), contents(database.parent)) == (2, before)


async def test_nothing_is_restored_under_a_running_bot(database, backup, capsys, monkeypatch):
    monkeypatch.setattr("bot.runtime.store.on_sqlite._SECONDS_FOR_ANOTHER_TO_END", 0)
    async with Store.open(database):
        assert (main(["restore", str(backup)]), run(database, NUMBER)) == (2, [(2,)])
    assert "Stop it first" in capsys.readouterr().err


async def test_health_is_asked_on_the_port_that_is_set(unstarted, monkeypatch, capsys):
    await unstarted.start(PORT=0)
    await eventually(
        lambda: unstarted.app.workers.status().ready and not unstarted.app.inbox.trouble
    )
    monkeypatch.setenv("PUZZLEBOT_PORT", unstarted.url.rpartition(":")[2])
    assert await asyncio.to_thread(main, ["health"]) == 0
    assert '"store": "ok"' in capsys.readouterr().out
    unstarted.app.inbox._trouble = "cut off"
    assert await asyncio.to_thread(main, ["health"]) == 1
    await unstarted.stop()
    assert await asyncio.to_thread(main, ["health"]) == 1
