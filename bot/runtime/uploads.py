"""Bringing a job its file, which is never stored, without holding many in memory at once."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from bot.core.jobs import Job

Download = Callable[[str], Awaitable[bytes]]  # Or it raises `JobError`.

_MOST_AT_ONCE = 6


class Uploads:
    def __init__(self, download: Download) -> None:
        self._download = download
        self._room = asyncio.Semaphore(_MOST_AT_ONCE)
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def attached(self, job: Job, owner: int) -> AsyncIterator[Job]:
        """Each user has one file in hand at a time, so that nobody takes all the room."""
        if job.upload is None:
            yield job
            return
        async with self._turns.setdefault(owner, asyncio.Lock()), self._room:
            content = await self._download(job.upload.id)
            yield job.supplied(file=content)
