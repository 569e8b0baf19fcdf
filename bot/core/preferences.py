"""What a chat's admins have chosen, and the chat's own calendar."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from msgspec import Struct

SHORT_MATCH = "LNLNC"
FULL_MATCH = "LLNLLNLLNLLLLNC"
ALL_TIME = "all"


class Preferences(Struct, frozen=True):
    seconds: int = 60
    rounds: str = SHORT_MATCH
    level: str | None = None
    admins_start: bool = False
    finish_all: bool = False
    zone: str = "UTC"
    daily_post: bool = False


def day_at(moment: float, zone: str) -> date:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).date()


def periods_of(day: date) -> dict[str, str]:
    """The leaderboards that a day counts towards, each with the key under which it is stored."""
    return {"week": f"{day:%G-W%V}", "month": f"{day:%Y-%m}", ALL_TIME: ALL_TIME}
