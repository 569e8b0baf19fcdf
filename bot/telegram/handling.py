"""Handling one stored update, in one turn."""

import logging
from collections.abc import Awaitable, Callable

from telegram import Bot
from telegram.error import TelegramError

from bot.commands import groups, languages, status
from bot.commands.context import Context, HasRole, RoleNeededError
from bot.commands.dispatch import dispatch
from bot.core.effects import AskAgain, Show
from bot.core.incoming import (
    Added,
    ButtonPress,
    Incoming,
    IncomingMessage,
    Left,
    Migrated,
    Removed,
    Request,
)
from bot.locales import reading_in
from bot.modes.dealing import APOLOGY
from bot.modes.request import address_of
from bot.runtime.clock import Clock
from bot.runtime.engine import Engine
from bot.runtime.turn import Turn
from bot.runtime.workers.pool import MOST_TRIES
from bot.telegram import menu
from bot.telegram.members import Members

log = logging.getLogger(__name__)

_LONGEST_TOAST = 200


class Handler:
    def __init__(self, bot: Bot, engine: Engine, clock: Clock, operators: frozenset[int]) -> None:
        self._bot, self._engine, self._clock, self.members = bot, engine, clock, Members(bot)
        self._operators = operators
        self.report: Callable[[Turn], Awaitable[status.Report]]  # Set once all the parts exist.
        engine.ask_again = self._ask_again

    async def handle(
        self, id_: int, incoming: Incoming, tries: int, has_role: HasRole | None = None
    ) -> None:
        toast, needed, menus = None, None, dict[int, str | None]()

        async def act(turn: Turn) -> None:
            nonlocal toast, needed, menus
            try:
                await self._act(turn, incoming, has_role)
            except RoleNeededError as error:
                needed = error
                return
            await turn.records.finish_update(id_)
            menus = turn.new_menus
            if turn.toast:
                toast = turn.toast.plain(await turn.language_of(incoming.chat))

        async def set_aside(turn: Turn) -> None:
            log.error("Update %d failed %d times, so I am setting it aside", id_, MOST_TRIES)
            await turn.records.finish_update(id_)
            if isinstance(incoming, Request):
                await turn.apply(address_of(incoming), Show.answering(incoming.origin, APOLOGY))

        await self._engine.attempt(act, set_aside, tries)
        for chat, language in menus.items():
            self._engine.tasks.spawn(menu.set_for(self._bot, self._clock, chat, language))
        if needed and isinstance(incoming, Request):  # Meanwhile, other updates go on.
            self._engine.tasks.spawn(self._handle_with_role(id_, incoming, tries, needed))
        elif isinstance(incoming, ButtonPress):
            self._engine.tasks.spawn(self._stop_the_spinner(incoming, toast))

    async def _act(self, turn: Turn, incoming: Incoming, has_role: HasRole | None) -> None:
        match incoming:
            case Migrated(old, new):
                await turn.move_chat(old, new)
            case Removed(chat):
                await turn.leave_chat(chat)
            case Added():
                await turn.carry_out(await groups.greet(turn, incoming))
            case Left(chat, user):
                await turn.records.dailies.leave(chat, user)
            case IncomingMessage(edited=True) if await turn.records.wordings.has(*incoming.wording):
                pass  # Someone only reacted to it.
            case _:
                await self._answer(turn, incoming, has_role)
                if isinstance(incoming, IncomingMessage) and not incoming.refusal:
                    await turn.records.wordings.note(*incoming.wording, turn.now)

    async def _ask_again(self, turn: Turn, asked: AskAgain) -> None:
        """Any role that a confirmed request needs was checked before its asker was warned."""
        has_role = HasRole.YES if asked.warned_at else HasRole.UNKNOWN
        await self._answer(turn, asked.request, has_role, asked.warned_at)

    async def _answer(
        self, turn: Turn, request: Request, has_role: HasRole | None, warned_at: float = 0
    ) -> None:
        if not request.origin.private:
            self.members.note(request.chat, request.origin.user, turn.now)
        seen_in = self.members.groups_of(request.origin.user, turn.now)
        context, refusal = Context(turn, request, has_role, seen_in, warned_at), request.refusal
        with reading_in(await languages.of_a_request(turn, request)):
            if status.is_asked_by(self._operators, request):
                intent = context.reply(status.message(await self.report(turn), request))
            else:
                intent = context.refuse(refusal) if refusal else await dispatch(context)
        await turn.carry_out(intent)

    async def _handle_with_role(
        self, id_: int, incoming: Request, tries: int, needed: RoleNeededError
    ) -> None:
        answer = await self.members.ask(needed.role, needed.chat, incoming.origin.user, incoming.at)
        await self.handle(id_, incoming, tries, answer)

    async def _stop_the_spinner(self, press: ButtonPress, toast: str | None) -> None:
        await self._engine.flush()
        try:
            await self._bot.answer_callback_query(
                press.query, toast[:_LONGEST_TOAST] if toast else None
            )
        except TelegramError as error:  # It expires within seconds, so a retry would be too late.
            log.debug("A button press went unanswered: %s", error)
