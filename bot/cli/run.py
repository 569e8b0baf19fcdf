"""`puzzlebot run`: serve Telegram, or the playground, until told to stop."""

import asyncio
import logging
import signal
import tempfile
from argparse import Namespace
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from pathlib import Path

from bot.app import TRADE, running
from bot.puzzles import COMMANDS
from bot.runtime.clock import Clock
from bot.runtime.logs import start_logging
from bot.runtime.settings import Settings
from bot.runtime.workers.pool import Pool

log = logging.getLogger(__name__)


def main(arguments: Namespace) -> int:
    settings = Settings.read()
    start_logging(settings.log_level, settings.token)
    with suppress(asyncio.CancelledError, KeyboardInterrupt):
        asyncio.run(_serve(settings))
    return 0


async def _serve(settings: Settings) -> None:
    _stop_on_sigterm()
    clock, token, page = Clock(), settings.token, None
    async with AsyncExitStack() as stack:
        pool = await stack.enter_async_context(Pool(TRADE, settings, clock))
        if token is None:
            from bot.playground import serve

            examples = [f"/{c.name} {one.text}" for c in COMMANDS.values() for one in c.examples]
            examples[1:1] = "/race", "/match 30s", "/daily"
            page = await stack.enter_async_context(
                serve(clock, settings.port, examples=examples, flood_limits=settings.pacing)
            )
            # Its made-up chats must never meet a real bot's database, which would message them.
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="puzzlebot-")))
            token = page.token
            settings = replace(settings, api_url=page.url, database=scratch / "playground.sqlite3")
        app = await stack.enter_async_context(running(token, settings, pool, clock))
        if page:
            print(
                f"No TELEGRAM_BOT_TOKEN is set, so here is the playground: {page.url}", flush=True
            )
        else:
            log.info("Running as @%s, with up to %d workers", app.username, 1 + settings.workers)
        await app.until_broken()


def _stop_on_sigterm() -> None:
    """As asyncio does for Ctrl-C."""
    if task := asyncio.current_task():
        with suppress(NotImplementedError):  # Windows has no such signal handlers.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
