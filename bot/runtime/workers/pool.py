"""Sharing out jobs, so that a quick one never waits behind a long one.

Every job starts as a trial of a few hundredths of a second, on any idle worker. One that overruns
starts again in the long lane, which the quick worker never serves.
"""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field

from bot.game.events import Failure
from bot.game.values import UNKNOWN_FILE
from bot.runtime.clock import Clock
from bot.runtime.settings import Settings
from bot.runtime.tasks import Tasks
from bot.runtime.workers import child
from bot.runtime.workers.interface import Status
from bot.runtime.workers.lanes import Lane, Ticket
from bot.runtime.workers.process import WorkerLostError, WorkerProcess, WorkerStuckError

log = logging.getLogger(__name__)

MOST_TRIES = 3
_QUICK_JOBS, _QUICK_JOBS_A_USER = 1000, 30
_LONG_JOBS_A_WORKER, _LONG_JOBS_A_USER = 8, 2  # Waiting, beside those that run.
_PATIENCE_WITH_ORDINARY_JOBS = 10  # On a busy machine they are slow, but they are not long.
_LONG_NICENESS, _LOWEST_PRIORITY = 10, 19
_LONG_WORKERS_KEPT_WARM = 2
_SECONDS_TO_PREPARE, _SECONDS_TO_STOCK_UP = 600, 3600
_SECONDS_BEFORE_MENTIONING_WARM_UP = 3
_SECONDS_BETWEEN_IDLE_CHECKS = 1


class JobError(Exception):
    def __init__(self, why: Failure) -> None:
        super().__init__(why.name)
        self.why = why


@dataclass
class _Worker:
    index: int  # 0 is the quick worker.
    process: WorkerProcess
    unprepared: list[str]
    setbacks: int = 0  # In a row, while preparing.
    ticket: Ticket | None = None
    wake: asyncio.Event = field(default_factory=asyncio.Event)


class Pool:
    def __init__(self, trade: child.Trade, settings: Settings, clock: Clock) -> None:
        self._trade, self._settings, self._clock = trade, settings, clock
        self._quick = self._lane(_QUICK_JOBS, _QUICK_JOBS_A_USER)
        # Jobs that may be long have their trials last, so a flood of them delays nothing else.
        self._doubtful = self._lane(_QUICK_JOBS, _QUICK_JOBS_A_USER)
        self._long = self._lane(_LONG_JOBS_A_WORKER * settings.workers, _LONG_JOBS_A_USER)
        self._on_long_jobs: list[int] = []  # The owner of each.
        self._workers: list[_Worker] = []
        self._warm = asyncio.Event()  # Some worker has prepared every puzzle.
        self._tasks = Tasks()

    async def __aenter__(self) -> "Pool":
        for index in range(1 + self._settings.workers):
            # Each starts on a different puzzle, so an empty cache is filled in parallel.
            first = index % len(self._trade.puzzles)
            puzzles = [*self._trade.puzzles[first:], *self._trade.puzzles[:first]]
            self._workers.append(_Worker(index, self._new_process(index), puzzles))
            self._tasks.spawn(self._serve(self._workers[-1]))
        self._tasks.spawn(self._stock_up())
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._tasks.cancel()
        await asyncio.gather(*(worker.process.close() for worker in self._workers))

    def submit(self, ticket: Ticket) -> None:
        ticket.result.add_done_callback(lambda _: self._withdraw(ticket))
        first_try = self._doubtful if ticket.job.may_be_long else self._quick
        self._admit(ticket, self._long if ticket.job.piece else first_try)

    @property
    def width(self) -> int:
        return self._settings.workers

    @property
    def seconds(self) -> float:
        return self._settings.seconds

    def status(self) -> Status:
        ready = sum(one.process.alive and not one.unprepared for one in self._workers)
        return Status(ready, len(self._quick) + len(self._doubtful) + len(self._long))

    async def _stock_up(self) -> None:
        """Once answers can be given, in a process that then ends and frees its memory."""
        if self._trade.stock_up is None:
            return
        await self._warm.wait()
        process = WorkerProcess(self._clock, _LOWEST_PRIORITY)
        try:
            await process.call(
                self._trade.stock_up, seconds=_SECONDS_TO_STOCK_UP, watch=lambda: None
            )
        finally:
            await process.close()

    def _new_process(self, index: int) -> WorkerProcess:
        return WorkerProcess(self._clock, _LONG_NICENESS if index else 0)

    def _lane(self, capacity: int, capacity_a_user: int) -> Lane:
        return Lane(capacity, capacity_a_user if self._settings.pacing else capacity)

    def _admit(self, ticket: Ticket, lane: Lane) -> None:
        if not ticket.guaranteed and len(lane) >= lane.capacity:
            _fail(ticket, Failure.QUEUE_FULL)
        elif not ticket.guaranteed and lane.count(ticket.owner) >= lane.capacity_a_user:
            _fail(ticket, Failure.USER_QUEUE_FULL)
        elif not ticket.result.done():
            lane.add(ticket)
            if lane is self._long:
                ticket.on_progress(0, "Waiting for a turn.")
            self._wake_workers()

    def _withdraw(self, ticket: Ticket) -> None:
        for lane in (self._quick, self._doubtful, self._long):
            lane.discard(ticket)
        for worker in self._workers:
            if worker.ticket is ticket:
                worker.process.interrupt()

    def _wake_workers(self) -> None:
        for worker in self._workers:  # The quick worker wakes first, and so chooses first.
            worker.wake.set()

    async def _serve(self, worker: _Worker) -> None:
        while True:
            worker.wake.clear()
            try:
                await self._work_or_wait(worker)
            except (WorkerLostError, OSError) as error:
                log.warning("Replacing a worker: %s", error)
                await worker.process.close()
                worker.process = self._new_process(worker.index)
                if worker.setbacks < MOST_TRIES:
                    worker.unprepared = list(self._trade.puzzles)

    async def _work_or_wait(self, worker: _Worker) -> None:
        if chosen := self._choose(worker):
            await self._run(worker, *chosen)
        elif worker.unprepared and self._is_needed(worker):
            await self._prepare(worker)
        else:
            with suppress(TimeoutError):
                async with asyncio.timeout(_SECONDS_BETWEEN_IDLE_CHECKS):
                    await worker.wake.wait()
            if not worker.process.alive:
                raise WorkerLostError("it died while idle")

    def _is_needed(self, worker: _Worker) -> bool:
        """A worker holds memory even when idle, so most wait to start until there is work."""
        return worker.index <= max(
            _LONG_WORKERS_KEPT_WARM, len(self._long) + len(self._on_long_jobs)
        )

    def _choose(self, worker: _Worker) -> tuple[Ticket, Lane] | None:
        def ready(ticket: Ticket) -> bool:
            job, lacking = ticket.job, worker.unprepared
            must_wait = lacking if job.task == UNKNOWN_FILE else job.puzzle in lacking
            return not must_wait and not ticket.result.done()

        def owner_is_free(ticket: Ticket) -> bool:
            return ready(ticket) and ticket.owner not in self._on_long_jobs

        def is_a_piece(ticket: Ticket) -> bool:
            return ready(ticket) and ticket.job.piece is not None

        if worker.index and (ticket := self._long.take(owner_is_free)):
            return ticket, self._long
        for lane in (self._quick, self._doubtful):
            if ticket := lane.take(ready):
                return ticket, lane
        # Only when nobody else wants it does a worker take a second piece of someone's job.
        if worker.index and (ticket := self._long.take(is_a_piece)):
            return ticket, self._long
        return None

    async def _prepare(self, worker: _Worker) -> None:
        """Load one puzzle's kernels. If that keeps failing, let its jobs fail and be answered."""
        puzzle, started = worker.unprepared.pop(0), self._clock.steady()

        def explain_the_wait() -> None:
            if self._clock.steady() - started > _SECONDS_BEFORE_MENTIONING_WARM_UP:
                for ticket in (*self._quick, *self._doubtful):
                    ticket.on_progress(0, "I have only just started, and am warming up.")

        try:
            await worker.process.call(
                self._trade.prepare, puzzle, seconds=_SECONDS_TO_PREPARE, watch=explain_the_wait
            )
        except (WorkerLostError, OSError):
            worker.setbacks += 1
            if worker.setbacks >= MOST_TRIES:
                worker.unprepared.clear()
            raise
        except Exception:
            log.exception("Could not prepare %s", puzzle)
        if not worker.unprepared:
            worker.setbacks = 0
            self._warm.set()

    async def _run(self, worker: _Worker, ticket: Ticket, lane: Lane) -> None:
        is_long = lane is self._long
        worker.ticket = ticket
        if is_long:
            self._on_long_jobs.append(ticket.owner)
        try:
            result = await self._perform(worker.process, ticket, is_long=is_long)
        except child.OverranError:
            self._admit(ticket, self._long)
        except Exception as error:
            lost = isinstance(error, WorkerLostError)
            if lost and not worker.process.board.started and worker.setbacks < MOST_TRIES:
                self._requeue(ticket, lane)  # It never saw this job, so that was no try.
            else:
                self._retry(ticket, lane, error)
            if lost:
                raise
        else:
            worker.setbacks = 0
            if not ticket.result.done():
                ticket.result.set_result(result)
        finally:
            worker.ticket = None
            if is_long:
                self._on_long_jobs.remove(ticket.owner)
                lane.send_to_back(ticket.owner)
                self._wake_workers()

    async def _perform(self, process: WorkerProcess, ticket: Ticket, *, is_long: bool) -> bytes:
        def pass_on_progress() -> None:
            if is_long:
                note = process.board.note.decode(errors="ignore")
                ticket.on_progress(process.board.fraction, note)

        seconds = min(ticket.seconds or self.seconds, self.seconds)
        patience = 1 if ticket.job.may_be_long else _PATIENCE_WITH_ORDINARY_JOBS
        trial = None if is_long else patience * self._settings.quick_seconds
        arguments = self._trade, ticket.job, seconds, trial
        return await process.call(
            child.perform, *arguments, seconds=trial or seconds, watch=pass_on_progress
        )

    def _retry(self, ticket: Ticket, lane: Lane, error: Exception) -> None:
        if not isinstance(error, WorkerLostError):
            log.error("A %s job failed on try %d", ticket.job.puzzle, ticket.tries, exc_info=error)
        stuck = isinstance(error, WorkerStuckError)
        if ticket.tries >= MOST_TRIES or (stuck and lane is self._long):
            _fail(ticket, Failure.STUCK if stuck else Failure.BROKEN)
        else:
            ticket.tries += 1
            self._requeue(ticket, lane)

    def _requeue(self, ticket: Ticket, lane: Lane) -> None:
        ticket.guaranteed = True
        self._admit(ticket, lane)


def _fail(ticket: Ticket, why: Failure) -> None:
    if not ticket.result.done():
        ticket.result.set_exception(JobError(why))
