"""Choosing between this machine's workers alone, and those beyond a broker as well."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.util import find_spec

from bot.runtime.clock import Clock
from bot.runtime.errors import SetupError
from bot.runtime.settings import Settings
from bot.runtime.workers.child import Trade
from bot.runtime.workers.interface import Workers
from bot.runtime.workers.pool import Pool
from bot.runtime.workers.remote.messages import USUAL_TIMING, Timing


@asynccontextmanager
async def workers_for(
    trade: Trade, settings: Settings, clock: Clock, timing: Timing = USUAL_TIMING
) -> AsyncIterator[Workers]:
    if settings.broker_url is None:
        async with Pool(trade, settings, clock) as pool:
            yield pool
        return
    require_the_extra()
    from bot.runtime.workers.remote.fleet import Fleet
    from bot.runtime.workers.remote.link import Broker

    broker = Broker(settings.broker_url, timing)
    async with Pool(trade, settings, clock) as pool, Fleet(pool, trade, broker) as fleet:
        yield fleet


def require_the_extra() -> None:
    if not (find_spec("saq") and find_spec("redis")):
        raise SetupError(
            "PUZZLEBOT_BROKER_URL needs the broker extra: pip install 'puzzlebot[broker]'."
        )
