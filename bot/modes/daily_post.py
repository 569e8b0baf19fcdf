"""A group's one message a day, with its members' standings. In a private chat, a reminder."""

from datetime import date, timedelta

from msgspec import Struct
from msgspec.structs import replace

from bot.core import effects as do
from bot.core import events as on
from bot.core.addresses import Address, Origin
from bot.core.messages import Message
from bot.core.preferences import Preferences, day_at, moment_at
from bot.core.tasks import CHAMPION
from bot.core.text import Text
from bot.modes import daily_messages, dealing

KIND = "daily post"

_MORNING = "morning"


class Schedule(Struct, frozen=True):
    origin: Origin
    zone: str | None = None  # None if the message comes only when a member asks.
    minute: int = 9 * 60
    day: date | None = None  # That of the latest message.
    held: tuple[date, float] | None = None  # See `Preferences`.
    champion: Text = Text()  # While the week's picture is being drawn.


Transition = tuple[Schedule | None, list[do.Effect]]


def address_of(chat: int) -> Address:
    return Address(chat, KIND, "")


def step(address: Address, state: Schedule | None, event: on.Event, now: float) -> Transition:
    match state, event:
        case _, on.Scheduled(origin, str(zone), minute, held, keeps_its_topic):
            origin = state.origin if state and keeps_its_topic else origin
            after = Schedule(origin, zone, minute, state.day if state else None, held)
            return after, [_next_morning(zone, minute, now)]
        case Schedule(day=date()) as posted, on.Scheduled():
            return replace(posted, zone=None), [do.ClearTimer(_MORNING)]
        case _, on.Scheduled() | on.Forgotten():
            return None, [do.ClearTimer(_MORNING)]
        case _, on.DayAsked(origin, day):
            unasked = Origin(address.chat, private=False, topic=origin.topic)
            return state or Schedule(unasked), [
                do.ReadDailies(on.DailiesRead(day, "asked", origin))
            ]
        case Schedule(origin, day=date() as day), on.StandingsChanged():
            return state, [do.ReadDailies(on.DailiesRead(day, "changed", origin))]
        case Schedule(zone=str(zone), minute=minute), on.TimerFailed():
            return state, [_next_morning(zone, minute, now)]
        case Schedule(origin, str(zone), minute, held=held), on.TimerFired():
            # However many were missed, only today's goes.
            today = Preferences(zone=zone, held=held).today(now)
            reading = do.ReadDailies(on.DailiesRead(today, "morning", origin))
            return state, [_next_morning(zone, minute, now), reading]
        case Schedule(origin=Origin(private=True)) as own, on.DailiesRead() as read:
            return own, _reminding(read)
        case Schedule() as shared, on.DailiesRead() as read:
            return _posted(address, shared, read)
        case Schedule() as waiting, on.JobDone() | on.JobFailed() as ended:
            return _crowned(waiting, dealing.outcome(ended))
    return state, []


def _reminding(read: on.DailiesRead) -> list[do.Effect]:
    if any(one.day == read.day for one in read.finishes):
        return []
    reminder = daily_messages.reminder(read.day)
    return [do.Show.answering(read.origin, reminder, str(read.day), do.Urgency.BULK)]


def _posted(address: Address, state: Schedule, read: on.DailiesRead) -> Transition:
    message = daily_messages.for_a_group(address.chat, read.day, read.finishes)
    urgency = do.Urgency.BULK if read.why == "morning" else do.Urgency.NORMAL
    post = do.Show.answering(read.origin, message, str(read.day), urgency)
    after, effects = replace(state, day=read.day), [replace(post, afresh=read.why != "changed")]
    if read.why == "morning" and read.day.weekday() == 0:
        words, rows = daily_messages.champion([one for one in read.finishes if one.day < read.day])
        if rows:
            drawing = do.RunJob(CHAMPION.job(rows), address.chat)
            return replace(after, champion=words), [*effects, drawing]
    return after, [*effects]


def _crowned(state: Schedule, drawn: object) -> Transition:
    message = Message(state.champion, drawn.photo if isinstance(drawn, Message) else None)
    show = do.Show.answering(state.origin, message, f"week {state.day}", do.Urgency.BULK)
    return replace(state, champion=Text()), [show]


def _next_morning(zone: str, minute: int, now: float) -> do.SetTimer:
    mornings = (moment_at(day_at(now, zone) + timedelta(ahead), minute, zone) for ahead in (0, 1))
    return do.SetTimer(_MORNING, next(morning for morning in mornings if morning > now))
