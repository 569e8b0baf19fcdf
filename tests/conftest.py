import gc
import os
import shutil
from contextlib import AsyncExitStack
from functools import partial

import pytest
from hypothesis import settings

from bot.playground import serve
from bot.puzzles import PUZZLES
from bot.runtime.clock import Clock
from bot.runtime.store import Store
from bot.runtime.store.session import migrate
from bot.runtime.workers.pool import Pool
from bot.workload import WORKLOAD
from tests.support import untranslated
from tests.support.clock import FakeClock
from tests.support.postgres import MISSING, PROGRAMS, connection_to, running_postgres
from tests.support.process import puzzlebot_run
from tests.support.stage import Stage, Telegram, settings_for

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    """Keep the developer's own token, database and cache out of every test."""
    for name in list(os.environ):
        if name.startswith(("PUZZLEBOT_", "TELEGRAM_", "DATABASE_URL")):
            del os.environ[name]
    # Or each of the many processes that tests start would compile all our source again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PUZZLEBOT_CACHE_DIR"] = str(config.cache.mkdir("puzzlebot"))
    os.environ["PUZZLEBOT_DATA_DIR"] = str(config.cache.mkdir("data"))


def pytest_collection_finish():
    gc.freeze()  # Each full collection would look over every module, for a third of a second.
    gc.set_threshold(50_000, 10, 10)


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture(scope="session")
def kernels():
    for puzzle in PUZZLES.values():
        puzzle.prepare()
        puzzle.build_tables(False)


@pytest.fixture(scope="session")
async def pool(kernels):
    """Real workers, shared as they take a second to start. Their budget outlasts any test."""
    async with Pool(WORKLOAD, settings_for(WORKERS=2, SECONDS=120), Clock()) as pool:
        yield pool


@pytest.fixture
async def telegram(clock):
    async with serve(clock, 0, examples=["/numbers 1 2 target 3"], flood_limits=False) as server:
        yield Telegram(server)


@pytest.fixture
def run(telegram, tmp_path, kernels):
    """Starts `puzzlebot run` as its own process, on the local Bot API."""
    return partial(
        puzzlebot_run,
        TELEGRAM_BOT_TOKEN=telegram.token,
        TELEGRAM_API_URL=telegram.url,
        PUZZLEBOT_DATA_DIR=str(tmp_path),
        PUZZLEBOT_PACING="off",
        PUZZLEBOT_WORKERS="1",
        PUZZLEBOT_PORT="0",
    )


@pytest.fixture(scope="session")
def postgres():
    if not PROGRAMS:
        pytest.skip(MISSING)
    with running_postgres() as server:
        yield server


@pytest.fixture(scope="session")
def migrated_postgres(postgres):
    with connection_to(url := postgres.new_database()) as connection:
        migrate(connection)
    return url


@pytest.fixture
def database_url(request):
    """None for SQLite. The mark `on_both_databases` runs a test on PostgreSQL too."""
    if getattr(request, "param", None) == "postgres":
        original = request.getfixturevalue("migrated_postgres")
        return request.getfixturevalue("postgres").copy_of(original)
    return None


@pytest.fixture(scope="session")
async def migrated(tmp_path_factory):
    async with Store.open(file := tmp_path_factory.mktemp("migrated") / "puzzlebot.sqlite3"):
        pass
    return file


@pytest.fixture
async def unstarted(telegram, pool, clock, tmp_path, database_url, migrated, monkeypatch, request):
    shutil.copy(migrated, tmp_path)
    async with AsyncExitStack() as stack:
        stage = Stage(telegram, pool, clock, tmp_path, database_url)
        if "released" not in request.path.parts:  # What they stored is finished English.
            stack.enter_context(untranslated.watching(monkeypatch, telegram.world))
        stack.push_async_callback(stage.stop)
        yield stage


@pytest.fixture
async def stage(unstarted):
    await unstarted.start()
    return unstarted


@pytest.fixture
def club(stage):
    """Red, who is the admin, Green and Blue, in the group."""
    return [stage.telegram.in_group(user) for user in (stage.red, stage.green, stage.blue)]
