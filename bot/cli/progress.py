"""Saying why a first start is slow."""

import logging

from bot.runtime.clock import Clock
from bot.runtime.workers.interface import Workers

log = logging.getLogger(__name__)

_SECONDS_OF_A_WARM_START, _SECONDS_BETWEEN_LINES = 5, 10


async def report_warming_up(workers: Workers, clock: Clock) -> None:
    started, next_line = clock.steady(), _SECONDS_OF_A_WARM_START
    while not workers.status().ready:
        if (seconds := clock.steady() - started) >= next_line:
            log.info("Preparing the solvers, which is slow only the first time (%d s)", seconds)
            next_line += _SECONDS_BETWEEN_LINES
        await clock.sleep(0.5)
    if next_line > _SECONDS_OF_A_WARM_START:
        log.info("The solvers are ready, after %d s", clock.steady() - started)
