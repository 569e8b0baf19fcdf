"""One worker process, seen from the event loop."""

import asyncio
import pickle
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

import psutil

from bot.runtime.clock import Clock
from bot.runtime.workers import child

_Result = TypeVar("_Result")

GRACE_SECONDS = 5  # Past its budget, for drawing, before a worker counts as stuck.
WATCH_SECONDS = 0.25


class WorkerLostError(Exception):
    pass


class WorkerStuckError(WorkerLostError):
    pass


class WorkerProcess:
    """It takes one call at a time, over a socket. After a `WorkerLostError` it must be closed."""

    def __init__(
        self,
        started: child.Started,
        streams: tuple[asyncio.StreamReader, asyncio.StreamWriter],
        clock: Clock,
    ) -> None:
        self._started, (self._reader, self._writer), self._clock = started, streams, clock
        self._deadline = 0.0
        self.pid, self.status = started.pid, started.status

    @classmethod
    async def begun_by(
        cls, begin: Callable[[socket.socket], Awaitable[child.Started]], clock: Clock
    ) -> "WorkerProcess":
        """`begin` starts a process that serves the other end of the link."""
        ours, theirs = socket.socketpair()
        with theirs:
            streams = await asyncio.open_connection(sock=ours)
            try:
                return cls(await begin(theirs), streams, clock)
            except BaseException:
                streams[1].close()
                raise

    @property
    def alive(self) -> bool:
        return not (self._reader.at_eof() or self._writer.is_closing())

    def own_bytes(self) -> int:
        """Memory that is not a file's. In a fork, that starts as the template's."""
        try:
            memory = psutil.Process(self.pid).memory_info()
        except psutil.Error:
            return 0
        return int(memory.rss - getattr(memory, "shared", 0))

    async def call(
        self,
        function: Callable[..., _Result],
        *arguments: object,
        seconds: float,
        watch: Callable[[], None] = lambda: None,
    ) -> _Result:
        """Run `function` there, calling `watch` here a few times a second."""
        self.status.started = self.status.stop = False
        self.status.fraction, self.status.note = 0, b""
        self._deadline = self._clock.steady() + seconds + GRACE_SECONDS
        try:
            self._writer.write(child.framed((function, arguments)))
            (size,) = child.HEADER.unpack(await self._read(child.HEADER.size, watch))
            outcome: _Result | Exception = pickle.loads(await self._read(size, watch))
        except (EOFError, OSError) as error:
            raise WorkerLostError("it died") from error
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def interrupt(self) -> None:
        """Ask the running job to stop after its slice. One that will not is stuck."""
        self.status.stop = True
        self._deadline = min(self._deadline, self._clock.steady() + GRACE_SECONDS)

    def kill(self) -> None:
        self._started.kill()
        self._writer.transport.abort()

    async def close(self) -> None:
        self.kill()
        await asyncio.to_thread(self._started.wait)

    async def _read(self, size: int, watch: Callable[[], None]) -> bytes:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(WATCH_SECONDS):
                    return await self._reader.readexactly(size)
            if self._clock.steady() > self._deadline:
                raise WorkerStuckError("it ran past its budget")
            watch()
