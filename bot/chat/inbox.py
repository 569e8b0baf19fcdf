"""Taking updates from Telegram: store each before confirming it, and handle it once."""

import asyncio
import logging
from collections.abc import Sequence

from msgspec import json
from telegram import Bot, Update
from telegram.error import TelegramError

from bot.chat import inbound
from bot.chat.connection import insist
from bot.chat.heard import Heard, Pressed
from bot.chat.routing import Router, request_of
from bot.game.effects import Effect, Show
from bot.game.request import APOLOGY
from bot.runtime.clock import Clock
from bot.runtime.engine import Engine
from bot.runtime.turn import Turn
from bot.runtime.workers.pool import MOST_TRIES

log = logging.getLogger(__name__)

_SECONDS_A_POLL = 25
_DECODER: json.Decoder[Heard] = json.Decoder(Heard)


class Inbox:
    def __init__(self, bot: Bot, engine: Engine, clock: Clock) -> None:
        self._bot, self._engine, self._clock = bot, engine, clock
        self._offset: int | None = None
        self.caught_up = asyncio.Event()

    async def listen(self) -> None:
        await self._handle_leftovers()
        while True:
            updates = await insist(self._poll, self._clock)
            await self._take_in(updates)
            # The next poll confirms these. The offset is then dropped, as ids can start again.
            self._offset = updates[-1].update_id + 1 if updates else None
            if not updates:
                self.caught_up.set()

    async def _poll(self) -> Sequence[Update]:
        seconds = _SECONDS_A_POLL if self.caught_up.is_set() else 0
        return await self._bot.get_updates(
            self._offset, timeout=seconds, allowed_updates=inbound.UPDATE_KINDS
        )

    async def _take_in(self, updates: Sequence[Update]) -> None:
        ours = {update.update_id: heard for update in updates if (heard := self._hear(update))}
        if not ours:
            return
        contents = {id_: json.encode(heard).decode() for id_, heard in ours.items()}
        new = await self._engine.run(lambda turn: turn.records.add_updates(contents, turn.now))
        for id_, heard in ours.items():
            if id_ in new:
                await self._handle(id_, heard, MOST_TRIES)

    def _hear(self, update: Update) -> Heard | None:
        try:
            return inbound.hear(update, self._bot.bot, self._engine.games, self._clock.now())
        except Exception:
            log.exception("Update %d cannot be read, so I am skipping it", update.update_id)
            return None

    async def _handle_leftovers(self) -> None:
        """One at a time, each try counted first, so only an update that kills us is blamed."""
        for left in await self._engine.run(lambda turn: turn.records.unhandled_updates()):
            await self._count_try(left.id)
            await self._handle(left.id, _DECODER.decode(left.content), MOST_TRIES - left.tries)

    async def _count_try(self, id_: int) -> None:
        await self._engine.run(lambda turn: turn.records.count_update_try(id_))

    async def _handle(self, id_: int, heard: Heard, tries: int) -> None:
        toast = None

        async def act(turn: Turn) -> None:
            nonlocal toast
            await turn.records.finish_update(id_)
            running = turn.working_for(heard.chat, heard.origin.user)
            for address, item in Router(heard, self._engine.games, running).intent():
                await (
                    turn.apply(address, item)
                    if isinstance(item, Effect)
                    else turn.tell(address, item)
                )
            toast = turn.toast

        async def set_aside(turn: Turn) -> None:
            log.error("Update %d failed %d times, so I am setting it aside", id_, MOST_TRIES)
            await turn.records.finish_update(id_)
            await turn.apply(request_of(heard), Show.answering(heard.origin, APOLOGY))

        await self._engine.attempt(act, set_aside, tries)
        if isinstance(heard, Pressed):
            self._engine.tasks.spawn(self._stop_the_spinner(heard, toast))

    async def _stop_the_spinner(self, press: Pressed, toast: str | None) -> None:
        try:
            await self._bot.answer_callback_query(press.query, toast)
        except TelegramError as error:  # It expires within seconds, so a retry would be too late.
            log.debug("A button press went unanswered: %s", error)
