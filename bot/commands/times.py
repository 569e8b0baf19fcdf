"""Reading days and times of day, such as `friday 8pm`."""

import re
from datetime import date, timedelta

from bot.core.text import say
from bot.puzzles.common.orders import sole
from solvers import AmbiguousError, NotationError
from solvers.text import quoted

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_NEAR = {"today": 0, "tonight": 0, "tomorrow": 1, "yesterday": -1}
_DAY = re.compile(
    r"\b(?:on |this )?((?:today|tonight|tomorrow|yesterday)|\d{4}-\d\d-\d\d"
    r"|(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?)(?:['’]?s)?\b"
)
_TIME = re.compile(
    r"\b(?:at )?(?:(\d\d?)(?:[:.](\d\d))? ?([ap])\.?m\b\.?|(noon|midday)"
    r"|(\d\d?)(?:(?::| ?h ?)(\d\d)|(?:[:.](\d\d))? ?uhr| ?h)\b(?: ?uhr\b)?)"
)


def take_day(text: str, today: date, *, is_past: bool = False) -> tuple[date | None, str]:
    """A weekday is the next, or the last. Either may be today."""
    word, rest = sole(_DAY.findall(text), say("day")), _DAY.sub(" ", text)
    if word is None or word in _NEAR:
        return None if word is None else today + timedelta(_NEAR[word]), rest
    if word[:3] in _WEEKDAYS:
        ahead = _WEEKDAYS.index(word[:3]) - today.weekday()
        return today + timedelta(-(-ahead % 7) if is_past else ahead % 7), rest
    try:
        return date.fromisoformat(word), rest
    except ValueError:
        raise NotationError(say("There is no such day as {it}.", it=quoted(word))) from None


def take_minute(text: str) -> tuple[int | None, str]:
    """Of the day."""
    sole([one[0] for one in _TIME.finditer(text)], say("time"))
    if not (found := _TIME.search(text)):
        if bare := re.search(r"\bat (\d\d?)\b", text):
            raise AmbiguousError(say("Is that {n}am or {n}pm?", n=bare[1]))
        return None, text
    hour, minute = int(found[1] or found[5] or 12), int(found[2] or found[6] or found[7] or 0)
    if minute > 59 or hour not in (range(1, 13) if found[3] else range(24)):
        raise NotationError(say("There is no such time as {it}.", it=quoted(found[0])))
    hour = hour % 12 + 12 * (found[3] == "p") if found[3] else hour
    return 60 * hour + minute, _TIME.sub(" ", text)
