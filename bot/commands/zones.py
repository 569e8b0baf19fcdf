"""Reading a time zone: its name or offset, or a city or country as its reader calls that."""

import re
from collections.abc import Iterator
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.core.text import say
from bot.locales import ENGLISH, spoken
from solvers import AmbiguousError, NotationError
from solvers.text import quoted, unaccented

_COUNTRIES = {"GB": ("uk", "britain", "england", "scotland", "wales"), "US": ("us", "usa")}
_OFFSET = re.compile(
    r"(?:utc|gmt)? ?(?P<sign>[-+−–]) ?(?P<hours>\d\d??)(?:[:.,]?(?P<part>\d\d|(?<=[.,])\d))? ?h?"
)
_HOURS = range(-12, 15)
_SEASONS = datetime(2026, 1, 15), datetime(2026, 7, 15)


def is_an_offset(text: str) -> bool:
    return bool(_OFFSET.fullmatch(text))


def read(text: str) -> str:
    if offset := _OFFSET.fullmatch(text):
        return _at_offset(offset)
    # A phrase passes over the “new” of New York.
    if not (found := _called(_folded(text)) or _called(f"new {_folded(text)}")):
        raise NotationError(
            say(
                "I don't know the time zone {it}. Try your country, or a big city such as London.",
                it=quoted(text),
            )
        )
    if len({tuple(map(ZoneInfo(zone).utcoffset, _SEASONS)) for zone in found}) > 1:
        raise AmbiguousError(say("That country has several time zones. Try a big city in yours."))
    return found[0]


def _at_offset(offset: re.Match[str]) -> str:
    hours = int(offset["hours"]) * (1 if offset["sign"] == "+" else -1)
    if int(offset["part"] or 0) or hours not in _HOURS:
        raise NotationError(
            say(
                "I take whole hours from UTC-12 to UTC+14. For {it}, try your country or a big "
                "city.",
                it=quoted(offset[0].upper()),
            )
        )
    return f"Etc/GMT{-hours:+}" if hours else "UTC"


def _called(name: str) -> list[str] | None:
    if zone := _zones().get(name):
        return [zone]
    return _places(spoken()).get(name) or _places(ENGLISH).get(name)


def _folded(name: str) -> str:
    return re.sub(r"[\s_.'’-]+", " ", unaccented(name.lower())).strip()


@cache
def _zones() -> dict[str, str]:
    # Names such as Etc/GMT+2 mean the opposite of what anyone expects.
    names = sorted(name for name in available_timezones() if not re.search(r"[+-]\d", name))
    return {_folded(key): name for name in names for key in (name.rpartition("/")[2], name)}


@cache
def _places(language: str) -> dict[str, list[str]]:
    known = set(_zones().values())
    return {
        _folded(name): [zone for zone in zones if zone in known]
        for name, zones in _named_by_unicode(language)
    }


def _named_by_unicode(language: str) -> Iterator[tuple[str, list[str]]]:
    from babel import Locale, core  # Slow to load, and most replies need none.

    locale = Locale.parse(language)
    for country, zones in core.get_global("territory_zones").items():
        for name in (locale.territories.get(country, country), *_COUNTRIES.get(country, ())):
            yield name, sorted(zones)
    for zone, names in locale.time_zones.items():
        if "city" in names:
            yield names["city"], [zone]
