import asyncio

from bot.runtime.clock import Clock


class FakeClock(Clock):
    """Time moves only when a test says so."""

    def __init__(self):
        self._now = 1_800_000_000.0
        self._sleepers = {}

    def now(self):
        return self._now

    steady = now

    async def sleep_until(self, moment):
        if moment > self._now:
            alarm = asyncio.Event()
            self._sleepers[alarm] = moment
            try:
                await alarm.wait()
            finally:
                del self._sleepers[alarm]

    def advance(self, seconds):
        self._now += seconds
        for alarm, moment in self._sleepers.items():
            if moment <= self._now:
                alarm.set()

    def pauses(self, shorter_than=600):
        """How long each sleeper has left, other than the hourly tidying."""
        left = (moment - self._now for moment in self._sleepers.values())
        return sorted(seconds for seconds in left if 0 < seconds < shorter_than)

    async def run_until(self, condition):
        """Whenever something sleeps, jump to its waking."""

        def look():
            if not condition() and self.pauses():
                self.advance(self.pauses()[0])
            return condition()

        return await eventually(look)


async def eventually(condition, seconds=60):
    """Let other tasks and processes run until `condition` holds. The limit only ends a hang."""
    async with asyncio.timeout(seconds):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.002)
    return result
