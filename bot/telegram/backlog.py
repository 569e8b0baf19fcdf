"""Whether updates are waiting at Telegram, and whether that is because we cannot keep up."""

import math

FULL_BATCH = 100  # The most that a poll brings. With this many waiting, we are behind.
_SECONDS_UNTIL_SWAMPED = 15


class Backlog:
    """One is assumed at the start, until a poll shows that it has ended."""

    def __init__(self) -> None:
        self.exists = True
        self.ended_at = 0.0
        self._overloaded_at = math.inf

    def note_overload(self, now: float) -> None:
        """Working off what an outage left is no overload."""
        if not self.exists:
            self.exists, self._overloaded_at = True, now

    def note_outage(self) -> None:
        self.exists, self._overloaded_at = True, math.inf

    def note_end(self, now: float) -> None:
        self.exists, self._overloaded_at, self.ended_at = False, math.inf, now

    def swamps_us(self, now: float) -> bool:
        return now - self._overloaded_at > _SECONDS_UNTIL_SWAMPED
