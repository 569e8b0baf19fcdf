"""Saying hello to a group."""

from msgspec.structs import replace

from bot.commands import languages
from bot.core.actions import RunCommand
from bot.core.addresses import Address
from bot.core.effects import ANSWER, Intent, Show
from bot.core.incoming import Added
from bot.core.messages import Message, row
from bot.core.preferences import Preferences
from bot.core.text import say
from bot.locales import ENGLISH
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


async def greet(turn: Turn, added: Added) -> Intent:
    """A group that is new to us takes the language of whoever added us."""
    chosen = await turn.records.preferences.of(chat := added.chat)
    if chosen.was_greeted:
        return []
    if chosen == Preferences() and not await turn.records.results.has_any_in(chat):
        language = await languages.of_a_person(turn, added.user, added.language)
        chosen, turn.languages[chat] = replace(chosen, language=language), language
    if chosen.language != ENGLISH:
        turn.new_menus[chat] = chosen.language
    await turn.records.preferences.put(chat, replace(chosen, was_greeted=True))
    return [(Address(chat, requests.KIND, "hello"), Show(ANSWER, _HELLO))]
