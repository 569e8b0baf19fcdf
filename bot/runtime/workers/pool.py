"""The worker processes of this machine: a quick one, and others that also take long jobs."""

import asyncio
import logging
import math
from contextlib import suppress
from dataclasses import dataclass

from bot.core.events import Failure
from bot.core.tasks import UNKNOWN_FILE
from bot.core.text import say
from bot.runtime.clock import Clock
from bot.runtime.settings import Settings
from bot.runtime.tasks import Tasks
from bot.runtime.workers import child
from bot.runtime.workers.interface import Status
from bot.runtime.workers.lanes import Ticket
from bot.runtime.workers.process import WorkerLostError, WorkerProcess, WorkerStuckError
from bot.runtime.workers.scheduler import JobError, Scheduler, fail

__all__ = ["MOST_TRIES", "JobError", "Pool"]

log = logging.getLogger(__name__)

MOST_TRIES = 3
_PATIENCE_WITH_ORDINARY_JOBS = 10  # On a busy machine they are slow, but they are not long.
_LONG_NICENESS, _LOWEST_PRIORITY = 10, 19
_LONG_WORKERS_KEPT_WARM = 2
_SECONDS_TO_PREPARE, _SECONDS_TO_BUILD_TABLES = 600, 3600
_SECONDS_BEFORE_MENTIONING_WARM_UP = 3
_SECONDS_TO_READ_A_FILE = 60  # Indexing a million words is not in slices, nor in the budget.
_SECONDS_BETWEEN_IDLE_CHECKS = 1
_SECONDS_TO_LOAD, _SECONDS_TO_REST, _MOST_GROWTH = 8, 15, 20 * 2**20


@dataclass
class _Worker:
    index: int  # 0 is the quick worker.
    process: WorkerProcess
    unprepared: list[str]
    wake: asyncio.Event
    born: float  # Infinite once its first process is ready.
    setbacks: int = 0  # In a row, while preparing.
    ticket: Ticket | None = None
    idle_since: float = 0
    lean_bytes: int | None = None  # Its memory when it was first ready.

    @property
    def is_ready(self) -> bool:
        return self.process.alive and not self.unprepared and self.setbacks < MOST_TRIES


class Pool:
    def __init__(
        self, workload: child.Workload, settings: Settings, clock: Clock, *, all_warm: bool = False
    ) -> None:
        self._workload, self._settings, self._clock = workload, settings, clock
        self._kept_warm = settings.workers if all_warm else _LONG_WORKERS_KEPT_WARM
        self.scheduler = Scheduler(settings, clock)
        self._workers: list[_Worker] = []
        self._warm = asyncio.Event()  # Some worker has prepared every puzzle.
        self._tasks = Tasks()

    async def __aenter__(self) -> "Pool":
        for index in range(1 + self._settings.workers):
            # Each starts on a different puzzle, so an empty cache is filled in parallel.
            first = index % len(self._workload.puzzles)
            puzzles = [*self._workload.puzzles[first:], *self._workload.puzzles[:first]]
            wake = self.scheduler.new_signal()  # The quick worker's is first, so it chooses first.
            process = self._new_process(index)
            self._workers.append(_Worker(index, process, puzzles, wake, self._clock.steady()))
            self._tasks.spawn(self._serve(self._workers[-1]))
        self._tasks.spawn(self._build_tables())
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._tasks.cancel()
        await asyncio.gather(*(worker.process.close() for worker in self._workers))

    def submit(self, ticket: Ticket) -> None:
        ticket.result.add_done_callback(lambda _: self._interrupt(ticket))
        self.scheduler.submit(ticket)

    @property
    def width(self) -> int:
        return self.scheduler.width

    @property
    def seconds(self) -> float:
        return self._settings.seconds

    def status(self) -> Status:
        ready = sum(one.is_ready for one in self._workers)
        return Status(ready, self.scheduler.waiting)

    async def _build_tables(self) -> None:
        """Once answers can be given, in a process that then ends and frees its memory."""
        if self._workload.build_tables is None:
            return
        await self._warm.wait()
        process = WorkerProcess(self._clock, _LOWEST_PRIORITY)
        try:
            await process.call(
                self._workload.build_tables, seconds=_SECONDS_TO_BUILD_TABLES, watch=lambda: None
            )
        finally:
            await process.close()

    def _new_process(self, index: int) -> WorkerProcess:
        return WorkerProcess(self._clock, _LONG_NICENESS if index else 0)

    def _interrupt(self, ticket: Ticket) -> None:
        for worker in self._workers:
            if worker.ticket is ticket:
                worker.process.interrupt()

    async def _serve(self, worker: _Worker) -> None:
        while True:
            worker.wake.clear()
            try:
                await self._work_or_wait(worker)
            except (WorkerLostError, OSError) as error:
                log.warning("Replacing a worker: %s", error)
                await self._replace(worker)

    async def _replace(self, worker: _Worker) -> None:
        if worker.setbacks < MOST_TRIES:
            worker.unprepared = list(self._workload.puzzles)
        await worker.process.close()
        while True:
            try:
                worker.process, worker.lean_bytes = self._new_process(worker.index), None
                return
            except OSError as error:
                log.error("No worker can be started, so I will try again: %s", error)
                await self._clock.sleep(_SECONDS_BETWEEN_IDLE_CHECKS)

    def _wastes_memory(self, worker: _Worker) -> bool:
        """Compiling, photos and large searches all leave memory that only a new process returns."""
        has_rested = self._clock.steady() - worker.idle_since >= _SECONDS_TO_REST
        if not (held := has_rested and worker.process.own_bytes()):
            return False
        if not self._is_needed(worker):
            return True
        others_are_ready = not any(one.unprepared and self._is_needed(one) for one in self._workers)
        return (
            others_are_ready
            and worker.lean_bytes is not None
            and held > worker.lean_bytes + _MOST_GROWTH
        )

    async def _work_or_wait(self, worker: _Worker) -> None:
        if ticket := self._choose(worker):
            await self._run(worker, ticket)
        elif worker.unprepared and self._is_needed(worker):
            await self._prepare(worker)
        elif self._wastes_memory(worker):
            await self._replace(worker)
        else:
            with suppress(TimeoutError):
                async with asyncio.timeout(_SECONDS_BETWEEN_IDLE_CHECKS):
                    await worker.wake.wait()
            if not worker.process.alive:
                raise WorkerLostError("it died while idle")

    def _is_needed(self, worker: _Worker) -> bool:
        """A worker holds memory even when idle, so most wait to start until there is work."""
        return worker.index <= max(self._kept_warm, self.scheduler.long_demand)

    def _choose(self, worker: _Worker) -> Ticket | None:
        def is_prepared(ticket: Ticket) -> bool:
            job, lacking = ticket.job, worker.unprepared
            return not (lacking if job.task == UNKNOWN_FILE.name else job.puzzle in lacking)

        return self.scheduler.take(is_prepared, long_too=worker.index > 0)

    async def _prepare(self, worker: _Worker) -> None:
        """Load one puzzle's kernels. If that keeps failing, let its jobs fail and be answered."""
        puzzle, started = worker.unprepared[0], self._clock.steady()

        def explain_the_wait() -> None:
            if self._clock.steady() - started > _SECONDS_BEFORE_MENTIONING_WARM_UP:
                for ticket in self.scheduler.awaiting_trial():
                    ticket.tell(0, say("I have only just started, and am warming up."))

        try:
            await worker.process.call(
                self._workload.prepare, puzzle, seconds=_SECONDS_TO_PREPARE, watch=explain_the_wait
            )
        except (WorkerLostError, OSError):
            worker.setbacks += 1
            if worker.setbacks >= MOST_TRIES:
                worker.unprepared.clear()
            raise
        except Exception:
            log.exception("Could not prepare %s", puzzle)
        worker.unprepared.remove(puzzle)  # Only now, or it would count as ready too soon.
        if not worker.unprepared:
            worker.setbacks, worker.idle_since = 0, self._clock.steady()
            # In the first process the kernels may have been compiled, rather than loaded.
            took_long = self._clock.steady() - worker.born > _SECONDS_TO_LOAD
            worker.lean_bytes = 0 if took_long else worker.process.own_bytes()
            worker.born = math.inf
            self._warm.set()

    async def _run(self, worker: _Worker, ticket: Ticket) -> None:
        worker.ticket = ticket
        try:
            result = await self._perform(worker.process, ticket)
        except child.OverranError:
            self.scheduler.move_over(ticket)
        except Exception as error:
            lost = isinstance(error, WorkerLostError)
            if lost and not worker.process.status.started and worker.setbacks < MOST_TRIES:
                self.scheduler.requeue(ticket)  # It never saw this job, so that was no try.
            else:
                self._retry(ticket, error)
            if lost:
                raise
        else:
            worker.setbacks = 0
            if not ticket.result.done():
                ticket.result.set_result(result)
        finally:
            worker.ticket, worker.idle_since = None, self._clock.steady()
            self.scheduler.release(ticket)

    async def _perform(self, process: WorkerProcess, ticket: Ticket) -> bytes:
        def pass_on_progress() -> None:
            if ticket.is_long:
                note = process.status.note.decode(errors="ignore")
                ticket.on_progress(process.status.fraction, note)

        seconds = self.scheduler.budget_of(ticket)
        patience = 1 if ticket.job.may_be_long else _PATIENCE_WITH_ORDINARY_JOBS
        trial = None if ticket.is_long else patience * self._settings.quick_seconds
        arguments = self._workload, ticket.job, seconds, trial
        has_a_file = ticket.job.upload or ticket.job.supplies.word_list
        allowed = trial or seconds + (_SECONDS_TO_READ_A_FILE if has_a_file else 0)
        return await process.call(
            child.perform, *arguments, seconds=allowed, watch=pass_on_progress
        )

    def _retry(self, ticket: Ticket, error: Exception) -> None:
        if not isinstance(error, WorkerLostError):
            log.error("A %s job failed on try %d: %s", ticket.job.puzzle, ticket.tries, error)
        stuck = isinstance(error, WorkerStuckError)
        if ticket.tries >= MOST_TRIES or (stuck and ticket.is_long):
            fail(ticket, JobError(Failure.STUCK if stuck else Failure.BROKEN))
        else:
            ticket.tries += 1
            self.scheduler.requeue(ticket)
