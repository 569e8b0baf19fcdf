"""The one source of time, which tests replace."""

import asyncio
import time


class Clock:
    def now(self) -> float:
        """Seconds since the Unix epoch."""
        return time.time()

    def steady(self) -> float:
        """For measuring how long something took: it never jumps when the date is corrected."""
        return time.monotonic()

    async def sleep_until(self, moment: float) -> None:
        await asyncio.sleep(moment - self.now())

    async def sleep(self, seconds: float) -> None:
        await self.sleep_until(self.now() + seconds)

    async def wait(self, event: asyncio.Event, until: float) -> None:
        """Return when `event` is set, or at `until`."""
        waits = {asyncio.create_task(self.sleep_until(until)), asyncio.create_task(event.wait())}
        try:
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for wait in waits:
                wait.cancel()
