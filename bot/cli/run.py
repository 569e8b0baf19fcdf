"""`puzzlebot run`: serve Telegram, or the playground, until told to stop."""

import asyncio
import logging
import signal
import tempfile
from argparse import Namespace
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from bot.app import TRADE, running
from bot.monitor import Monitor, serving_for
from bot.puzzles import COMMANDS
from bot.runtime.clock import Clock
from bot.runtime.logs import start_logging
from bot.runtime.settings import Settings
from bot.runtime.workers.interface import Workers
from bot.runtime.workers.opening import workers_for

log = logging.getLogger(__name__)


def main(arguments: Namespace) -> int:
    settings = Settings.read()
    start_logging(settings.log_level, settings.token, settings.log_format)
    with suppress(asyncio.CancelledError, KeyboardInterrupt):
        asyncio.run(_serve(settings))
    return 0


async def _serve(settings: Settings) -> None:
    _stop_on_sigterm()
    clock = Clock()
    async with workers_for(TRADE, settings, clock) as workers:
        if settings.token:
            await _serve_telegram(settings.token, settings, workers, clock)
        else:
            await _serve_playground(settings, workers, clock)


async def _serve_telegram(token: str, settings: Settings, workers: Workers, clock: Clock) -> None:
    async with (
        running(token, settings, workers, clock) as app,
        serving_for(app, settings) as address,
    ):
        log.info("Running as @%s. Health and metrics are at %s", app.username, address)
        await app.until_broken()


async def _serve_playground(settings: Settings, workers: Workers, clock: Clock) -> None:
    from bot.playground import serve

    examples = [f"/{c.name} {one.text}" for c in COMMANDS.values() for one in c.examples[:2]]
    examples[1:1] = "/race", "/match 30s", "/daily"
    monitor = Monitor()
    async with serve(
        clock,
        settings.port,
        examples=examples,
        flood_limits=settings.pacing,
        routes=monitor.routes(),
    ) as page:
        # Its made-up chats must never meet a real bot's database, which would message them.
        with tempfile.TemporaryDirectory(prefix="puzzlebot-") as scratch:
            database = Path(scratch) / "playground.sqlite3"
            local = replace(
                settings, api_url=page.url, database=database, webhook_url=None, chats=None
            )
            async with running(page.token, local, workers, clock) as monitor.app:
                notice = f"No TELEGRAM_BOT_TOKEN is set, so here is the playground: {page.url}"
                print(notice, flush=True)
                await monitor.app.until_broken()


def _stop_on_sigterm() -> None:
    """As asyncio does for Ctrl-C."""
    if task := asyncio.current_task():
        with suppress(NotImplementedError):  # Windows has no such signal handlers.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
