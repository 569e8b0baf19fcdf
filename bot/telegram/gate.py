"""Who may ask, and how often. The words of a request that is turned away are never stored."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.core.events import Failure
from bot.core.incoming import ButtonPress, IncomingMessage, Request, Typed
from bot.modes.request import FAILURES
from bot.puzzles import COMMANDS
from bot.runtime import metrics
from bot.runtime.clock import Clock
from bot.runtime.settings import ANY_PRIVATE_CHAT, Settings

_TOO_FAST = "That is too many requests at once. I'll skip some until things are calmer."
_BUSY = FAILURES[Failure.QUEUE_FULL].html
_SECONDS_BETWEEN_NOTICES = 60


class Rate(NamedTuple):
    burst: int
    a_second: float


# For one person, and then for one chat.
_MESSAGES = Rate(40, 1), Rate(200, 5)
_TAPS = Rate(60, 10), Rate(400, 40)
_QUERIES = Rate(60, 10)


class Gate:
    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._chats, self._pacing, self._clock = settings.chats, settings.pacing, clock
        self.is_swamped = False
        self._full_at: dict[object, float] = {}  # When each allowance will be whole again.

    def admit(self, heard: Request) -> Request | None:
        """`heard` itself, or stripped down to its refusal, or None if it is to be ignored."""
        if not self._is_allowed(heard.chat):
            metrics.REFUSALS.labels("chat").inc()
            reason = (
                f"This bot is private. Its operator can admit this chat by its id: {heard.chat}"
            )
            return self._refused(heard, reason)
        if self.is_swamped and _is_a_new_puzzle(heard):
            metrics.REFUSALS.labels("busy").inc()
            return _stripped(heard, _BUSY)
        # What piled up while we were down came at no particular speed.
        if not self._pacing or heard.from_backlog:
            return heard
        mine, ours = _TAPS if isinstance(heard, ButtonPress) else _MESSAGES
        if self._spend((heard.origin.user, mine), mine) and self._spend((heard.chat, ours), ours):
            return heard
        metrics.REFUSALS.labels("rate").inc()
        return self._refused(heard, _TOO_FAST)

    def admits_a_query(self, user: int) -> bool:
        has_room = not self._pacing or self._spend((user, "inline"), _QUERIES)
        return has_room and self._is_allowed(user)

    def _is_allowed(self, chat: int) -> bool:
        chats = self._chats
        return chats is None or chat in chats or (chat > 0 and ANY_PRIVATE_CHAT in chats)

    def _refused(self, heard: Request, reason: str) -> Request | None:
        """A flood must not earn a flood of refusals."""
        rate = (
            Rate(10, 1) if isinstance(heard, ButtonPress) else Rate(1, 1 / _SECONDS_BETWEEN_NOTICES)
        )
        is_for_us = isinstance(heard, ButtonPress) or heard.addressed
        if not is_for_us or not self._spend((heard.chat, rate), rate):
            return None
        return _stripped(heard, reason)

    def _spend(self, key: object, rate: Rate) -> bool:
        """A token bucket, kept as one time. The oldest are dropped once they are full."""
        now = self._clock.steady()
        full_at = max(self._full_at.get(key, now), now) + 1 / rate.a_second
        if full_at - now > (rate.burst + 0.01) / rate.a_second:
            return False
        self._full_at.pop(key, None)
        self._full_at[key] = full_at
        while self._full_at[oldest := next(iter(self._full_at))] < now:
            del self._full_at[oldest]
        return True


def _is_a_new_puzzle(heard: Request) -> bool:
    """These cost the most, and can be asked again. An answer or a move cannot."""
    return isinstance(heard, IncomingMessage) and heard.command in (*COMMANDS, "race", "match")


def _stripped(heard: Request, refusal: str) -> Request:
    if isinstance(heard, IncomingMessage):
        return replace(heard, typed=Typed(), quoted=None, upload=None, refusal=refusal)
    return replace(heard, data="", refusal=refusal)
