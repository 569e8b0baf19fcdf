"""`puzzlebot run`: serve Telegram, or the playground, until told to stop."""

import asyncio
import sys
from argparse import Namespace
from collections import deque
from contextlib import suppress
from pathlib import Path

from bot.cli.signals import stopped_by_signals
from bot.runtime.clock import Clock
from bot.runtime.logs import start_logging
from bot.runtime.resources import give_back_large_blocks
from bot.runtime.settings import Settings
from bot.runtime.workers.opening import workers_for
from bot.workload import WORKLOAD
from solvers.words.entries import own_list
from solvers.words.lines import lines_of


def main(arguments: Namespace) -> int:
    settings = Settings.read()
    if sys.stderr.isatty():
        print("Starting. Ctrl-C stops it.", file=sys.stderr)
    give_back_large_blocks()
    _check_the_word_list()
    start_logging(settings.log_level, settings.token, settings.log_format)
    with suppress(asyncio.CancelledError):
        asyncio.run(_serve_until_stopped(settings))
    return 0


def _check_the_word_list() -> None:
    """Here one line can say what is wrong with it. A worker would only fail again and again."""
    if name := own_list():
        with Path(name).expanduser().open("rb") as file:
            deque(lines_of(file), maxlen=0)


async def _serve_until_stopped(settings: Settings) -> None:
    serving = asyncio.create_task(_serve(settings))
    with stopped_by_signals(serving.cancel):
        await serving


async def _serve(settings: Settings) -> None:
    clock = Clock()
    async with workers_for(WORKLOAD, settings, clock) as workers:
        await asyncio.sleep(0)  # The template starts to load now, while this slow import runs.
        from bot.cli import serving

        if settings.token:
            await serving.on_telegram(settings.token, settings, workers, clock)
        else:
            await serving.on_playground(settings, workers, clock)
