"""`puzzlebot worker`: solve for a bot on another machine, until told to stop."""

import asyncio
import os
from argparse import Namespace

from bot.cli.signals import stopped_by_signals
from bot.runtime.clock import Clock
from bot.runtime.errors import SetupError
from bot.runtime.logs import start_logging
from bot.runtime.settings import Settings
from bot.runtime.workers.child import Workload
from bot.runtime.workers.opening import require_the_extra
from bot.runtime.workers.remote.messages import USUAL_TIMING, Timing
from bot.workload import WORKLOAD

_ITS_SETTINGS = "BROKER_URL", "WORKERS", "QUICK_SECONDS", "WORDS", "LOG_LEVEL", "LOG_FORMAT"


def main(arguments: Namespace) -> int:
    work(WORKLOAD, USUAL_TIMING)
    return 0


def work(workload: Workload, timing: Timing) -> None:
    names = (f"PUZZLEBOT_{name}" for name in _ITS_SETTINGS)
    settings = Settings.read({name: os.environ.get(name, "") for name in names})
    if settings.broker_url is None:
        raise SetupError("Set PUZZLEBOT_BROKER_URL to the bot's broker, such as redis://host:6379.")
    require_the_extra()
    start_logging(settings.log_level, None, settings.log_format)
    asyncio.run(_serve(workload, settings, settings.broker_url, timing))


async def _serve(workload: Workload, settings: Settings, url: str, timing: Timing) -> None:
    from bot.runtime.workers.remote.link import Broker
    from bot.runtime.workers.remote.worker import serve

    stop = asyncio.Event()
    with stopped_by_signals(stop.set):
        await serve(workload, settings, Clock(), Broker(url, timing), stop)
