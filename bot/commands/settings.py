"""/settings: each is changed by its button, or by name, as in `/settings clock 45`."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple
from zoneinfo import available_timezones

from msgspec.structs import replace

from bot.commands import plans
from bot.commands.context import Context
from bot.core.actions import RunCommand
from bot.core.addresses import Address, Origin
from bot.core.effects import Intent
from bot.core.events import Scheduled
from bot.core.messages import Button, Message
from bot.core.preferences import Preferences
from bot.core.text import Text, markup, say
from bot.modes import daily_post
from bot.puzzles import GAMES, MATCHES, USUAL_GAME
from solvers import NotationError
from solvers.text import plain, quoted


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


@cache
def _zones() -> dict[str, str]:
    # Names such as Etc/GMT+2 mean the opposite of what anyone expects.
    names = sorted(name for name in available_timezones() if not re.search(r"[+-]\d", name))
    return {key.lower(): name for name in names for key in (name.rpartition("/")[2], name)}


def _read_zone(text: str) -> str:
    if (zone := _zones().get(text.replace(" ", "_"))) is None:
        unknown = say(
            "I don't know the time zone {it}. Try a city, such as London.", it=quoted(text)
        )
        raise NotationError(unknown)
    return zone


_SWITCH = {"off": False, "on": True}
_CLOCKS = {f"{n}s": n for n in (30, 45, 60, 90)}
_LEVELS = {"any": None, **{level: level for level in GAMES[USUAL_GAME].levels}}
_SETTINGS = {
    "clock": _Setting("seconds", say("Clock"), _CLOCKS, plans.read_seconds),
    "rounds": _Setting("rounds", say("Match"), MATCHES, plans.read_rounds),
    "difficulty": _Setting("level", say("Difficulty"), _LEVELS),
    "start": _Setting("admins_start", say("Who may start"), {"anyone": False, "admins": True}),
    "finish": _Setting("finish_all", say("Everyone may finish"), _SWITCH),
    "daily": _Setting("daily_post", say("Daily post"), _SWITCH),
    "zone": _Setting("zone", say("Time zone"), {}, _read_zone),
}


async def settings(context: Context, text: str) -> Intent:
    if not context.is_admin():
        return context.refuse(say("Settings are for this chat's admins."))
    request, before = context.request, await context.preferences()
    after = _changed(before, text) if text else before
    intent = context.reply(_overview(after), in_place=True)
    if after != before:
        await context.records.preferences.put(request.chat, after)
    if (after.daily_post, after.zone) != (before.daily_post, before.zone):
        origin = Origin(request.chat, request.origin.private, topic=request.origin.topic)
        schedule = Scheduled(origin, after.zone if after.daily_post else None)
        intent.append((Address(request.chat, daily_post.KIND, ""), schedule))
    return intent


def _changed(chosen: Preferences, text: str) -> Preferences:
    name, _, word = " ".join(plain(text).replace("time zone", "zone").split()).partition(" ")
    setting = _SETTINGS.get(name.removeprefix("time"))
    if setting is None:
        raise NotationError(say("The settings are {names}.", names=", ".join(_SETTINGS)))
    if word in setting.choices:
        return replace(chosen, **{setting.field: setting.choices[word]})
    if setting.read_other is None:
        raise NotationError(say("Choose from {choices}.", choices=", ".join(setting.choices)))
    return replace(chosen, **{setting.field: setting.read_other(word)})


def _overview(chosen: Preferences) -> Message:
    def button(name: str, setting: _Setting) -> tuple[Button]:
        word, choices = setting.word(chosen), list(setting.choices)
        following = choices[(choices.index(word) + 1) % len(choices) if word in choices else 0]
        label = markup("{label}: {word}", label=setting.label, word=word)
        return (RunCommand.of("settings", name, following).button(label),)

    text = say(
        "<b>Settings</b>\nTap one to change it. The day turns at midnight in {zone}, and "
        "the daily post goes at {hour}:00. For other values, send\n"
        "<code>/settings zone London</code>\n<code>/settings clock 120</code>\n"
        "<code>/settings rounds {rounds}</code>",
        zone=chosen.zone,
        hour=daily_post.HOUR,
        rounds=MATCHES["short"][-3:],
    )
    return Message(text, buttons=tuple(button(*one) for one in _SETTINGS.items() if one[1].choices))
