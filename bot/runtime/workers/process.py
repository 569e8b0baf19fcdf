"""One worker process, seen from the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

import pebble
import psutil

from bot.runtime.clock import Clock
from bot.runtime.workers import child
from bot.runtime.workers.spawning import SPAWN

_Result = TypeVar("_Result")

GRACE_SECONDS = 5  # Past its budget, for drawing, before a worker counts as stuck.
WATCH_SECONDS = 0.25


class WorkerLostError(Exception):
    pass


class WorkerStuckError(WorkerLostError):
    pass


class WorkerProcess:
    """A pebble pool of one. Its pool breaks when an idle worker dies, so nobody else shares it."""

    def __init__(self, clock: Clock, niceness: int) -> None:
        self._clock = clock
        self._deadline, self._called = 0.0, False
        self._closing: asyncio.Future[None] | None = None
        self.status = SPAWN.RawValue(child.SharedStatus)
        self._pool = pebble.ProcessPool(
            max_workers=1, initializer=child.start, initargs=(self.status, niceness), context=SPAWN
        )

    @property
    def alive(self) -> bool:
        return not self._called or self._pool.active  # Asking pebble would start the process.

    def own_bytes(self) -> int:
        """Memory that it does not share with the others. Nothing, until it has started."""
        try:
            memory = psutil.Process(self.status.pid).memory_info() if self.status.pid else None
        except psutil.Error:
            return 0
        return int(memory.rss - getattr(memory, "shared", 0)) if memory else 0

    async def call(
        self,
        function: Callable[..., _Result],
        *arguments: object,
        seconds: float,
        watch: Callable[[], None],
    ) -> _Result:
        """Run `function` there, calling `watch` here a few times a second."""
        self._called = True
        self.status.started = self.status.stop = False
        self.status.fraction, self.status.note = 0, b""
        # The deadline is ours, as pebble's starts only once the worker has taken the task.
        self._deadline = self._clock.steady() + seconds + GRACE_SECONDS
        try:
            outcome = asyncio.wrap_future(self._pool.schedule(function, arguments))
        except RuntimeError as error:
            raise WorkerLostError("its pool had broken") from error
        try:
            while not (await asyncio.wait([outcome], timeout=WATCH_SECONDS))[0]:
                if not self.alive:
                    raise WorkerLostError("its pool broke")
                if self._clock.steady() > self._deadline:
                    raise WorkerStuckError("it ran past its budget")
                watch()
            return outcome.result()
        except (pebble.ProcessExpired, BrokenProcessPool) as error:
            raise WorkerLostError("it died") from error
        finally:
            outcome.cancel()

    def interrupt(self) -> None:
        """Ask the running job to stop after its slice. One that will not is stuck."""
        self.status.stop = True
        self._deadline = min(self._deadline, self._clock.steady() + GRACE_SECONDS)

    async def close(self) -> None:
        if self._closing is None:  # pebble cannot be joined twice.
            self._pool.stop()
            self._closing = asyncio.get_running_loop().run_in_executor(None, self._pool.join)
        await asyncio.shield(self._closing)
