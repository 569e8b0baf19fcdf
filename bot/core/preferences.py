"""What a chat's admins have chosen, the chat's own calendar, and a contest as it was asked for."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from msgspec import Struct

from bot.core.rules import Play
from bot.locales import ENGLISH
from solvers.words import HouseRules

ALL_TIME = "all"


class Preferences(Struct, frozen=True):
    seconds: int = 60
    rounds: str | None = None  # A letter for each, if not the usual match.
    level: str | None = None
    admins_start: bool = False
    finish_all: bool = False
    zone: str = "UTC"
    daily_post: bool = False  # In a private chat, it is a reminder.
    daily_minute: int = 9 * 60
    was_greeted: bool = False
    # A change of zone must not bring tomorrow early, so the day cannot pass this one until then.
    held: tuple[date, float] | None = None
    language: str = ENGLISH
    chose_language: bool = False  # Until then, a private chat follows its owner's Telegram.
    british: bool = False  # Whether American spellings are out.
    allowed_words: tuple[str, ...] = ()

    @property
    def house_rules(self) -> HouseRules:
        return HouseRules(self.british, self.allowed_words)

    def today(self, now: float) -> date:
        day = day_at(now, self.zone)
        return min(day, self.held[0]) if self.held and now < self.held[1] else day

    def hold(self, now: float) -> tuple[date, float]:
        """For a change of zone."""
        if self.held and now < self.held[1]:
            return self.held
        return self.today(now), moment_at(self.today(now) + timedelta(1), 0, self.zone)


class Plan(Struct, frozen=True):
    rounds: tuple[Play, ...]
    seconds: int
    zone: str
    is_match: bool = False
    finish_all: bool = False
    token: str = ""  # Tells its buttons and links from those of any other.
    again: str = ""  # The command that asks for the same.
    board_seconds: int = 0  # If a board is not to have its game's usual clock.
    has_teams: bool = False
    rival: int | None = None  # The computer's strength.
    is_along: bool = False  # Its rounds are sent one by one, and `rounds` holds the latest.

    @property
    def ranked(self) -> bool:
        return not (self.is_along or self.rounds[0].order.given)


def zone_name(zone: str) -> str:
    """The sign in a name such as Etc/GMT-2 is the opposite of what people mean."""
    hours = zone.removeprefix("Etc/GMT")
    return zone if hours == zone or not hours else f"UTC{-int(hours):+}".replace("+0", "")


def day_at(moment: float, zone: str) -> date:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).date()


def moment_at(day: date, minute: int, zone: str) -> float:
    return datetime.combine(day, time(*divmod(minute, 60)), ZoneInfo(zone)).timestamp()


def clock_time(minute: int) -> str:
    return "{}:{:02}".format(*divmod(minute, 60))


def moment_when_over(day: date) -> float:
    """In the last time zone."""
    return datetime.combine(day + timedelta(1), time(12), UTC).timestamp()


def periods_of(day: date) -> dict[str, str]:
    """The running totals that a day counts towards, each with the key under which it is stored."""
    return {"week": f"{day:%G-W%V}", "month": f"{day:%Y-%m}", ALL_TIME: ALL_TIME}


def first_day_of(period: str, day: date) -> date:
    starts = {"day": day, "week": day - timedelta(day.weekday()), "month": day.replace(day=1)}
    return (starts | {"year": day.replace(month=1, day=1)}).get(period, date.min)
