"""Staying under Telegram's limits on sending."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.runtime.clock import Clock

_SECONDS_APART_IN_A_CHAT = 1
_A_MINUTE_IN_A_GROUP = 20
_A_SECOND_IN_ALL = 30
_SECOND_WITH_ROOM_FOR_JITTER = 1.1


class Pacer:
    def __init__(self, clock: Clock, *, enabled: bool) -> None:
        self._clock, self._enabled = clock, enabled
        self._everywhere: deque[float] = deque(maxlen=_A_SECOND_IN_ALL)
        self._queue = asyncio.Lock()
        self._chats: dict[int, deque[float]] = {}  # Ordered by the latest send.

    @asynccontextmanager
    async def sending(self, chat: int) -> AsyncIterator[None]:
        """Wait until `chat` may be sent to. Only one task at a time may ask for each chat."""
        if not self._enabled:
            yield
            return
        await self.chat_is_free(chat)
        async with self._queue:
            if len(self._everywhere) == _A_SECOND_IN_ALL:
                await self._clock.sleep_until(self._everywhere[0] + _SECOND_WITH_ROOM_FOR_JITTER)
            self._everywhere.append(self._clock.now())
        try:
            yield
        finally:  # Counting from the end of a call keeps the gap whatever the network did.
            self._record(chat)

    async def chat_is_free(self, chat: int) -> None:
        if sent := self._chats.get(chat):
            group_is_full = chat < 0 and len(sent) == _A_MINUTE_IN_A_GROUP
            free_at = max(sent[-1] + _SECONDS_APART_IN_A_CHAT, sent[0] + 60 if group_is_full else 0)
            await self._clock.sleep_until(free_at)

    def _record(self, chat: int) -> None:
        now = self._clock.now()
        sent = self._chats.pop(chat, None) or deque(maxlen=_A_MINUTE_IN_A_GROUP)
        sent.append(now)
        self._chats[chat] = sent
        while self._chats[quietest := next(iter(self._chats))][-1] < now - 60:
            del self._chats[quietest]
