"""Every message leaves through here. Each chat has its own queue, so none delays another."""

import asyncio
import logging
from functools import partial

from msgspec.structs import replace
from telegram import Bot
from telegram.error import ChatMigrated, Forbidden, TelegramError

from bot.core.addresses import Address
from bot.core.effects import React, Urgency
from bot.core.events import Delivered, Undelivered
from bot.core.messages import Message
from bot.core.text import say
from bot.locales import reading_in
from bot.runtime import metrics
from bot.runtime.clock import Clock
from bot.runtime.engine import Engine
from bot.runtime.store import OwedMessage, SentMessage
from bot.runtime.tasks import Tasks
from bot.runtime.turn import Turn
from bot.telegram.chat_queue import ChatQueue
from bot.telegram.delivery import Sender
from bot.telegram.launch import Launcher
from bot.telegram.pacing import Pacer

log = logging.getLogger(__name__)

# How much of a group's 20 messages a minute each sort must leave unspent.
_RESERVES = {Urgency.URGENT: 0, Urgency.NORMAL: 4, Urgency.OPTIONAL: 12, Urgency.BULK: 4}
_TOO_FAST = Message(
    say("That is more than I can send at once. I'll skip your requests until I catch up.")
)
_MOST_OWED, _MOST_OWED_TO_ONE_ASKER = 3000, 30


class Outbox:
    def __init__(
        self,
        bot: Bot,
        engine: Engine,
        clock: Clock,
        *,
        pacing: bool,
        launcher: Launcher | None = None,
    ) -> None:
        self._bot, self._engine, self._clock = bot, engine, clock
        self._pacer = Pacer(clock, enabled=pacing)
        self._sender = Sender(bot, self._pacer, clock, launcher)
        self._queues: dict[int, ChatQueue] = {}
        self._bulk: dict[int, float] = {}  # When each may go, by its id.
        self._has_room = asyncio.Event()
        self._reacting = asyncio.Lock()
        self.owed = 0
        self.tasks = Tasks()

    @property
    def is_full(self) -> bool:
        return self.owed - len(self._bulk) > _MOST_OWED

    async def room(self) -> None:
        while self.is_full:
            self._has_room.clear()
            await self._has_room.wait()

    async def send_for_ever(self) -> None:
        while True:
            match await self._engine.outgoing.get():
                case OwedMessage() as owed:
                    self.owed += 1
                    self._queue(owed)
                case address, React() as reaction:
                    self.tasks.spawn(self._react(address, reaction))

    def _queue(self, owed: OwedMessage) -> None:
        chat = owed.address.chat
        if chat not in self._queues:
            self._queues[chat] = ChatQueue()
            self.tasks.spawn(self._drain(chat))
        waiting = self._queues[chat].owed_to(owed.show.asker) if self._pacer.enabled else 0
        if waiting > _MOST_OWED_TO_ONE_ASKER:
            self.tasks.spawn(self._settle([owed], None, Undelivered(owed.show.slot, False)))
            return
        if waiting == _MOST_OWED_TO_ONE_ASKER:
            owed = owed._replace(show=replace(owed.show, message=_TOO_FAST))
        if owed.show.urgency == Urgency.BULK:
            self._bulk[owed.id] = self._pacer.place_in_bulk()
        self._queues[chat].add(owed)

    async def _drain(self, chat: int) -> None:
        queue = self._queues[chat]
        try:
            while queue:
                queue.changed.clear()
                owed = min(queue.in_order(), key=partial(self._pause_before, chat))
                pause = self._pause_before(chat, owed)
                if pause > 1 and owed.show.urgency == Urgency.OPTIONAL:
                    await self._settle(queue.take(owed), None, Undelivered(owed.show.slot, False))
                elif pause:  # Something more urgent may come meanwhile.
                    await self._clock.wait(queue.changed, until=self._clock.now() + pause)
                else:
                    await self._send(queue.take(owed))
        finally:
            del self._queues[chat]

    def _pause_before(self, chat: int, owed: OwedMessage) -> float:
        pause = self._pacer.seconds_until_free(chat, _RESERVES[owed.show.urgency])
        pause = max(pause, self._bulk.get(owed.id, 0) - self._clock.steady())
        is_held = owed.show.opens_a_round
        return max(pause, self._pacer.seconds_until_a_round(chat)) if is_held else pause

    async def _send(self, versions: list[OwedMessage]) -> None:
        """Of all that waited for one message, only the latest is worth showing."""
        _, address, show = versions[-1]
        show = replace(show, afresh=any(owed.show.afresh for owed in versions))
        if show.message.interim:  # It must not cost an unsent version its picture.
            photos = (owed.show.message.photo for owed in reversed(versions))
            show = replace(
                show, message=replace(show.message, photo=next(filter(None, photos), None))
            )

        async def find_earlier(turn: Turn) -> SentMessage | None:
            sent = await turn.records.sent.of(address, show.slot)
            if sent or not show.replaces:
                return sent
            known = await turn.records.sent.at(address.chat, show.replaces)
            return known or SentMessage(show.replaces, has_media=False)

        earlier = await self._engine.run(find_earlier)
        try:
            with reading_in(show.language):
                sent, date = await self._sender.deliver(address.chat, show, earlier)
        except ChatMigrated as error:
            await self._follow(versions, error.new_chat_id)
        except Exception as error:
            is_our_bug = not isinstance(error, TelegramError)
            log.warning("Giving up on a message: %s", error, exc_info=is_our_bug)
            await self._settle(versions, None, Undelivered(show.slot, isinstance(error, Forbidden)))
        else:
            if show.urgency == Urgency.URGENT:
                self._pacer.count_for_rounds(address.chat)
            await self._settle(versions, sent, Delivered(show.slot, sent.message, date))

    async def _follow(self, versions: list[OwedMessage], new_chat: int) -> None:
        """The group has become a supergroup, where the old message ids mean nothing."""
        await self._engine.run(lambda turn: turn.move_chat(versions[0].address.chat, new_chat))
        for id_, address, show in versions:
            show = replace(show, reply_to=None, replaces=None, thread=None)
            self._queue(OwedMessage(id_, replace(address, chat=new_chat), show))

    async def _settle(
        self,
        versions: list[OwedMessage],
        sent: SentMessage | None,
        outcome: Delivered | Undelivered,
    ) -> None:
        address = versions[-1].address

        async def settle(turn: Turn) -> None:
            await turn.records.drop_owed([owed.id for owed in versions])
            if sent:
                await turn.records.sent.save(address, outcome.slot, sent, turn.now)

        async def settle_and_tell(turn: Turn) -> None:
            await settle(turn)
            await turn.tell(address, outcome)
            if isinstance(outcome, Undelivered) and outcome.barred:
                await turn.leave_chat(address.chat)

        await self._engine.attempt(settle_and_tell, settle)
        metrics.MESSAGES.labels("delivered" if sent else "dropped").inc()
        self.owed -= len(versions)
        for owed in versions:
            self._bulk.pop(owed.id, None)
        self._has_room.set()
        await self._engine.flush()  # Or a power cut would have it sent again.

    async def _react(self, address: Address, reaction: React) -> None:
        await self._engine.flush()
        async with self._reacting:  # One at a time, so that no message queues behind a crowd.
            await self._pacer.take_a_turn()
        try:
            await self._bot.set_message_reaction(address.chat, reaction.message, reaction.emoji)
        except TelegramError as error:  # A group may have turned them off.
            log.debug("A reaction was refused: %s", error)
            if instead := reaction.instead:
                await self._engine.run(lambda turn: turn.apply(address, instead))
