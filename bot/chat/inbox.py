"""Taking updates from Telegram: store each before confirming it, and handle it once."""

import asyncio
import logging
from collections.abc import Sequence

from msgspec import json
from telegram import Bot, Update
from telegram.error import TelegramError

from bot.chat import inbound
from bot.chat.connection import insist
from bot.chat.handling import Handler
from bot.chat.heard import Heard
from bot.chat.inline import Inline
from bot.runtime.clock import Clock
from bot.runtime.engine import Engine
from bot.runtime.workers.pool import MOST_TRIES

log = logging.getLogger(__name__)

_SECONDS_A_POLL = 25
_FULL_BATCH = 100
_DECODER: json.Decoder[Heard] = json.Decoder(Heard)


class Inbox:
    def __init__(self, bot: Bot, engine: Engine, clock: Clock) -> None:
        self._bot, self._engine, self._clock = bot, engine, clock
        self._handler = Handler(bot, engine)
        self._inline = Inline(bot, engine)
        self._offset: int | None = None
        self._behind = True  # After a start or an outage, or while batches come full.
        self.caught_up = asyncio.Event()  # All that Telegram had for us has been handled.

    async def listen(self) -> None:
        await self._handle_leftovers()
        while True:
            updates = await insist(self._poll, self._clock)
            self.caught_up.clear()
            await self._take_in(updates)
            # The next poll confirms these. The offset is then dropped, as ids can start again.
            self._offset = updates[-1].update_id + 1 if updates else None
            self._behind = len(updates) >= _FULL_BATCH
            if not self._behind:
                self.caught_up.set()

    async def _poll(self) -> Sequence[Update]:
        seconds = 0 if self._behind or self._offset else _SECONDS_A_POLL
        try:
            return await self._bot.get_updates(
                self._offset, timeout=seconds, allowed_updates=inbound.UPDATE_KINDS
            )
        except TelegramError:
            self._behind = True
            self.caught_up.clear()
            raise

    async def _take_in(self, updates: Sequence[Update]) -> None:
        for query in filter(None, (update.inline_query for update in updates)):
            self._inline.take(query)
        ours = {update.update_id: heard for update in updates if (heard := self._hear(update))}
        if not ours:
            return
        contents = {id_: json.encode(heard).decode() for id_, heard in ours.items()}
        new = await self._engine.run(lambda turn: turn.records.add_updates(contents, turn.now))
        for id_, heard in ours.items():
            if id_ in new:
                await self._handler.handle(id_, heard, MOST_TRIES)

    def _hear(self, update: Update) -> Heard | None:
        arrival = inbound.Arrival(self._clock.now(), self._behind)
        try:
            return inbound.hear(update, self._bot.bot, self._engine.games, arrival)
        except Exception:
            log.exception("Update %d cannot be read, so I am skipping it", update.update_id)
            return None

    async def _handle_leftovers(self) -> None:
        """One at a time, each try counted first, so only an update that kills us is blamed."""
        for left in await self._engine.run(lambda turn: turn.records.unhandled_updates()):
            await self._count_try(left.id)
            heard = _DECODER.decode(left.content)
            await self._handler.handle(left.id, heard, MOST_TRIES - left.tries)

    async def _count_try(self, id_: int) -> None:
        await self._engine.run(lambda turn: turn.records.count_update_try(id_))
