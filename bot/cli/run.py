"""`puzzlebot run`: serve Telegram, or the playground, until told to stop."""

import asyncio
import os
import signal
from argparse import Namespace
from collections import deque
from contextlib import suppress
from pathlib import Path

from bot.runtime.clock import Clock
from bot.runtime.logs import start_logging
from bot.runtime.settings import Settings
from bot.runtime.workers.opening import workers_for
from bot.workload import WORKLOAD
from solvers.words.lines import lines_of


def main(arguments: Namespace) -> int:
    settings = Settings.read()
    _check_the_word_list()
    start_logging(settings.log_level, settings.token, settings.log_format)
    with suppress(asyncio.CancelledError, KeyboardInterrupt):
        asyncio.run(_serve(settings))
    return 0


def _check_the_word_list() -> None:
    """Here one line can say what is wrong with it. A worker would only fail again and again."""
    if name := os.environ.get("PUZZLEBOT_WORDS", "").strip():
        with Path(name).expanduser().open("rb") as file:
            deque(lines_of(file), maxlen=0)


async def _serve(settings: Settings) -> None:
    _stop_on_sigterm()
    clock = Clock()
    async with workers_for(WORKLOAD, settings, clock) as workers:
        await asyncio.sleep(0)  # The workers start now, and load while this slow import runs.
        from bot.cli import serving

        if settings.token:
            await serving.on_telegram(settings.token, settings, workers, clock)
        else:
            await serving.on_playground(settings, workers, clock)


def _stop_on_sigterm() -> None:
    """As asyncio does for Ctrl-C."""
    if task := asyncio.current_task():
        with suppress(NotImplementedError):  # Windows has no such signal handlers.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
