"""Taking updates from Telegram: store each before confirming it, and handle it once."""

import asyncio
import logging
from collections.abc import Mapping, Sequence

from msgspec import DecodeError, json
from telegram import Bot, Update
from telegram.error import Conflict, TelegramError

from bot.core.incoming import Added, Incoming, Request
from bot.runtime import metrics
from bot.runtime.clock import Clock
from bot.runtime.engine import Engine
from bot.runtime.settings import Settings
from bot.runtime.workers.pool import MOST_TRIES
from bot.telegram import inbound
from bot.telegram.backlog import FULL_BATCH, Backlog
from bot.telegram.connection import CUT_OFF, RIVAL, Poller, insist
from bot.telegram.gate import Gate
from bot.telegram.handling import Handler
from bot.telegram.inline import Inline
from bot.telegram.outbox import Outbox
from bot.telegram.webhook import Webhook

log = logging.getLogger(__name__)

_SECONDS_A_POLL = 25
_DECODER: json.Decoder[Incoming] = json.Decoder(Incoming)


class Inbox:
    def __init__(self, bot: Bot, engine: Engine, clock: Clock, settings: Settings) -> None:
        self._bot, self._engine, self._clock = bot, engine, clock
        self.handler = Handler(bot, engine, clock, settings.operators)
        self._inline = Inline(bot, engine)
        self.gate, self.members = Gate(settings, clock), self.handler.members
        self.webhook = Webhook(settings.webhook_url, bot, clock) if settings.webhook_url else None
        self._offset: int | None = None
        self._poller, self._backlog = Poller(bot), Backlog()
        self._trouble = "connecting"
        self.caught_up = asyncio.Event()  # All that Telegram had for us has been handled.

    @property
    def trouble(self) -> str:
        return self._trouble or (self.webhook.trouble if self.webhook else "")

    @property
    def is_behind(self) -> bool:
        return self._backlog.exists

    async def listen(self, outbox: Outbox) -> None:
        """While the outbox has no room for more replies, updates wait at Telegram.

        Even with a webhook it polls at first, as only a poll can tell when the backlog has ended.
        """
        await self._handle_leftovers()
        while self._backlog.exists or not self.webhook:
            if outbox.is_full:
                self.caught_up.clear()
                self._backlog.note_overload(self._clock.now())
                await outbox.room()
            await self._take_a_batch()
        await self._receive(self.webhook, outbox)

    async def heard_until(self) -> float:
        """Waits for, and returns, a recent time before which all that was sent is handled."""
        if self.webhook and self.webhook.is_open:
            asked_at = self._clock.now()
            await self.webhook.until_all_have_come()
            await self.caught_up.wait()
            return asked_at
        await self.caught_up.wait()
        return self._clock.now() if self.caught_up.is_set() else self._backlog.ended_at

    async def _take_a_batch(self) -> None:
        updates = await insist(self._poll, self._clock)
        polled_at = self._clock.now()
        self.caught_up.clear()
        self.gate.is_swamped = self._backlog.swamps_us(polled_at)
        await self._handle(await self._store(updates))
        await self._engine.flush()
        # The next poll confirms these. The offset is then dropped, as ids can start again.
        self._offset = updates[-1].update_id + 1 if updates else None
        if len(updates) >= FULL_BATCH:
            self._backlog.note_overload(polled_at)
        elif not self._poller.may_have_held_back:  # Else the next poll, made at once, will tell.
            self._backlog.note_end(polled_at)
            self.caught_up.set()
        if updates:  # More may have come while we were busy, so that only woke the waiters.
            self.caught_up.clear()

    async def _receive(self, webhook: Webhook, outbox: Outbox) -> None:
        counting = asyncio.create_task(webhook.keep_count(self._backlog, lambda: outbox.is_full))
        try:
            await webhook.register()
            while True:
                self.caught_up.set()
                await webhook.arrival()
                self.caught_up.clear()
                if outbox.is_full:
                    self._backlog.note_overload(self._clock.now())
                    await outbox.room()
                self.gate.is_swamped = self._backlog.swamps_us(self._clock.now())
                with webhook.batch() as updates:
                    new = await self._store(updates)
                    await self._engine.flush()
                await self._handle(new)
        finally:
            counting.cancel()
            webhook.close()

    async def _poll(self) -> Sequence[Update]:
        seconds = 0 if self._backlog.exists or self._offset else _SECONDS_A_POLL
        try:
            updates = await self._poller.poll(self._offset, seconds)
        except TelegramError as error:
            self._trouble = RIVAL if isinstance(error, Conflict) else CUT_OFF
            self._backlog.note_outage()
            self.caught_up.clear()
            raise
        self._trouble = ""
        return sorted(updates, key=lambda update: update.update_id)

    async def _store(self, updates: Sequence[Update]) -> dict[int, Incoming]:
        """Returns those that are for us, and were not seen before."""
        metrics.UPDATES.inc(len(updates))
        for query in filter(None, (update.inline_query for update in updates)):
            if self.gate.admits_a_query(query.from_user.id):
                self._inline.take(query)
        ours = {
            update.update_id: incoming for update in updates if (incoming := self._read(update))
        }
        if not ours:
            return {}
        contents = {id_: json.encode(incoming).decode() for id_, incoming in ours.items()}
        new = await self._engine.commit(lambda turn: turn.records.add_updates(contents, turn.now))
        return {id_: incoming for id_, incoming in ours.items() if id_ in new}

    async def _handle(self, updates: Mapping[int, Incoming]) -> None:
        for id_, incoming in updates.items():
            await self.handler.handle(id_, incoming, MOST_TRIES)
            if isinstance(incoming, Request):
                metrics.UPDATE_SECONDS.observe(self._clock.now() - incoming.at)
            await asyncio.sleep(0)  # A turn need not wait for anything, so nothing else would run.

    def _read(self, update: Update) -> Incoming | None:
        arrival = inbound.Arrival(self._clock.now(), self._backlog.exists)
        try:
            incoming = inbound.read_update(update, self._bot.bot, self._engine.games, arrival)
            if isinstance(incoming, Added) and not self.gate.is_allowed(incoming.chat):
                return None
            return self.gate.admit(incoming) if isinstance(incoming, Request) else incoming
        except Exception:
            log.exception("Update %d cannot be read, so I am skipping it", update.update_id)
            return None

    async def _handle_leftovers(self) -> None:
        """One at a time, each try counted first, so only an update that kills us is blamed."""
        for left in await self._engine.run(lambda turn: turn.records.unhandled_updates()):
            await self._count_try(left.id)
            try:
                incoming = _DECODER.decode(left.content)
            except DecodeError:
                await self._set_aside(left.id)
            else:
                await self.handler.handle(left.id, incoming, MOST_TRIES - left.tries)

    async def _set_aside(self, id_: int) -> None:
        log.error("Stored update %d cannot be read, so I am setting it aside", id_)
        await self._engine.run(lambda turn: turn.records.finish_update(id_))

    async def _count_try(self, id_: int) -> None:
        await self._engine.run(lambda turn: turn.records.count_update_try(id_))
