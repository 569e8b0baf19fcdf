"""A games night: a match at a set time, with who is coming and one reminder."""

from datetime import datetime
from zoneinfo import ZoneInfo

from msgspec import Struct
from msgspec.structs import replace

from bot.core import effects as do
from bot.core import events as on
from bot.core import names
from bot.core.actions import AnswerBooking
from bot.core.addresses import Address, Origin, Player
from bot.core.games import OpenGame
from bot.core.messages import Message, row
from bot.core.preferences import Plan, clock_time, zone_name
from bot.core.text import Text, joined, lines, markup, plural, say
from bot.modes import contest
from bot.puzzles import GAMES

KIND = "booking"
CALL_OFF = "off"

_IN, _OUT = "in", "out"
_REMINDER, _START = "reminder", "start"
_MINUTES_OF_NOTICE = 15
_SECONDS_BETWEEN_TRIES, _MOST_SECONDS_LATE = 60, 3600
_MOST_NAMED = 30


class Booking(Struct, frozen=True):
    origin: Origin
    plan: Plan
    at: float
    coming: tuple[Player, ...] = ()


Transition = tuple[Booking | None, list[do.Effect]]


def open_game(state: Booking) -> OpenGame:
    game = GAMES[state.plan.rounds[0].game]
    return OpenGame(state.origin, game, players=tuple(one.id for one in state.coming))


def step(address: Address, state: Booking | None, event: on.Event, now: float) -> Transition:
    match state, event:
        case _, on.Booked(started, at):
            booked = Booking(
                started.origin, started.plan, at, tuple(filter(None, [started.player]))
            )
            notice = at - 60 * _MINUTES_OF_NOTICE
            booked = replace(booked, coming=state.coming) if state else booked
            reminder = do.SetTimer(_REMINDER, notice) if notice > now else do.ClearTimer(_REMINDER)
            return booked, [_showing(address, booked), reminder, do.SetTimer(_START, at)]
        case None, on.Acted():
            return None, [do.Toast(say("That games night is over."))]
        case Booking() as booked, _:
            return _while_booked(address, booked, event, now)
    return state, []


def _while_booked(address: Address, state: Booking, event: on.Event, now: float) -> Transition:
    match event:
        case on.Acted(key=key) if key == CALL_OFF:
            return _over(address, state, say("It has been called off."))
        case on.Acted(player=player, key=key):
            others = tuple(one for one in state.coming if one.id != player.id)
            state = replace(state, coming=(*others, player) if key == _IN else others)
        case on.Forgotten(user) if user == address.chat:
            return None, [do.ClearTimer(_REMINDER), do.ClearTimer(_START)]
        case on.Forgotten(user):
            others = tuple(one for one in state.coming if one.id != user)
            state = replace(state, origin=state.origin.without(user), coming=others)
        case on.Migrated():
            state = replace(state, origin=state.origin.moved())
        case on.TimerFired(name) if name == _REMINDER:
            return state, [_reminder(state, now)] * (state.at - now >= 60)
        case on.TimerFired() | on.TimerFailed(name="start"):
            return _starting(address, state, now)
        case on.Begun():
            return _over(address, state, say("It has begun."))
        case _:
            return state, []
    return state, [_showing(address, state)]


def _starting(address: Address, state: Booking, now: float) -> Transition:
    """If another game is on, it tries again."""
    if now > state.at + _MOST_SECONDS_LATE:
        return _over(address, state, say("Sorry, I could not start it within the hour."))
    first = next(iter(state.coming), None)
    started = on.Started(state.origin, state.plan, None, first, address)
    retry = do.SetTimer(_START, now + _SECONDS_BETWEEN_TRIES)
    return state, [retry, do.Tell(contest.address_of(address.chat, state.origin.topic), started)]


def _over(address: Address, state: Booking, why: Text) -> Transition:
    return None, [do.ClearTimer(_REMINDER), do.ClearTimer(_START), _showing(address, state, why)]


def _showing(address: Address, state: Booking, ending: Text | None = None) -> do.Show:
    when = datetime.fromtimestamp(state.at, ZoneInfo(state.plan.zone))
    heading = say(
        "<b>Games night: {day:date}, at {time}</b> ({zone} time)",
        day=str(when.date()),
        time=clock_time(60 * when.hour + when.minute),
        zone=zone_name(state.plan.zone),
    )
    what = plural("A match of {n} round.", "A match of {n} rounds.", len(state.plan.rounds))
    coming = joined(", ", list(names.shown(state.coming).values())[:_MOST_NAMED])
    who = (
        say("Coming ({n}): {names}", n=len(state.coming), names=coming)
        if coming
        else say("Nobody is coming yet.")
    )
    labels = {_IN: say("I'm in"), _OUT: say("Can't come"), CALL_OFF: say("Call it off")}
    keys = [AnswerBooking(address.key, key).button(label) for key, label in labels.items()]
    buttons = row(*keys[:2]) + row(*keys[2:])
    return do.Show.answering(
        state.origin, Message(lines(heading, what, who, ending), buttons=() if ending else buttons)
    )


def _reminder(state: Booking, now: float) -> do.Show:
    labels = names.shown(state.coming[:_MOST_NAMED])
    mentions = (
        markup('<a href="tg://user?id={id}">{name}</a>', id=id_, name=name)
        for id_, name in labels.items()
        if id_ > 0
    )
    minutes = round((state.at - now) / 60)
    soon = plural(
        "Games night starts in {n} minute.", "Games night starts in {n} minutes.", minutes
    )
    return do.Show.answering(state.origin, Message(lines(soon, joined(", ", mentions))), _REMINDER)
