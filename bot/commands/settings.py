"""/settings: each is changed by its button, or by name, as in `/settings clock 45`."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple
from zoneinfo import available_timezones

from msgspec.structs import replace

from bot.commands import plans
from bot.commands.context import Context
from bot.core.events import Scheduled
from bot.core.preferences import FULL_MATCH, SHORT_MATCH, Preferences
from bot.core.values import Address, Button, Message, Origin
from bot.modes import daily_post
from bot.understanding import messages
from bot.understanding.routing import Intent
from solvers import NotationError, PuzzleError, numbers
from solvers.text import plain, quoted


class _Setting(NamedTuple):
    field: str
    label: str
    choices: Mapping[str, Any]  # Those that its button goes through.
    read_other: Callable[[str], Any] | None = None

    def word(self, chosen: Preferences) -> str:
        value = getattr(chosen, self.field)
        return next((word for word, one in self.choices.items() if one == value), str(value))


@cache
def _zones() -> dict[str, str]:
    # Names such as Etc/GMT+2 mean the opposite of what anyone expects.
    names = sorted(name for name in available_timezones() if not re.search(r"[+-]\d", name))
    return {key.lower(): name for name in names for key in (name.rpartition("/")[2], name)}


def _read_zone(text: str) -> str:
    if (zone := _zones().get(text.replace(" ", "_"))) is None:
        raise NotationError(
            f"I don't know the time zone {quoted(text)}. Try a city, such as London."
        )
    return zone


_SWITCH = {"off": False, "on": True}
_SETTINGS = {
    "clock": _Setting(
        "seconds", "Clock", {f"{n}s": n for n in (30, 45, 60, 90)}, plans.read_seconds
    ),
    "rounds": _Setting(
        "rounds", "Match", {"short": SHORT_MATCH, "full": FULL_MATCH}, plans.read_rounds
    ),
    "difficulty": _Setting("level", "Difficulty", {"any": None, **{n: n for n in numbers.LEVELS}}),
    "start": _Setting("admins_start", "Who may start", {"anyone": False, "admins": True}),
    "finish": _Setting("finish_all", "Everyone may finish", _SWITCH),
    "daily": _Setting("daily_post", "Daily post", _SWITCH),
    "zone": _Setting("zone", "Time zone", {}, _read_zone),
}


async def settings(context: Context, text: str) -> Intent:
    if not context.is_admin():
        return context.refuse("Settings are for this chat's admins.")
    heard, before = context.heard, await context.preferences()
    try:
        after = _changed(before, text) if text else before
    except PuzzleError as error:
        return context.reply(Message.plain(str(error)))
    intent = context.reply(_overview(after), in_place=True)
    if after != before:
        await context.scores.save_preferences(heard.chat, after)
    if (after.daily_post, after.zone) != (before.daily_post, before.zone):
        origin = Origin(heard.chat, heard.origin.private, topic=heard.origin.topic)
        schedule = Scheduled(origin, after.zone if after.daily_post else None)
        intent.append((Address(heard.chat, daily_post.KIND, ""), schedule))
    return intent


def _changed(chosen: Preferences, text: str) -> Preferences:
    name, _, word = " ".join(plain(text).replace("time zone", "zone").split()).partition(" ")
    setting = _SETTINGS.get(name.removeprefix("time"))
    if setting is None:
        raise NotationError(f"The settings are {', '.join(_SETTINGS)}.")
    if word in setting.choices:
        return replace(chosen, **{setting.field: setting.choices[word]})
    if setting.read_other is None:
        raise NotationError(f"Choose from {', '.join(setting.choices)}.")
    return replace(chosen, **{setting.field: setting.read_other(word)})


def _overview(chosen: Preferences) -> Message:
    def button(name: str, setting: _Setting) -> tuple[Button]:
        word, choices = setting.word(chosen), list(setting.choices)
        following = choices[(choices.index(word) + 1) % len(choices) if word in choices else 0]
        return (
            Button(f"{setting.label}: {word}", messages.repeating(f"settings {name} {following}")),
        )

    html = (
        f"<b>Settings</b>\nTap one to change it. The day turns at midnight in {chosen.zone}, and "
        f"the daily post goes at {daily_post.HOUR}:00. For other values, send\n"
        "<code>/settings zone London</code>\n<code>/settings clock 120</code>\n"
        "<code>/settings rounds LLNC</code>"
    )
    return Message(html, buttons=tuple(button(*one) for one in _SETTINGS.items() if one[1].choices))
