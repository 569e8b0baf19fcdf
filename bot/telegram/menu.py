"""The menu of commands, in each language."""

import asyncio
import logging
from functools import partial

from telegram import Bot, BotCommandScopeAllPrivateChats, BotCommandScopeChat
from telegram.error import TelegramError

from bot.locales import ENGLISH, LANGUAGES
from bot.runtime.clock import Clock
from bot.telegram.connection import insist
from bot.understanding import manual

log = logging.getLogger(__name__)

_TRIES_FOR_A_CHAT = 3


def _menu(language: str) -> list[tuple[str, str]]:
    return [(name, topic.summary.plain(language)) for name, topic in manual.topics().items()]


async def register(bot: Bot, clock: Clock) -> None:
    """In private, Telegram picks by the user's own language. A group has one for all."""
    await insist(partial(bot.set_my_commands, _menu(ENGLISH)), clock)
    for language in LANGUAGES.keys() - {ENGLISH}:
        menu = await asyncio.to_thread(_menu, language)  # Its catalogue may need compiling.
        scope = BotCommandScopeAllPrivateChats()
        await insist(partial(bot.set_my_commands, menu, scope, language), clock)


async def set_for(bot: Bot, clock: Clock, chat: int, language: str | None) -> None:
    """With no language, the chat goes back to the usual menu."""
    scope = BotCommandScopeChat(chat)
    call = (
        partial(bot.set_my_commands, _menu(language), scope)
        if language
        else partial(bot.delete_my_commands, scope)
    )
    try:
        await insist(call, clock, _TRIES_FOR_A_CHAT)
    except TelegramError as error:
        log.debug("A chat's menu was not changed: %s", error)
