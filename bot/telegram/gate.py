"""Who may ask, and how often. The words of a request that is turned away are never stored."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.core.events import Failure
from bot.core.incoming import ButtonPress, IncomingMessage, Request, Typed
from bot.core.text import Text, say
from bot.modes.dealing import FAILURES
from bot.puzzles import COMMANDS
from bot.runtime import metrics
from bot.runtime.clock import Clock
from bot.runtime.settings import ANY_PRIVATE_CHAT, Settings

_TOO_FAST = say("That is too many requests at once. I'll skip some until things are calmer.")
_BUSY = FAILURES[Failure.QUEUE_FULL].text
_SECONDS_BETWEEN_NOTICES = 60


class Rate(NamedTuple):
    burst: int
    a_second: float


# For one person, and then for one chat.
_MESSAGES = Rate(40, 1), Rate(200, 5)
_TAPS = Rate(60, 10), Rate(400, 40)
_QUERIES = Rate(60, 10)
_BOARDS = Rate(120, 15)  # A board that was cut off sends all its moves at once.


class Gate:
    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._chats, self._pacing, self._clock = settings.chats, settings.pacing, clock
        self.is_swamped = False
        self._full_at: dict[object, float] = {}  # When each allowance will be whole again.

    def admit(self, incoming: Request) -> Request | None:
        """`incoming` itself, or stripped down to its refusal, or None if it is to be ignored."""
        if not self.is_allowed(incoming.chat):
            metrics.REFUSALS.labels("chat").inc()
            reason = say(
                "This bot is private. Its operator can admit this chat by its id: {id}",
                id=incoming.chat,
            )
            return self._refused(incoming, reason)
        if self.is_swamped and _is_a_new_puzzle(incoming):
            metrics.REFUSALS.labels("busy").inc()
            return _stripped(incoming, _BUSY)
        # What piled up while we were down came at no particular speed.
        if not self._pacing or incoming.from_backlog:
            return incoming
        mine, ours = _TAPS if isinstance(incoming, ButtonPress) else _MESSAGES
        if self._spend((incoming.origin.user, mine), mine) and self._spend(
            (incoming.chat, ours), ours
        ):
            return incoming
        metrics.REFUSALS.labels("rate").inc()
        return self._refused(incoming, _TOO_FAST)

    def admits_a_query(self, user: int) -> bool:
        has_room = not self._pacing or self._spend((user, "inline"), _QUERIES)
        return has_room and self.is_allowed(user)

    def admits_a_board(self, user: int) -> bool:
        return not self._pacing or self._spend((user, "board"), _BOARDS)

    def admits_a_deal(self, user: int) -> bool:
        """From a board. It costs what a message does."""
        return not self._pacing or self._spend((user, _MESSAGES[0]), _MESSAGES[0])

    def is_allowed(self, chat: int) -> bool:
        chats = self._chats
        return chats is None or chat in chats or (chat > 0 and ANY_PRIVATE_CHAT in chats)

    def _refused(self, incoming: Request, reason: Text) -> Request | None:
        """A flood must not earn a flood of refusals."""
        rate = (
            Rate(10, 1)
            if isinstance(incoming, ButtonPress)
            else Rate(1, 1 / _SECONDS_BETWEEN_NOTICES)
        )
        is_for_us = isinstance(incoming, ButtonPress) or incoming.addressed
        if not is_for_us or not self._spend((incoming.chat, rate), rate):
            return None
        return _stripped(incoming, reason)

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


def _is_a_new_puzzle(incoming: Request) -> bool:
    """These cost the most, and can be asked again. An answer or a move cannot."""
    return isinstance(incoming, IncomingMessage) and incoming.command in (
        *COMMANDS,
        "race",
        "match",
    )


def _stripped(incoming: Request, refusal: Text) -> Request:
    if isinstance(incoming, IncomingMessage):
        return replace(incoming, typed=Typed(), quoted=None, upload=None, refusal=refusal)
    return replace(incoming, data="", refusal=refusal)
