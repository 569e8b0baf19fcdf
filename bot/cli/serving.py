"""The two ways to serve: on Telegram, or in the playground."""

import logging
import tempfile
from dataclasses import replace
from pathlib import Path

from bot.app import running
from bot.cli.progress import report_warming_up
from bot.puzzles import COMMANDS
from bot.runtime.clock import Clock
from bot.runtime.settings import Settings
from bot.runtime.workers.interface import Workers
from bot.web.mini_app import MiniApp
from bot.web.monitor import Monitor, serving_for

log = logging.getLogger(__name__)


async def on_telegram(token: str, settings: Settings, workers: Workers, clock: Clock) -> None:
    async with (
        running(token, settings, workers, clock) as app,
        serving_for(app, settings) as address,
    ):
        log.info("Running as @%s. Health and metrics are at %s", app.username, address)
        app.engine.tasks.spawn(report_warming_up(workers, clock))
        await app.until_broken()


async def on_playground(settings: Settings, workers: Workers, clock: Clock) -> None:
    from bot.playground import serve

    examples = [f"/{c.name} {one.text}" for c in COMMANDS.values() for one in c.examples[:2]]
    examples[1:1] = "/race", "/match 30s", "/daily"
    monitor, mini_app = Monitor(), MiniApp()
    if settings.app_url:
        log.warning("The playground opens boards by itself, so PUZZLEBOT_APP_URL is not used")
    async with serve(
        clock,
        settings.port,
        examples=examples,
        flood_limits=settings.pacing,
        routes=monitor.routes() + mini_app.routes(),
    ) as page:
        # Its made-up chats must never meet a real bot's database, which would message them.
        with tempfile.TemporaryDirectory(prefix="puzzlebot-") as scratch:
            database = Path(scratch) / "playground.sqlite3"
            local = replace(
                settings,
                api_url=page.url,
                database=database,
                webhook_url=None,
                app_url=page.url,
                chats=None,
            )
            async with running(page.token, local, workers, clock) as monitor.app:
                mini_app.serve(monitor.app)
                notice = f"No TELEGRAM_BOT_TOKEN is set, so here is the playground: {page.url}"
                print(notice, flush=True)
                monitor.app.engine.tasks.spawn(report_warming_up(workers, clock))
                await monitor.app.until_broken()
