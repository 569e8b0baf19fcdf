"""Handling one stored update, in one turn."""

import logging

from telegram import Bot, ChatMember
from telegram.error import TelegramError

from bot.chat.club import Desk, RankNeededError, dispatch
from bot.chat.heard import Heard, Migrated, Pressed, Request, Said
from bot.chat.routing import request_of
from bot.game.effects import AskAgain, Show
from bot.game.request import APOLOGY
from bot.runtime.engine import Engine
from bot.runtime.turn import Turn
from bot.runtime.workers.pool import MOST_TRIES

log = logging.getLogger(__name__)

_LONGEST_TOAST = 200


class Handler:
    def __init__(self, bot: Bot, engine: Engine) -> None:
        self._bot, self._engine = bot, engine
        engine.ask_again = self._ask_again

    async def handle(self, id_: int, heard: Heard, tries: int, admin: bool | None = None) -> None:
        toast, needs_rank = None, False

        async def act(turn: Turn) -> None:
            nonlocal toast, needs_rank
            if isinstance(heard, Migrated):
                await turn.move_chat(heard.chat, heard.new_chat)
            else:
                desk = Desk(turn, heard, self._engine.games, admin)
                try:
                    intent = desk.refuse(heard.refusal) if heard.refusal else await dispatch(desk)
                except RankNeededError:
                    needs_rank = True
                    return
                await turn.carry_out(intent)
            await turn.records.finish_update(id_)
            toast = turn.toast

        async def set_aside(turn: Turn) -> None:
            log.error("Update %d failed %d times, so I am setting it aside", id_, MOST_TRIES)
            await turn.records.finish_update(id_)
            if not isinstance(heard, Migrated):
                await turn.apply(request_of(heard), Show.answering(heard.origin, APOLOGY))

        await self._engine.attempt(act, set_aside, tries)
        if needs_rank and not isinstance(heard, Migrated):  # Meanwhile, other updates go on.
            self._engine.tasks.spawn(self._handle_with_rank(id_, heard, tries))
        elif isinstance(heard, Pressed):
            self._engine.tasks.spawn(self._stop_the_spinner(heard, toast))

    async def _ask_again(self, turn: Turn, chat: int, asked: AskAgain) -> None:
        said = Said.from_a_file(chat, asked, turn.now)
        await turn.carry_out(await dispatch(Desk(turn, said, self._engine.games, admin=False)))

    async def _handle_with_rank(self, id_: int, heard: Request, tries: int) -> None:
        try:
            status = (await self._bot.get_chat_member(heard.chat, heard.origin.user)).status
        except TelegramError as error:
            log.warning("Telegram would not say who is an admin: %s", error)
            status = ChatMember.MEMBER
        await self.handle(id_, heard, tries, status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR))

    async def _stop_the_spinner(self, press: Pressed, toast: str | None) -> None:
        try:
            await self._bot.answer_callback_query(press.query, toast and toast[:_LONGEST_TOAST])
        except TelegramError as error:  # It expires within seconds, so a retry would be too late.
            log.debug("A button press went unanswered: %s", error)
