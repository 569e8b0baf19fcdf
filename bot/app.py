"""Putting the parts together, and taking them apart again."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial

from bot.runtime.clock import Clock
from bot.runtime.engine import Engine
from bot.runtime.logs import RecentProblems
from bot.runtime.settings import Settings
from bot.runtime.store import Store, StoreUnavailableError
from bot.runtime.workers.interface import Workers
from bot.telegram import menu
from bot.telegram.connection import connect, download
from bot.telegram.inbox import Inbox
from bot.telegram.launch import Launcher
from bot.telegram.outbox import Outbox
from bot.telegram.reporting import Reporter
from bot.understanding import phrases

_SECONDS_TO_FINISH_SENDING, _SECONDS_TO_FINISH_A_TURN = 2, 2


@dataclass
class App:
    username: str
    store: Store
    workers: Workers
    engine: Engine
    inbox: Inbox
    outbox: Outbox
    loops: list[asyncio.Task[None]]
    clock: Clock
    launcher: Launcher | None  # If there is a Mini App.

    async def until_broken(self) -> None:
        """The loops run for ever, so this only ever raises: if the token is revoked, say."""
        await asyncio.gather(*map(asyncio.shield, self.loops))


@asynccontextmanager
async def running(
    token: str, settings: Settings, pool: Workers, clock: Clock
) -> AsyncIterator[App]:
    async with (
        (problems := RecentProblems(token, clock)).listening(),
        Store.open(settings.database) as store,
        connect(token, settings.api_url, clock) as bot,
    ):
        launcher = Launcher(settings.app_url, token) if settings.app_url else None
        files = partial(download, bot, clock)
        engine = Engine(store, pool, clock, files, has_boards=bool(launcher))
        inbox = Inbox(bot, engine, clock, settings)
        outbox = Outbox(bot, engine, clock, pacing=settings.pacing, launcher=launcher)
        reporter = Reporter(settings, inbox, outbox, pool, problems, clock, clock.steady())
        inbox.handler.report = reporter.report
        await engine.resume()
        engine.tasks.spawn(asyncio.to_thread(phrases.prepare))
        engine.tasks.spawn(menu.register(bot, clock))
        loops = (
            inbox.listen(outbox),
            *([inbox.webhook.keep_watch()] if inbox.webhook else []),
            outbox.send_for_ever(),
            engine.keep_time(inbox.heard_until),
            engine.keep_tidy(),
        )
        tasks = [asyncio.create_task(loop) for loop in loops]
        app = App(bot.username, store, pool, engine, inbox, outbox, tasks, clock, launcher)
        try:
            yield app
        finally:
            await _stop(app)


async def _stop(app: App) -> None:
    """Tasks are cancelled only while we hold the store, so none is inside a transaction."""
    async with _between_turns(app.store):
        for loop in app.loops:
            loop.cancel()
        await asyncio.gather(*app.loops, return_exceptions=True)
    await app.outbox.tasks.wait(_SECONDS_TO_FINISH_SENDING)  # One cut off would be sent twice.
    async with _between_turns(app.store):
        await app.outbox.tasks.cancel()
        await app.engine.stop_jobs()
    with suppress(StoreUnavailableError, TimeoutError):
        await asyncio.wait_for(app.engine.forgive_jobs(), _SECONDS_TO_FINISH_A_TURN)


@asynccontextmanager
async def _between_turns(store: Store) -> AsyncIterator[None]:
    """If the database has gone in the middle of a turn, the next start reads what it committed."""
    async with AsyncExitStack() as stack:
        with suppress(TimeoutError):
            async with asyncio.timeout(_SECONDS_TO_FINISH_A_TURN):
                await stack.enter_async_context(store.lock)
        yield
