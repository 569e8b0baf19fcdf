"""The process that loads each puzzle once, and from which workers come.

It only ever loads what the cache holds. What is missing is built by a process that then ends, as
compiling leaves memory that nothing else gives back. Where workers cannot be forked, each loads
for itself what the template found to be ready, and the template ends when all is.
"""

import asyncio
import logging
import socket
from collections import Counter
from collections.abc import Callable
from functools import partial

import psutil

from bot.core.text import say
from bot.runtime.clock import Clock
from bot.runtime.workers import child, forking
from bot.runtime.workers.process import WorkerLostError, WorkerProcess
from bot.runtime.workers.scheduler import MOST_TRIES, Scheduler

log = logging.getLogger(__name__)

SECONDS_TO_PREPARE = 600
_SECONDS_TO_FORK, _SECONDS_TO_BUILD_TABLES = 60, 3600
_SECONDS_BETWEEN_CHECKS = 1
_SECONDS_BEFORE_MENTIONING_WARM_UP = 3
_BUILDERS_NICENESS, _LOWEST_PRIORITY = 5, 19


class Template:
    def __init__(
        self, workload: child.Workload, scheduler: Scheduler, clock: Clock, builders: int
    ) -> None:
        self._workload, self._scheduler, self._clock = workload, scheduler, clock
        self._builders, self._began = builders, clock.steady()
        self._process: WorkerProcess
        self._descriptors: socket.socket | None = None
        self._turn = asyncio.Lock()  # It does one thing at a time.
        self._setbacks = Counter[str]()
        self.forks = forking.IS_POSSIBLE
        self.is_up = False  # Workers may be started.
        self.loaded: set[str] = set()
        self.unbuilt: set[str] = set()
        # Those that are loaded, and any that cannot be: their jobs had better fail than wait.
        self.ready = frozenset[str]()

    async def start(self) -> None:
        begin = self._start_template if self.forks else partial(_spawn, 0)
        self._process = await WorkerProcess.begun_by(begin, self._clock)

    async def keep_up(self) -> None:
        """If it dies, so do its forks, and all begins again."""
        while True:
            try:
                if not self._process.alive:
                    await self.start()
                await self._load_everything()
                await (self._stay() if self.forks else self._leave())
                return
            except* (WorkerLostError, child.CrashedError, OSError) as errors:
                log.warning("Replacing the workers' template: %s", errors.exceptions[0])
            self.is_up, self.loaded, self.unbuilt, self.ready = False, set(), set(), frozenset()
            await self.close()
            await asyncio.sleep(_SECONDS_BETWEEN_CHECKS)

    async def close(self) -> None:
        if self._descriptors:
            self._descriptors.close()
        await self._process.close()

    async def new_worker(self, niceness: int) -> tuple[WorkerProcess, frozenset[str]]:
        """With the puzzles that it has no need to load."""
        if not self.forks:
            return await WorkerProcess.begun_by(partial(_spawn, niceness), self._clock), frozenset()
        async with self._turn:
            return await WorkerProcess.begun_by(
                partial(self._fork, niceness), self._clock
            ), self.ready

    async def _start_template(self, link: socket.socket) -> child.Started:
        self._descriptors, theirs = socket.socketpair()
        with theirs:
            return forking.start_template(link, theirs)

    async def _leave(self) -> None:
        await self.close()
        await self._build_tables()

    async def _stay(self) -> None:
        await self._build_tables()
        while self._process.alive:  # noqa: ASYNC110
            await asyncio.sleep(_SECONDS_BETWEEN_CHECKS)
        raise WorkerLostError("it died while idle")

    async def _fork(self, niceness: int, link: socket.socket) -> child.Started:
        if not (self._descriptors and self._process.alive):
            raise WorkerLostError("its template has died")
        status = forking.hand_over(link, self._descriptors)
        try:
            pid = await self._process.call(forking.fork, niceness, seconds=_SECONDS_TO_FORK)
        except (WorkerLostError, asyncio.CancelledError):
            self._process.kill()  # Or a late answer would be taken for the next one.
            raise
        try:
            return forking.forked(pid, status)
        except psutil.NoSuchProcess:
            raise WorkerLostError("it died as it started") from None

    async def _load_everything(self) -> None:
        for puzzle in self._workload.puzzles:
            await self._load(puzzle, may_build=False)
        waiting = [puzzle for puzzle in self._workload.puzzles if puzzle in self.unbuilt]
        async with asyncio.TaskGroup() as builders:
            for _ in range(self._builders):
                builders.create_task(self._build_from(waiting))

    async def _build_from(self, waiting: list[str]) -> None:
        while waiting:
            asked_for = {ticket.job.puzzle for ticket in self._scheduler.awaiting_trial()}
            waiting.remove(puzzle := min(waiting, key=lambda one: one not in asked_for))
            if not await self._done_apart(
                partial(self._workload.prepare, puzzle), _BUILDERS_NICENESS, SECONDS_TO_PREPARE
            ):
                self._setbacks[puzzle] = MOST_TRIES
            # A cache that cannot be written leaves it nothing to load.
            await self._load(puzzle, may_build=True)

    async def _load(self, puzzle: str, *, may_build: bool) -> None:
        async with self._turn:
            if self._setbacks[puzzle] >= MOST_TRIES or await self._is_built(puzzle, may_build):
                self.ready |= {puzzle}
                self.unbuilt.discard(puzzle)
            else:
                self.unbuilt.add(puzzle)
            if self.forks and self.ready >= set(self._workload.puzzles):
                await self._process.call(forking.shed, seconds=_SECONDS_TO_FORK)
        self.is_up = True
        self._scheduler.ring()
        await asyncio.sleep(0)  # The workers that this woke have their turns before the next load.

    async def _is_built(self, puzzle: str, may_build: bool) -> bool:
        if not self._process.alive:
            raise WorkerLostError("it died")
        load = partial(child.load, self._workload, puzzle, may_build)
        try:
            if not await self._process.call(load, seconds=SECONDS_TO_PREPARE, watch=self._explain):
                return False
        except WorkerLostError:
            self._setbacks[puzzle] += 1
            raise
        except child.CrashedError as error:
            log.error("Could not prepare %s: %s", puzzle, error)
        else:
            self._setbacks[puzzle] = 0
            self.loaded.add(puzzle)
        return True

    async def _build_tables(self) -> None:
        if build := self._workload.build_tables:
            await self._done_apart(build, _LOWEST_PRIORITY, _SECONDS_TO_BUILD_TABLES)

    async def _done_apart(self, work: Callable[[], None], niceness: int, seconds: float) -> bool:
        for _ in range(MOST_TRIES):
            process, _ = await self.new_worker(niceness)
            try:
                await process.call(work, seconds=seconds, watch=self._explain)
            except (WorkerLostError, child.CrashedError) as error:
                log.warning("Building into the cache failed: %s", error)
            else:
                return True
            finally:
                await process.close()
        return False

    def _explain(self) -> None:
        if self._clock.steady() - self._began > _SECONDS_BEFORE_MENTIONING_WARM_UP:
            for ticket in self._scheduler.awaiting_trial():
                if self._workload.needed_for(ticket.job) - self.ready:
                    ticket.tell(0, say("I have only just started, and am warming up."))


async def _spawn(niceness: int, link: socket.socket) -> child.Started:
    from bot.runtime.workers.spawning import spawn

    return spawn(link, niceness)
