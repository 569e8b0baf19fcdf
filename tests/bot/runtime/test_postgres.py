import asyncio
from datetime import date

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.cli import main
from bot.core.addresses import Player
from bot.core.results import Result
from bot.runtime.errors import SetupError
from bot.runtime.store import Store, StoreUnavailableError
from bot.runtime.store.database import connected
from bot.runtime.store.schema import metadata
from tests.support.puzzles import NUMBERS
from tests.support.stage import on_both_databases, text_of

RED = Player(101, "Red")


@pytest.fixture
def url(postgres):
    return postgres.new_database()


def win(day=date(2027, 1, 1), seconds=9, won=True, chat=1):
    return [Result(RED, chat, "numbers", "round", day, 1000 * seconds, won, points=10)]


async def points(store):
    async with store.transaction() as records:
        return (await records.leaderboards.total(RED, None))[0].points


async def test_the_migrations_build_the_schema(url):
    async with connected(url) as session:
        differences = await (await session.connection()).run_sync(
            lambda connection: compare_metadata(MigrationContext.configure(connection), metadata)
        )
    assert differences == []


async def test_a_second_bot_and_a_newer_release_are_refused(url, postgres, monkeypatch):
    monkeypatch.setattr("bot.runtime.store.on_postgres._TRIES_TO_START", 1)
    async with Store.open(url):
        with pytest.raises(SetupError, match="Another puzzlebot"):
            await Store.open(url).__aenter__()
    monkeypatch.undo()
    postgres.psql(url, "UPDATE alembic_version SET version_num = 'future'")
    with pytest.raises(SetupError, match="newer release"):
        await Store.open(url).__aenter__()


async def test_a_wrong_url_is_named_without_its_password(postgres):
    with pytest.raises(SetupError, match="does not exist") as caught:
        await Store.open(postgres.url_of("absent").replace("@", ":hunter2@")).__aenter__()
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize("took", [True, False])
async def test_a_commit_whose_answer_is_lost_counts_once_or_fails(url, monkeypatch, took):
    honest = AsyncConnection.commit

    async def cut_off(connection):
        monkeypatch.undo()
        if took:
            await honest(connection)
        raise ConnectionResetError

    async with Store.open(url) as store:
        monkeypatch.setattr(AsyncConnection, "commit", cut_off)
        failed = False
        try:
            async with store.transaction() as records:
                await records.results.add_round(win())
        except StoreUnavailableError:
            failed = True
        assert (failed, await points(store)) == (not took, 10 * took)


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_a_restart_of_the_server_is_waited_out(stage, postgres):
    await stage.red.ask("/help")
    await stage.quiet()
    await asyncio.to_thread(postgres.stop)
    request = stage.red.say(NUMBERS)
    assert not await stage.app.store.is_well()
    await asyncio.to_thread(postgres.start)
    await stage.clock.run_until(lambda: stage.red.reply_to(request))
    assert await stage.red.answer_to(request, "843 in 4")
    assert await stage.app.store.is_well()


async def test_a_live_game_and_the_scores_move_from_sqlite(stage, url, monkeypatch, capsys):
    async with stage.app.store.transaction() as records:
        await records.results.add_round(win(chat=101))
    board = await stage.red.ask("/sudoku easy")
    await stage.quiet()
    monkeypatch.setenv("DATABASE_URL", url)
    await stage.stop()
    assert await asyncio.to_thread(main, ["move", str(stage.folder / "puzzlebot.sqlite3")]) == 0
    assert await asyncio.to_thread(main, ["move", str(stage.folder / "puzzlebot.sqlite3")]) == 2
    assert "not empty" in capsys.readouterr().err
    stage.database_url = url
    await stage.start()
    assert "10 points" in text_of(await stage.red.ask("/stats"))
    await stage.red.turn(board, "Check")
    assert len(stage.red.replies()) == 2


@on_both_databases
async def test_pruning_keeps_the_totals_and_the_quickest_win(database_url, tmp_path):
    old = date(2020, 1, 1)
    async with Store.open(database_url or tmp_path / "db") as store, store.transaction() as records:
        for scored in (win(old, 5), win(old, 5), win(old, 7), win(old, 2, won=False), win()):
            await records.results.add_round(scored)
        before = await records.leaderboards.total(RED, 1)
        await records.results.prune(date(2026, 1, 1))
        assert await records.leaderboards.total(RED, 1) == before
        assert (before[0].points, before[1]) == (50, 5000)
        left = await store._session.execute(metadata.tables["results"].select())
        assert [row.milliseconds for row in left] == [5000, 9000]
