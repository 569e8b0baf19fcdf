"""Staying under Telegram's limits on sending."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.runtime.clock import Clock

_SECONDS_APART_IN_A_CHAT = 1
_A_MINUTE_IN_A_GROUP = 20
_A_MINUTE_FOR_ROUNDS = 10  # Past that, a new round waits, so that questions are still answered.
_A_SECOND_IN_ALL = 30
_A_SECOND_IN_BULK = 15  # The other half is for people who are waiting.
_SECOND_WITH_ROOM_FOR_JITTER = 1.1


_Sends = dict[int, deque[float]]  # By chat, ordered by the latest send.


class Pacer:
    def __init__(self, clock: Clock, *, enabled: bool) -> None:
        self._clock, self.enabled = clock, enabled
        self._everywhere: deque[float] = deque(maxlen=_A_SECOND_IN_ALL)
        self._queue = asyncio.Lock()
        self._chats: _Sends = {}
        self._rounds: _Sends = {}
        self._bulk_free_at = 0.0

    @asynccontextmanager
    async def sending(self, chat: int) -> AsyncIterator[None]:
        """Wait until `chat` may be sent to. Only one task at a time may ask for each chat."""
        if not self.enabled:
            yield
            return
        await self._clock.sleep(self.seconds_until_free(chat))
        await self.take_a_turn()
        try:
            yield
        finally:  # Counting from the end of a call keeps the gap whatever the network did.
            self._record(self._chats, chat)

    async def take_a_turn(self) -> None:
        """Under the limit for all chats together."""
        if self.enabled:
            async with self._queue:
                if len(self._everywhere) == _A_SECOND_IN_ALL:
                    free_at = self._everywhere[0] + _SECOND_WITH_ROOM_FOR_JITTER
                    await self._clock.sleep(free_at - self._clock.steady())
                self._everywhere.append(self._clock.steady())

    def place_in_bulk(self) -> float:
        """The steady time from which one more such message may go."""
        place = max(self._bulk_free_at, self._clock.steady())
        self._bulk_free_at = place + self.enabled / _A_SECOND_IN_BULK
        return place

    def seconds_until_free(self, chat: int, reserve: int = 0) -> float:
        """Until a message can go and still leave `reserve` of a group's minute unspent."""
        sent, most = self._chats.get(chat), _A_MINUTE_IN_A_GROUP - reserve
        if not sent:
            return 0
        free_at = sent[-1] + _SECONDS_APART_IN_A_CHAT
        if chat < 0 and len(sent) >= most:
            free_at = max(free_at, sent[-most] + 60)
        return max(free_at - self._clock.steady(), 0)

    def seconds_until_a_round(self, chat: int) -> float:
        sent = self._rounds.get(chat, ())
        if len(sent) < _A_MINUTE_FOR_ROUNDS:
            return 0
        return max(sent[-_A_MINUTE_FOR_ROUNDS] + 60 - self._clock.steady(), 0)

    def count_for_rounds(self, chat: int) -> None:
        if self.enabled and chat < 0:
            self._record(self._rounds, chat)

    def _record(self, sends: _Sends, chat: int) -> None:
        now = self._clock.steady()
        sent = sends.pop(chat, None) or deque(maxlen=_A_MINUTE_IN_A_GROUP)
        sent.append(now)
        sends[chat] = sent
        while sends[quietest := next(iter(sends))][-1] < now - 60:
            del sends[quietest]
