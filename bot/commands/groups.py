"""Saying hello to a group."""

from msgspec.structs import replace

from bot.core.actions import RunCommand
from bot.core.addresses import Address
from bot.core.effects import ANSWER, Intent, Show
from bot.core.messages import Message, row
from bot.core.text import say
from bot.modes import request as requests
from bot.runtime.turn import Turn

_HELLO = Message(
    say(
        "<b>Hello! I host puzzle races and a daily set.</b> In a race, reply to my message with "
        "your answer. The daily post shows who solved what, and how fast. /help has the rest."
    ),
    buttons=row(
        RunCommand.of("race").button(say("Start a race")),
        RunCommand.of("settings daily 9:00").button(say("Post the daily")),
    ),
)


async def greet(turn: Turn, chat: int) -> Intent:
    chosen = await turn.records.preferences.of(chat)
    if chosen.was_greeted:
        return []
    await turn.records.preferences.put(chat, replace(chosen, was_greeted=True))
    return [(Address(chat, requests.KIND, "hello"), Show(ANSWER, _HELLO))]
