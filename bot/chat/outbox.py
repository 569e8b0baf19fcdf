"""Every message leaves through here. Each chat has its own queue, so none delays another."""

import logging

from telegram import Bot
from telegram.error import Forbidden, TelegramError

from bot.chat.delivery import Courier
from bot.chat.pacing import Pacer
from bot.game.events import Delivered, Undelivered
from bot.runtime.clock import Clock
from bot.runtime.engine import Engine
from bot.runtime.store import Letter, Post
from bot.runtime.tasks import Tasks
from bot.runtime.turn import Turn

log = logging.getLogger(__name__)


class Outbox:
    def __init__(self, bot: Bot, engine: Engine, clock: Clock, *, pacing: bool) -> None:
        self._engine = engine
        self._pacer = Pacer(clock, enabled=pacing)
        self._courier = Courier(bot, self._pacer, clock)
        self._queues: dict[int, list[Letter]] = {}
        self.tasks = Tasks()

    async def send_for_ever(self) -> None:
        while True:
            letter = await self._engine.letters.get()
            chat = letter.address.chat
            if chat not in self._queues:
                self._queues[chat] = []
                self.tasks.spawn(self._drain(chat))
            self._queues[chat].append(letter)

    async def _drain(self, chat: int) -> None:
        queue = self._queues[chat]
        try:
            while queue:
                await self._pacer.chat_is_free(chat)
                # Of all that waits for one message, only the latest is worth showing.
                place = queue[0].address, queue[0].show.slot
                versions = [one for one in queue if (one.address, one.show.slot) == place]
                queue[:] = [one for one in queue if (one.address, one.show.slot) != place]
                await self._send(versions)
        finally:
            del self._queues[chat]

    async def _send(self, versions: list[Letter]) -> None:
        _, address, show = versions[-1]
        earlier = await self._engine.run(lambda turn: turn.records.post(address, show.slot))
        post: Post | None = None
        outcome: Delivered | Undelivered
        try:
            post = await self._courier.deliver(address.chat, show, earlier)
            outcome = Delivered(show.slot, post.message)
        except Exception as error:
            is_our_bug = not isinstance(error, TelegramError)
            log.warning("Giving up on a message: %s", error, exc_info=is_our_bug)
            outcome = Undelivered(show.slot, barred=isinstance(error, Forbidden))

        async def settle(turn: Turn) -> None:
            await turn.records.drop_letters([letter.id for letter in versions])
            if post:
                await turn.records.save_post(address, show.slot, post, turn.now)

        async def settle_and_tell(turn: Turn) -> None:
            await settle(turn)
            await turn.tell(address, outcome)

        await self._engine.attempt(settle_and_tell, settle)
