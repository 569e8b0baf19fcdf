"""Posting the daily puzzle each morning, for a chat that has asked for that."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from msgspec import Struct

from bot.core import effects as do
from bot.core import events as on
from bot.core.addresses import Address, Origin
from bot.core.preferences import day_at
from bot.modes import daily
from bot.puzzles import USUAL_GAME

KIND = "daily post"
HOUR = 9

_MORNING = "morning"


class Schedule(Struct, frozen=True):
    origin: Origin
    zone: str


def step(
    address: Address, state: Schedule | None, event: on.Event, now: float
) -> tuple[Schedule | None, list[do.Effect]]:
    match state, event:
        case _, on.Scheduled(origin, str(zone)):
            return Schedule(origin, zone), [_next_morning(zone, now)]
        case _, on.Scheduled() | on.Forgotten():
            return None, [do.ClearTimer(_MORNING)]
        case Schedule(zone=zone), on.TimerFailed():
            return state, [_next_morning(zone, now)]
        case Schedule(origin, zone), on.TimerFired():
            # However many were missed, only today's goes.
            today = day_at(now, zone)
            invitation = daily.invitation(USUAL_GAME, today, private=origin.private)
            post = do.Show.answering(origin, invitation, str(today))
            return state, [post, _next_morning(zone, now)]
    return state, []


def _next_morning(zone: str, now: float) -> do.SetTimer:
    days = (day_at(now, zone) + timedelta(ahead) for ahead in (0, 1))
    mornings = (datetime.combine(day, time(HOUR), ZoneInfo(zone)).timestamp() for day in days)
    return do.SetTimer(_MORNING, next(morning for morning in mornings if morning > now))
