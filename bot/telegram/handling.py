"""Handling one stored update, in one turn."""

import logging

from telegram import Bot
from telegram.error import TelegramError

from bot.commands import Context, dispatch
from bot.core.effects import AskAgain, Show
from bot.core.incoming import ButtonPress, Incoming, IncomingMessage, Migrated, Removed, Request
from bot.modes.request import APOLOGY
from bot.runtime.engine import Engine
from bot.runtime.turn import Turn
from bot.runtime.workers.pool import MOST_TRIES
from bot.telegram.members import Answer, Members, RoleNeededError
from bot.understanding.routing import request_of

log = logging.getLogger(__name__)

_LONGEST_TOAST = 200


class Handler:
    def __init__(self, bot: Bot, engine: Engine) -> None:
        self._bot, self._engine, self._members = bot, engine, Members(bot)
        engine.ask_again = self._ask_again

    async def handle(
        self, id_: int, heard: Incoming, tries: int, has_role: Answer | None = None
    ) -> None:
        toast, needed = None, None

        async def act(turn: Turn) -> None:
            nonlocal toast, needed
            try:
                await self._act(turn, heard, has_role)
            except RoleNeededError as error:
                needed = error
                return
            await turn.records.finish_update(id_)
            toast = turn.toast

        async def set_aside(turn: Turn) -> None:
            log.error("Update %d failed %d times, so I am setting it aside", id_, MOST_TRIES)
            await turn.records.finish_update(id_)
            if isinstance(heard, Request):
                await turn.apply(request_of(heard), Show.answering(heard.origin, APOLOGY))

        await self._engine.attempt(act, set_aside, tries)
        if needed and isinstance(heard, Request):  # Meanwhile, other updates go on.
            self._engine.tasks.spawn(self._handle_with_role(id_, heard, tries, needed))
        elif isinstance(heard, ButtonPress):
            self._engine.tasks.spawn(self._stop_the_spinner(heard, toast))

    async def _act(self, turn: Turn, heard: Incoming, has_role: Answer | None) -> None:
        match heard:
            case Migrated(old, new):
                await turn.move_chat(old, new)
            case Removed(chat):
                await turn.leave_chat(chat)
            case IncomingMessage(edited=True) if await turn.records.wordings.has(*heard.wording):
                pass  # Someone only reacted to it.
            case _:
                if not heard.origin.private:
                    self._members.note(heard.chat, heard.origin.user, heard.at)
                context = Context(turn, heard, self._engine.games, has_role)
                intent = context.refuse(heard.refusal) if heard.refusal else await dispatch(context)
                await turn.carry_out(intent)
                if isinstance(heard, IncomingMessage) and not heard.refusal:
                    await turn.records.wordings.note(*heard.wording, turn.now)

    async def _ask_again(self, turn: Turn, chat: int, asked: AskAgain) -> None:
        said = IncomingMessage.from_a_file(chat, asked, turn.now)
        await turn.carry_out(
            await dispatch(Context(turn, said, self._engine.games, Answer.UNKNOWN))
        )

    async def _handle_with_role(
        self, id_: int, heard: Request, tries: int, needed: RoleNeededError
    ) -> None:
        answer = await self._members.ask(needed.role, needed.chat, heard.origin.user, heard.at)
        await self.handle(id_, heard, tries, answer)

    async def _stop_the_spinner(self, press: ButtonPress, toast: str | None) -> None:
        try:
            await self._bot.answer_callback_query(press.query, toast and toast[:_LONGEST_TOAST])
        except TelegramError as error:  # It expires within seconds, so a retry would be too late.
            log.debug("A button press went unanswered: %s", error)
