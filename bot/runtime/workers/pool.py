"""The worker processes of this machine: a quick one, and others that also take long jobs."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field

from bot.core.events import Failure
from bot.runtime.clock import Clock
from bot.runtime.resources import default_workers
from bot.runtime.settings import Settings
from bot.runtime.tasks import Tasks
from bot.runtime.workers import child
from bot.runtime.workers.interface import Status
from bot.runtime.workers.lanes import Ticket
from bot.runtime.workers.process import WorkerLostError, WorkerProcess, WorkerStuckError
from bot.runtime.workers.scheduler import MOST_TRIES, JobError, Scheduler, fail
from bot.runtime.workers.template import SECONDS_TO_PREPARE, Template

__all__ = ["MOST_TRIES", "JobError", "Pool"]

log = logging.getLogger(__name__)

_PATIENCE_WITH_ORDINARY_JOBS = 10  # On a busy machine they are slow, but they are not long.
_LONG_NICENESS = 10
_LONG_WORKERS_KEPT_WARM = 2
_SECONDS_TO_READ_A_FILE = 60  # Indexing a million words is not in slices, nor in the budget.
_SECONDS_TO_INTERPRET = 3
_SECONDS_BETWEEN_IDLE_CHECKS = 1
_SECONDS_TO_REST, _MOST_GROWTH = 15, 10 * 2**20


@dataclass
class _Worker:
    index: int  # 0 is the quick worker.
    wake: asyncio.Event
    process: WorkerProcess | None = None
    puzzles: frozenset[str] = frozenset()  # Those that its process is ready for.
    interprets: dict[str, bool] = field(default_factory=dict)  # Of others, once it was asked to.
    lean_bytes: int = 0  # Its own memory before any job.
    ticket: Ticket | None = None
    idle_since: float = 0

    def stands_in_for(self, ticket: Ticket) -> bool:
        job = ticket.job
        is_small = job.gist and not (job.may_be_long or ticket.needs_kernels)
        return bool(is_small and self.interprets.get(job.puzzle))


class Pool:
    def __init__(
        self, workload: child.Workload, settings: Settings, clock: Clock, *, all_warm: bool = False
    ) -> None:
        self._workload, self._settings, self._clock = workload, settings, clock
        self._kept_warm = settings.workers if all_warm else _LONG_WORKERS_KEPT_WARM
        self.scheduler = Scheduler(settings, clock)
        builders = min(settings.workers, default_workers())  # Each takes a core, and much memory.
        self._template = Template(workload, self.scheduler, clock, builders)
        # The quick worker's signal is first, so it chooses first.
        indexes = range(1 + settings.workers)
        self._workers = [_Worker(index, self.scheduler.new_signal()) for index in indexes]
        self._tasks = Tasks()

    async def __aenter__(self) -> "Pool":
        await self._template.start()
        self._tasks.spawn(self._template.keep_up())
        for worker in self._workers:
            self._tasks.spawn(self._serve(worker))
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._tasks.cancel()
        await asyncio.gather(self._template.close(), *map(self._retire, self._workers))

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
        ready = sum(
            bool(one.process and one.process.alive and one.puzzles >= set(self._workload.puzzles))
            for one in self._workers
        )
        return Status(ready, self.scheduler.waiting)

    def _interrupt(self, ticket: Ticket) -> None:
        for worker in self._workers:
            if worker.ticket is ticket and worker.process:
                worker.process.interrupt()

    async def _serve(self, worker: _Worker) -> None:
        while True:
            worker.wake.clear()
            try:
                await self._work_or_wait(worker)
            except (WorkerLostError, child.CrashedError, OSError) as error:
                log.warning("Replacing a worker: %s", error)
                had_begun = bool(worker.puzzles)
                await self._retire(worker)
                if not had_begun:
                    await asyncio.sleep(_SECONDS_BETWEEN_IDLE_CHECKS)

    async def _work_or_wait(self, worker: _Worker) -> None:
        process, template = worker.process, self._template
        is_behind = process is None or worker.puzzles != template.ready
        if is_behind and template.is_up and self._is_needed(worker):
            await self._catch_up(worker)
        elif process and (puzzle := self._next_to_interpret(worker)):
            worker.interprets[puzzle] = await self._ask_to_interpret(process, puzzle)
        elif process and (ticket := self._choose(worker)):
            await self._run(worker, process, ticket)
        elif process and self._wastes_memory(worker, process):
            await self._retire(worker)
        else:
            with suppress(TimeoutError):
                async with asyncio.timeout(_SECONDS_BETWEEN_IDLE_CHECKS):
                    await worker.wake.wait()
            if process and not process.alive:
                raise WorkerLostError("it died while idle")

    async def _catch_up(self, worker: _Worker) -> None:
        """Have it ready for all that the template is: by a new fork, or else by its own loading."""
        template, process, puzzles = self._template, worker.process, worker.puzzles
        if process is None or template.forks or any(worker.interprets.values()):
            process, puzzles = await template.new_worker(_LONG_NICENESS if worker.index else 0)
            replaced, worker.process, worker.interprets = worker.process, process, {}
            if replaced:
                await replaced.close()
        if not template.forks:
            lacking, puzzles = template.loaded - puzzles, template.ready
            for puzzle in lacking:
                await process.call(self._workload.prepare, puzzle, seconds=SECONDS_TO_PREPARE)
        worker.puzzles, worker.lean_bytes = puzzles, process.own_bytes()
        worker.idle_since = self._clock.steady()

    async def _retire(self, worker: _Worker) -> None:
        if worker.process:
            worker.puzzles = frozenset()
            await worker.process.close()
            worker.process = None

    def _next_to_interpret(self, worker: _Worker) -> str | None:
        unasked = self._template.unbuilt - worker.interprets.keys()
        return min(unasked, default=None) if worker.index == 0 else None

    async def _ask_to_interpret(self, process: WorkerProcess, puzzle: str) -> bool:
        interpret = self._workload.interpret
        return bool(interpret and await process.call(interpret, puzzle, seconds=SECONDS_TO_PREPARE))

    def _wastes_memory(self, worker: _Worker, process: WorkerProcess) -> bool:
        """Photos and large searches leave memory that only a new process returns."""
        if self._clock.steady() - worker.idle_since < _SECONDS_TO_REST:
            return False
        return not self._is_needed(worker) or process.own_bytes() > worker.lean_bytes + _MOST_GROWTH

    def _is_needed(self, worker: _Worker) -> bool:
        """A worker holds memory even when idle, so most wait to start until there is work."""
        return worker.index <= max(self._kept_warm, self.scheduler.long_demand)

    def _choose(self, worker: _Worker) -> Ticket | None:
        def can_do(ticket: Ticket) -> bool:
            is_ready = self._workload.needed_for(ticket.job) <= worker.puzzles
            return is_ready or worker.stands_in_for(ticket)

        return self.scheduler.take(can_do, long_too=worker.index > 0)

    async def _run(self, worker: _Worker, process: WorkerProcess, ticket: Ticket) -> None:
        worker.ticket, stands_in = ticket, worker.stands_in_for(ticket)
        try:
            result = await self._perform(process, ticket, stands_in)
        except Exception as error:
            lost = isinstance(error, WorkerLostError)
            if stands_in or (lost and not process.status.started):  # That was no real try.
                ticket.needs_kernels |= stands_in
                self.scheduler.requeue(ticket)
            elif isinstance(error, child.OverranError):
                self.scheduler.move_over(ticket)
            else:
                self._retry(ticket, error)
            if lost:
                raise
        else:
            if not ticket.result.done():
                ticket.result.set_result(result)
        finally:
            worker.ticket, worker.idle_since = None, self._clock.steady()
            self.scheduler.release(ticket)

    async def _perform(self, process: WorkerProcess, ticket: Ticket, stands_in: bool) -> bytes:
        def pass_on_progress() -> None:
            if ticket.is_long and not ticket.result.done():
                note = process.status.note.decode(errors="ignore")
                ticket.on_progress(process.status.fraction, note)

        seconds = self.scheduler.budget_of(ticket)
        patience = 1 if ticket.job.may_be_long else _PATIENCE_WITH_ORDINARY_JOBS
        trial = None if ticket.is_long else patience * self._settings.quick_seconds
        if stands_in:  # Being slow must not end its search early, and so change the answer.
            seconds, trial = SECONDS_TO_PREPARE, _SECONDS_TO_INTERPRET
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
