"""/settings: each is changed by its button, or by name, as in `/settings clock 45`."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.commands import plans, times, zones
from bot.commands.context import Context
from bot.core.actions import RunCommand
from bot.core.addresses import Origin
from bot.core.effects import Intent
from bot.core.events import Scheduled
from bot.core.messages import Button, Message, row
from bot.core.preferences import Preferences, clock_time, zone_name
from bot.core.text import Text, markup, paragraphs, say, tagged
from bot.modes import daily_post
from bot.puzzles import GAMES, MATCHES, USUAL_GAME
from bot.puzzles.common.views import league_name
from solvers import NotationError
from solvers.text import plain


class _Setting(NamedTuple):
    field: str
    label: Text
    choices: Mapping[str, Any]  # Those that its button goes through.
    read_other: Callable[[str], Any] | None = None

    def word(self, chosen: Preferences) -> str:
        """With no value, it is the first choice."""
        value = getattr(chosen, self.field)
        return next(
            (word for word, one in self.choices.items() if value in (one, None)), str(value)
        )


_SWITCH = {"off": False, "on": True}
_CLOCKS = {f"{n}s": n for n in (30, 45, 60, 90)}
_LEVELS = {"any": None, **{level: level for level in GAMES[USUAL_GAME].levels}}
_WORDS = {
    "on": say("on"),
    "off": say("off"),
    "any": say("any"),
    "anyone": say("anyone"),
    "admins": say("admins"),
    "short": say("short"),
    "full": say("full"),
    "british": say("British only"),
}
_SETTINGS = {
    "clock": _Setting("seconds", say("Clock"), _CLOCKS, plans.read_seconds),
    "rounds": _Setting("rounds", say("Match"), MATCHES, plans.read_rounds),
    "difficulty": _Setting("level", say("Difficulty"), _LEVELS),
    "start": _Setting("admins_start", say("Who may start"), {"anyone": False, "admins": True}),
    "finish": _Setting("finish_all", say("Everyone may finish"), _SWITCH),
    "spelling": _Setting("british", say("Spelling"), {"any": False, "british": True}),
    "daily": _Setting("daily_post", say("Daily post"), _SWITCH),
    "zone": _Setting("zone", say("Time zone"), {}, zones.read),
}


async def settings(context: Context, text: str) -> Intent:
    if not context.is_admin():
        return context.refuse(say("Settings are for this chat's admins."))
    after, intent = await _change(context, text)
    # No button of the panel's own gives a time, and any other's message must stay.
    return context.reply(_overview(after), in_place=":" not in text) + intent


async def remind(context: Context, text: str) -> Intent:
    """It is a private chat's daily post."""
    if not context.request.origin.private:
        return context.refuse(
            say("Ask me for a reminder in private. Here, an admin can send /settings daily on.")
        )
    after, intent = await _change(
        context, f"daily {re.sub(r'(?i)me|please', '', text).strip() or 'on'}"
    )
    if not after.daily_post:
        return context.reply(Message(say("I will not remind you. /remind starts again."))) + intent
    promise = say(
        "I will remind you at {time}, {zone} time, unless you have played that day. To change "
        "either: <code>/remind 8am</code>, or <code>/settings zone London</code>",
        time=clock_time(after.daily_minute),
        zone=zone_name(after.zone),
    )
    stop = RunCommand.of("remind off").button(say("Stop reminding me"))
    return context.reply(Message(promise, buttons=row(stop))) + intent


async def _change(context: Context, text: str) -> tuple[Preferences, Intent]:
    request, before = context.request, await context.preferences()
    after = _changed(before, text) if text else before
    if after.zone != before.zone:
        after = replace(after, held=before.hold(context.turn.now))
    if after != before:
        await context.records.preferences.put(request.chat, after)
    if len({(one.daily_post, one.daily_minute, one.zone) for one in (before, after)}) == 1:
        return after, []
    origin = Origin(request.chat, request.origin.private, topic=request.origin.topic)
    zone = after.zone if after.daily_post else None
    schedule = Scheduled(origin, zone, after.daily_minute, after.held, after.zone != before.zone)
    return after, [(daily_post.address_of(request.chat), schedule)]


def _changed(chosen: Preferences, text: str) -> Preferences:
    text = plain(text).replace("spellings", "spelling").replace("british only", "british")
    text = " ".join(text.replace("time zone", "zone").split())
    name, _, word = (f"zone {text}" if zones.is_an_offset(text) else text).partition(" ")
    setting = _SETTINGS.get(name.removeprefix("time"))
    if name == "daily" and word not in _SWITCH:
        minute, rest = times.take_minute(word)
        if minute is None or rest.strip() not in ("", "on"):
            raise NotationError(say("Choose from off, on, or a time such as 8am or 18:30."))
        return replace(chosen, daily_post=True, daily_minute=minute)
    if setting is None:
        raise NotationError(
            say("The settings are {names}.", names=tagged("code", ", ".join(_SETTINGS)))
        )
    if word in setting.choices:
        return replace(chosen, **{setting.field: setting.choices[word]})
    if setting.read_other is None:
        raise NotationError(
            say("Choose from {choices}.", choices=tagged("code", ", ".join(setting.choices)))
        )
    return replace(chosen, **{setting.field: setting.read_other(word)})


def _overview(chosen: Preferences) -> Message:
    def button(name: str, setting: _Setting) -> tuple[Button]:
        word, choices = setting.word(chosen), list(setting.choices)
        following = choices[(choices.index(word) + 1) % len(choices) if word in choices else 0]
        label = markup(
            "{label}: {word}", label=setting.label, word=_WORDS.get(word) or league_name(word)
        )
        return (RunCommand.of("settings", name, following).button(label),)

    text = say(
        "<b>Settings</b>\nTap one to change it. The day turns at midnight in {zone}, and "
        "the daily post goes at {time}. For other values, send\n"
        "<code>/settings zone London</code>\n<code>/settings clock 120</code>\n"
        "<code>/settings rounds {rounds}</code>\n<code>/settings daily 18:30</code>",
        zone=zone_name(chosen.zone),
        time=clock_time(chosen.daily_minute),
        rounds=MATCHES["short"][-3:],
    )
    either = say("The dailies are the same for everyone, so they take either spelling.")
    text = paragraphs(text, chosen.british and either)
    buttons = tuple(button(*one) for one in _SETTINGS.items() if one[1].choices)
    return Message(text, buttons=buttons + row(RunCommand.of("language").button(say("Language"))))
