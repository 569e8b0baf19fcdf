"""From round to round: deal, announce, take answers, settle, breathe."""

from typing import TypeAlias

from msgspec.structs import replace

from bot.core import effects as do
from bot.core import events as on
from bot.core import names
from bot.core.addresses import Address
from bot.core.messages import Message
from bot.core.preferences import day_at
from bot.core.rules import Deal, Order
from bot.core.tasks import SCOREBOARD
from bot.core.text import Text, say
from bot.modes import dealing
from bot.modes.contest import entering, messages, scoring
from bot.modes.contest.state import AnyContest, AnyRound, Contest, Round

Transition: TypeAlias = tuple[AnyContest | None, list[do.Effect]]

ROUND = "round"  # The end of the slot of a round's own message.

_WARNING, _BELL, _NEXT = _TIMERS = "warning", "bell", "next"
_SECONDS_OF_WARNING = 10
_SECONDS_FOR_ANSWERS_IN_FLIGHT = 0.5  # What is left of a second is for sending the result.
_MOST_IDLE_ROUNDS = 2
_MOST_TIEBREAKS = 3


def step(address: Address, state: AnyContest | None, event: on.Event, now: float) -> Transition:
    if state and state.round and _follows_the_bell(state, state.round, event):
        settled, effects = _settled(address, state, state.round, now)
        after, more = step(address, settled, event, now)
        return after, [*effects, *more]
    if isinstance(event, on.Started):
        return _started(state, event)
    if state is None:
        return None, _too_late(event)
    match event:
        case on.JobDone() | on.JobFailed():
            return _worked(address, state, dealing.outcome(event), now)
        case on.TimerFailed(name) if name != _WARNING:  # Or the game would never end.
            return _ended(state, messages.BROKEN)
        case on.Cancelled():
            return _ended(state, messages.CANCELLED)
        case on.Joined(origin, token) if token == state.plan.token:
            guest = replace(state, guests=state.guests | {origin.user: origin.message or 0})
            welcome = _to_guest(state, origin.user, f"joined {origin.message}")
            return guest, [replace(welcome, reply_to=origin.message)]
        case on.ShownTo(user, message) if user in state.guests:
            return replace(state, guests=state.guests | {user: message}), []
        case on.Forgotten(user):
            return (None, _stopping()) if user == address.chat else (_without(state, user), [])
        case on.Migrated():  # Message ids start again, and the one on its way may be lost.
            moved = replace(state, since=0, message=0, origin=state.origin.moved())
            return _opened(moved, int(now), now)
        case on.TimerFired(name) if name == _NEXT:
            return state, [dealing.deal(state.play, state.origin.user)]
        case _ if state.round:
            return _in_round(address, state, state.round, event, now)
    return state, _too_late(event)


def _follows_the_bell(state: AnyContest, round_: AnyRound, event: on.Event) -> bool:
    """After downtime, commands come before overdue timers, but must find the round as it ended."""
    date = event.date if isinstance(event, on.Started | on.Cancelled) else None
    return date is not None and entering.is_after_the_bell(state, round_, date)


def _started(state: AnyContest | None, event: on.Started) -> Transition:
    if state is None:
        fresh: AnyContest = Contest(event.origin, event.plan, event.origin.message or 0)
        return fresh, [dealing.deal(fresh.play, event.origin.user)]
    if event.date is None:
        return state, [do.Toast(messages.BUSY)]
    slot, urgency = f"busy {state.round_id}", do.Urgency.OPTIONAL
    return state, [do.Show.answering(event.origin, Message(messages.BUSY), slot, urgency)]


def _worked(address: Address, state: AnyContest, found: object, now: float) -> Transition:
    if not isinstance(found, Deal):  # The scoreboard, or why there is no deal.
        return _ended(state, found if isinstance(found, Message) else dealing.APOLOGY)
    gist = state.game.deal.payload.gist(Order(given=found.spelling))
    state = replace(state, round=Round(found.to_keep(), now, gist))
    announcement = _say(state, ROUND, messages.announcement(address, state, found))
    return state, [replace(announcement, opens_a_round=True)]


def _in_round(
    address: Address, state: AnyContest, round_: AnyRound, event: on.Event, now: float
) -> Transition:
    left = round((round_.opened_at or 0) + state.plan.seconds - now)
    match event:
        case on.Delivered(slot, message, date) if slot == _slot(state, ROUND):
            return _opened(replace(state, message=message), date, now)
        case on.Undelivered(slot) if slot == _slot(state, ROUND):
            return _ended(state, messages.NOT_STARTED)
        case on.TimerFired(name) if name == _BELL:
            return _settled(address, state, round_, now)
        case on.TimerFired() if left > 0:
            warning = Message(say("{n} seconds left.", n=left) if left > 1 else say("Hurry!"))
            return state, [replace(_say(state, _WARNING, warning), reply_to=state.message or None)]
        case on.Acted() if event.date is not None or event.round == state.round_id:
            round_, feedback = entering.take(state, round_, event)
        case _:
            return state, _too_late(event)
    if _ends_at_once(state) and any(one.verdict.is_best > one.helped for one in round_.entries):
        after, effects = _settled(address, state, round_, now)
        is_redundant = state.origin.private and event.date is not None
        return after, effects if is_redundant else [*feedback, *effects]
    return replace(state, round=round_), feedback


def _ends_at_once(state: AnyContest) -> bool:
    """Whether the first right answer ends the round."""
    plan, rules = state.plan, state.game.rules
    if state.origin.private or (plan.is_match and rules.is_on_the_buzzer):
        return True
    return not (plan.is_match or plan.finish_all or rules.runs_to_the_bell)


def _opened(state: AnyContest, date: int, now: float) -> Transition:
    if state.round is None or state.round.opened_at is not None:
        return state, []
    state = replace(state, round=replace(state.round, opened_at=now, opened_date=date))
    bell = now + state.plan.seconds
    return state, [
        do.SetTimer(_WARNING, bell - min(_SECONDS_OF_WARNING, state.plan.seconds // 2)),
        do.SetTimer(_BELL, bell + _SECONDS_FOR_ANSWERS_IN_FLIGHT),
        *(_to_guest(state, guest, ROUND) for guest in sorted(state.guests)),
    ]


def _settled(address: Address, state: AnyContest, round_: AnyRound, now: float) -> Transition:
    seconds = min(int(now - (round_.opened_at or now)), state.plan.seconds)
    entries = scoring.ranked(entering.take_last_moves(state, round_, seconds))
    results = scoring.results(state, entries, address.chat, day_at(now, state.plan.zone))
    state = replace(state, round=None, standings=scoring.added(state.standings, results))
    idle_rounds = 0 if round_.seats else state.idle_rounds + 1
    after = replace(
        state, number=state.number + 1, since=state.message + 1, idle_rounds=idle_rounds
    )
    following, note, sequel = _what_follows(after, now)
    told = _tell_everyone(
        state, "result", messages.result(state, round_.deal, entries, results, note)
    )
    recording = [do.RecordRound(results)] if results and state.plan.ranked else []
    return following, [do.ClearTimer(_WARNING), do.ClearTimer(_BELL), *recording, *told, *sequel]


def _what_follows(state: AnyContest, now: float) -> tuple[AnyContest | None, Text, list[do.Effect]]:
    abandoned = state.idle_rounds >= _MOST_IDLE_ROUNDS
    tied = len(state.leaders) > 1 and state.number < len(state.plan.rounds) + _MOST_TIEBREAKS
    if not abandoned and (tied or not state.in_tiebreak):
        breather = do.SetTimer(_NEXT, now + messages.SECONDS_OF_BREATHER)
        return state, messages.what_follows(state), [breather]
    note = messages.ABANDONED if abandoned else Text()
    if not (state.plan.is_match and state.standings):
        return None, note, []
    labels = names.labels(standing.player for standing in state.standings)
    rows = [(labels[one.player.id], one.points) for one in state.standings[: messages.MOST_LISTED]]
    return state, note, [do.RunJob(SCOREBOARD.job(rows), state.origin.user)]


def _ended(state: AnyContest, reason: Message) -> Transition:
    """A match that is cut short still ends with its scores."""
    last_word = messages.final(state, reason.photo) if state.standings else reason
    return None, [*_stopping(), *_tell_everyone(state, "end", last_word)]


def _stopping() -> list[do.Effect]:
    return [*map(do.ClearTimer, _TIMERS), do.StopJob()]


def _without(state: AnyContest, user: int) -> AnyContest:
    round_ = state.round and replace(
        state.round,
        entries=tuple(entry for entry in state.round.entries if entry.player.id != user),
        seats={id_: seat for id_, seat in state.round.seats.items() if id_ != user},
        guessed=state.round.guessed - {user},
        posted=tuple(replace(p, player=0) if p.player == user else p for p in state.round.posted),
    )
    standings = tuple(standing for standing in state.standings if standing.player.id != user)
    guests = {guest: message for guest, message in state.guests.items() if guest != user}
    origin = state.origin.without(user)
    return replace(state, origin=origin, round=round_, standings=standings, guests=guests)


def _too_late(event: on.Event) -> list[do.Effect]:
    match event:
        case on.Acted():
            return [entering.tell(event, messages.OVER if event.key else messages.BETWEEN_ROUNDS)]
        case on.Joined(origin):
            return [replace(do.Show.feedback(origin, say("That match is over.")), chat=origin.user)]
    return []


def _to_guest(state: AnyContest, guest: int, name: str) -> do.Show:
    return do.Show(_slot(state, name), messages.to_a_guest(state), chat=guest)


def _say(state: AnyContest, name: str, message: Message) -> do.Show:
    slot, topic, thread = _slot(state, name), state.origin.topic, state.origin.thread
    return do.Show(slot, message, topic=topic, thread=thread, urgency=do.Urgency.URGENT)


def _tell_everyone(state: AnyContest, name: str, message: Message) -> list[do.Show]:
    """Again would start a game in a guest's own chat, so their copy has no buttons."""
    copy = do.Show(_slot(state, name), replace(message, buttons=()))
    return [_say(state, name, message), *(replace(copy, chat=one) for one in sorted(state.guests))]


def _slot(state: AnyContest, name: str) -> str:
    return f"{state.round_id} {name}"
