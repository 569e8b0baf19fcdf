"""A worker's side of the broker: a pool that does what the bot puts on its queue."""

import asyncio
import itertools
import logging
import math
from contextlib import suppress
from dataclasses import replace

from saq import Worker
from saq.types import Context

from bot.runtime.clock import Clock
from bot.runtime.settings import Settings
from bot.runtime.tasks import Tasks
from bot.runtime.workers.child import OverranError, Workload
from bot.runtime.workers.lanes import Ticket
from bot.runtime.workers.pool import Pool
from bot.runtime.workers.process import WATCH_SECONDS
from bot.runtime.workers.remote import messages
from bot.runtime.workers.remote.link import FAULTS, FUNCTION, Broker, Link
from bot.runtime.workers.remote.release import release_of
from bot.runtime.workers.scheduler import JobError

log = logging.getLogger(__name__)


async def serve(
    workload: Workload, settings: Settings, clock: Clock, broker: Broker, stop: asyncio.Event
) -> None:
    """Work until `stop` is set. The bot takes back any job that does not finish soon after."""
    release, tasks = release_of(workload), Tasks()
    log.info("Starting %d processes, with release %s", 1 + settings.workers, release)
    unlimited = replace(settings, seconds=math.inf)  # Each job brings the bot's budget.
    async with Pool(workload, unlimited, clock, all_warm=True) as pool:
        remote_worker = _RemoteWorker(pool, release, broker.timing)
        tasks.spawn(broker.stay_linked(remote_worker.use))
        try:
            await stop.wait()
            await remote_worker.wind_down()
        finally:
            await tasks.cancel()


class _RemoteWorker:
    def __init__(self, pool: Pool, release: str, timing: messages.Timing) -> None:
        self._pool, self._release, self._timing = pool, release, timing
        self._tickets: dict[str, Ticket] = {}
        self._owners = itertools.count()  # The bot has seen to whose turn it is.
        self._leaving = False

    async def use(self, link: Link) -> None:
        async def perform(context: Context, *, asker: str) -> None:
            try:
                await self._perform(link, context["job"].key, asker)
            except FAULTS as error:
                link.end(error)

        await link.listen(self._hear)
        worker: Worker[Context] = Worker(
            link.queue(link.name), [(FUNCTION, perform)], dequeue_timeout=self._timing.silence / 2
        )
        for _ in range(self._pool.width + 2):  # One is spare, for a job that is being stopped.
            link.spawn(_take_jobs(worker, link))
        await self._say_hello(link)

    async def wind_down(self) -> None:
        self._leaving = True
        log.info("Stopping, with %d jobs in hand", len(self._tickets))
        with suppress(TimeoutError):
            async with asyncio.timeout(self._timing.farewell):
                await asyncio.sleep(self._timing.beat)  # For the bot to hear of it.
                while self._tickets:  # noqa: ASYNC110
                    await asyncio.sleep(self._timing.beat)

    async def _say_hello(self, link: Link) -> None:
        while link.is_up:
            ready = 0 if self._leaving else self._pool.status().ready
            await link.tell(link.lobby, messages.Hello(link.name, self._release, ready))
            await asyncio.sleep(self._timing.beat)

    def _hear(self, notice: messages.Notice) -> None:
        if isinstance(notice, messages.Stop) and (ticket := self._tickets.get(notice.key)):
            ticket.result.cancel()

    async def _perform(self, link: Link, key: str, asker: str) -> None:
        progress: tuple[float, str] | None = None

        def note(fraction: float, words: str) -> None:
            nonlocal progress
            progress = fraction, words

        if (remote_job := await link.collect(key)) is None:
            return  # It has expired, so the bot has taken it back.
        ticket = self._tickets[key] = Ticket(
            remote_job.job, next(self._owners), note, remote_job.tries
        )
        ticket.guaranteed, ticket.seconds = True, remote_job.seconds
        ticket.is_long, ticket.only_a_trial = remote_job.is_long, not remote_job.is_long
        self._pool.submit(ticket)
        pause = min(WATCH_SECONDS, self._timing.beat)
        try:
            while not (await asyncio.wait([ticket.result], timeout=pause))[0]:
                news = messages.Working(key, link.name, progress)
                if not (await link.tell(asker, news) and link.is_up):
                    return  # The bot has gone, or we have.
            if not ticket.result.cancelled():
                await link.tell(asker, _outcome(key, ticket))
        finally:
            self._tickets.pop(key).result.cancel()


async def _take_jobs(worker: Worker[Context], link: Link) -> None:
    """In place of `Worker.start`, whose sweeper aborts a job that it catches being dequeued."""
    while link.is_up:
        await worker.process()


def _outcome(key: str, ticket: Ticket) -> messages.Outcome:
    try:
        return messages.Done(key, ticket.result.result())
    except OverranError:
        return messages.Overran(key)
    except JobError as error:
        return messages.Failed(key, error.why)
