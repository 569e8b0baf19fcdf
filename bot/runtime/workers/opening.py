"""Choosing between this machine's workers alone, and those beyond a broker as well."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.util import find_spec

from bot.runtime.clock import Clock
from bot.runtime.errors import SetupError
from bot.runtime.settings import Settings
from bot.runtime.workers.child import Workload
from bot.runtime.workers.interface import Workers
from bot.runtime.workers.pool import Pool
from bot.runtime.workers.remote.messages import USUAL_TIMING, Timing


@asynccontextmanager
async def workers_for(
    workload: Workload, settings: Settings, clock: Clock, timing: Timing = USUAL_TIMING
) -> AsyncIterator[Workers]:
    if settings.broker_url is None:
        async with Pool(workload, settings, clock) as pool:
            yield pool
        return
    require_the_extra()
    from bot.runtime.workers.remote.cluster import Cluster
    from bot.runtime.workers.remote.link import Broker

    broker = Broker(settings.broker_url, timing)
    async with Pool(workload, settings, clock) as pool, Cluster(pool, workload, broker) as cluster:
        yield cluster


def require_the_extra() -> None:
    if not (find_spec("saq") and find_spec("redis")):
        raise SetupError(
            "PUZZLEBOT_BROKER_URL needs the broker extra: pip install 'puzzlebot[broker]'."
        )
