"""What a chat's admins have chosen, the chat's own calendar, and a contest as it was asked for."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from msgspec import Struct

from bot.core.rules import Play

ALL_TIME = "all"


class Preferences(Struct, frozen=True):
    seconds: int = 60
    rounds: str | None = None  # A letter for each, if not the usual match.
    level: str | None = None
    admins_start: bool = False
    finish_all: bool = False
    zone: str = "UTC"
    daily_post: bool = False


class Plan(Struct, frozen=True):
    rounds: tuple[Play, ...]
    seconds: int
    zone: str
    is_match: bool = False
    finish_all: bool = False
    token: str = ""  # Tells its buttons and links from those of any other.
    again: str = ""  # The command that asks for the same.

    @property
    def ranked(self) -> bool:
        return not self.rounds[0].order.given


def day_at(moment: float, zone: str) -> date:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).date()


def moment_when_over(day: date) -> float:
    """In the last time zone."""
    return datetime.combine(day + timedelta(1), time(12), UTC).timestamp()


def periods_of(day: date) -> dict[str, str]:
    """The leaderboards that a day counts towards, each with the key under which it is stored."""
    return {"week": f"{day:%G-W%V}", "month": f"{day:%Y-%m}", ALL_TIME: ALL_TIME}
