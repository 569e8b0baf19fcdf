"""From round to round: deal, announce, take answers, settle, breathe."""

from msgspec import json
from msgspec.structs import replace

from bot.core import effects as do
from bot.core import events as on
from bot.core import names
from bot.core.preferences import day_at
from bot.core.questions import Deal, Lock, OpenQuestion
from bot.core.values import SCOREBOARD, Address, Job, Message
from bot.modes.contest import entering, messages, scoring
from bot.modes.contest.state import CONUNDRUM, LETTERS, NUMBERS, Contest, Round, Transition
from bot.modes.request import FAILURES

_WARNING, _BELL, _NEXT = _TIMERS = "warning", "bell", "next"
_DEALERS = {
    NUMBERS: ("numbers", "deal"),
    LETTERS: ("letters", "deal"),
    CONUNDRUM: ("letters", "set"),
}

_SECONDS_OF_WARNING = 10
_SECONDS_FOR_ANSWERS_IN_FLIGHT = 0.5  # What is left of a second is for sending the result.
_MOST_IDLE_ROUNDS = 2
_MOST_TIEBREAKS = 3


def open_question(state: Contest) -> OpenQuestion:
    question = state.round.deal.question if state.round else None
    lock = Lock.EVERYWHERE if state.plan.ranked else Lock.THIS_CHAT
    origin = state.origin
    return OpenQuestion(
        question,
        origin.topic,
        state.message,
        lock,
        origin.user,
        state.guests,
        state.since,
        players=state.everyone,
    )


def step(address: Address, state: Contest | None, event: on.Event, now: float) -> Transition:
    if state and state.round and _follows_the_bell(state, state.round, event):
        settled, effects = _settled(state, state.round, now)
        after, more = step(address, settled, event, now)
        return after, [*effects, *more]
    if isinstance(event, on.Started):
        return _started(state, event)
    if state is None:
        return None, _too_late(event)
    match event:
        case on.JobDone(result):
            return _job_done(address, state, json.decode(result, type=Deal | Message), now)
        case on.JobFailed(why):
            return _ended(state, _unless_scored(state, FAILURES[why]))
        case on.TimerFailed(name) if name != _WARNING:  # Or the game would never end.
            return _ended(state, _unless_scored(state, messages.BROKEN))
        case on.Cancelled():
            return _ended(state, _unless_scored(state, messages.CANCELLED))
        case on.Joined(origin, token) if token == state.plan.token:
            guest = replace(state, guests=state.guests | {origin.user: origin.message or 0})
            welcome = _to_guest(state, origin.user, f"joined {origin.message}")
            return guest, [replace(welcome, reply_to=origin.message)]
        case on.ShownTo(user, message) if user in state.guests:
            return replace(state, guests=state.guests | {user: message}), []
        case on.Forgotten(user) if user == address.chat:
            return None, [*map(do.ClearTimer, _TIMERS), do.StopJob()]
        case on.Forgotten(user):
            return _without(state, user), []
        case on.Moved():  # Message ids start again, and the one that was on its way may be lost.
            moved = replace(state, since=0, message=0, origin=state.origin.moved())
            return _opened(moved, int(now), now)
        case on.TimerFired(name) if name == _NEXT:
            return state, [_deal(state)]
        case _ if state.round:
            return _in_round(state, state.round, event, now)
    return state, _too_late(event)


def _follows_the_bell(state: Contest, round_: Round, event: on.Event) -> bool:
    """After downtime, commands come before overdue timers, but must find the round as it ended."""
    date = event.date if isinstance(event, on.Started | on.Cancelled) else None
    return date is not None and entering.is_after_the_bell(state, round_, date)


def _started(state: Contest | None, event: on.Started) -> Transition:
    if state is None:
        fresh = Contest(event.origin, event.plan, event.origin.message or 0)
        return fresh, [_deal(fresh)]
    if event.date is None:
        return state, [do.Toast(messages.BUSY)]
    slot, urgency = f"busy {state.round_id}", do.Urgency.OPTIONAL
    return state, [do.Show.answering(event.origin, Message(messages.BUSY), slot, urgency)]


def _deal(state: Contest) -> do.RunJob:
    puzzle, task = _DEALERS[state.kind]
    job = state.plan.given or Job(puzzle, task=task, order=state.plan.order)
    return do.RunJob(job, state.origin.user)


def _job_done(address: Address, state: Contest, result: Deal | Message, now: float) -> Transition:
    if isinstance(result, Message):  # The scoreboard, or why there is no deal.
        return _ended(state, messages.final(state, result.photo) if state.over else result)
    state = replace(state, round=Round(result.to_keep(), now))
    announcement = _say(state, "round", messages.announcement(address, state, result))
    return state, [replace(announcement, opens_a_round=True)]


def _in_round(state: Contest, round_: Round, event: on.Event, now: float) -> Transition:
    match event:
        case on.Delivered(slot, message, date) if slot == _slot(state, "round"):
            return _opened(replace(state, message=message), date, now)
        case on.Undelivered(slot) if slot == _slot(state, "round"):
            return _ended(state, _unless_scored(state, messages.NOT_STARTED))
        case on.TimerFired(name) if name == _BELL:
            return _settled(state, round_, now)
        case on.TimerFired() if (
            left := round((round_.opened_at or 0) + state.plan.seconds - now)
        ) > 0:
            warning = _say(
                state, "warning", Message(f"{left} seconds left." if left > 1 else "Hurry!")
            )
            return state, [replace(warning, reply_to=state.message or None)]
        case on.Answered():
            round_, feedback = entering.take_message(state, round_, event)
        case on.Tapped(key=key) if key.partition(":")[0] == state.round_id:
            round_, feedback = entering.take_key(state, round_, event, key.partition(":")[2])
        case _:
            return state, _too_late(event)
    if _ends_at_once(state) and any(entry.verdict.right for entry in round_.entries):
        after, effects = _settled(state, round_, now)
        is_redundant = state.origin.private and isinstance(event, on.Answered)
        return after, effects if is_redundant else [*feedback, *effects]
    return replace(state, round=round_), feedback


def _ends_at_once(state: Contest) -> bool:
    """Whether the first right answer ends the round."""
    if state.origin.private or (state.plan.is_match and state.kind == CONUNDRUM):
        return True
    return not (state.plan.is_match or state.plan.finish_all or state.kind == LETTERS)


def _opened(state: Contest, date: int, now: float) -> Transition:
    if state.round is None or state.round.opened_at is not None:
        return state, []
    state = replace(state, round=replace(state.round, opened_at=now, opened_date=date))
    bell = now + state.plan.seconds
    return state, [
        do.SetTimer(_WARNING, bell - min(_SECONDS_OF_WARNING, state.plan.seconds // 2)),
        do.SetTimer(_BELL, bell + _SECONDS_FOR_ANSWERS_IN_FLIGHT),
        *(_to_guest(state, guest, "round") for guest in sorted(state.guests)),
    ]


def _settled(state: Contest, round_: Round, now: float) -> Transition:
    seconds = min(int(now - (round_.opened_at or now)), state.plan.seconds)
    round_ = entering.take_unsubmitted(state, round_, seconds)
    entries = scoring.ranked(round_)
    scores = scoring.scores(state, entries)
    tried = round_.tried or bool(round_.keypads)
    state = replace(state, round=None, standings=scoring.added(state.standings, scores))
    result = messages.result(state, round_.deal, entries, scores)
    effects: list[do.Effect] = [do.ClearTimer(_WARNING), do.ClearTimer(_BELL)]
    if scores and state.plan.ranked:
        effects.append(do.Record(day_at(now, state.plan.zone), scores))
    if not state.plan.is_match:
        return None, [*effects, _say(state, "result", result)]

    after = replace(
        state,
        number=state.number + 1,
        since=state.message + 1,
        idle_rounds=0 if tried else state.idle_rounds + 1,
    )
    following, note, sequel = _what_follows(after, now)
    result = replace(result, html=f"{result.html}\n\n{note}".strip())
    return following, [*effects, *_tell_everyone(state, "result", result), *sequel]


def _what_follows(state: Contest, now: float) -> tuple[Contest | None, str, list[do.Effect]]:
    abandoned = state.idle_rounds >= _MOST_IDLE_ROUNDS
    tied = len(state.leaders) > 1 and state.number < len(state.plan.rounds) + _MOST_TIEBREAKS
    if not abandoned and (tied or not state.in_tiebreak):
        return (
            state,
            messages.what_follows(state),
            [do.SetTimer(_NEXT, now + messages.SECONDS_OF_BREATHER)],
        )
    note = messages.ABANDONED if abandoned else ""
    if not state.standings:
        return None, note, []
    labels = names.labels(standing.player for standing in state.standings)
    rows = [(labels[one.player.id], one.points) for one in state.standings[: messages.MOST_LISTED]]
    job = Job("", json.encode(rows).decode(), SCOREBOARD)
    return replace(state, over=True), note, [do.RunJob(job, state.origin.user)]


def _unless_scored(state: Contest, otherwise: Message) -> Message:
    """A match that is cut short still ends with its scores."""
    return messages.final(state, None) if state.standings else otherwise


def _ended(state: Contest, last_word: Message) -> Transition:
    stopping: list[do.Effect] = [*map(do.ClearTimer, _TIMERS), do.StopJob()]
    return None, [*stopping, *_tell_everyone(state, "end", last_word)]


def _without(state: Contest, user: int) -> Contest:
    """A guess that they have spent stays spent until the round ends."""
    alias = names.alias_of(user, state.plan.token)
    round_ = state.round and replace(
        state.round,
        entries=tuple(entry for entry in state.round.entries if entry.player.id != user),
        keypads={owner: keys for owner, keys in state.round.keypads.items() if owner != user},
        keying={owner: player for owner, player in state.round.keying.items() if owner != user},
        guessed=frozenset(alias if one == user else one for one in state.round.guessed),
        posted=tuple(
            replace(one, player=0) if one.player == user else one for one in state.round.posted
        ),
    )
    standings = tuple(standing for standing in state.standings if standing.player.id != user)
    guests = {guest: message for guest, message in state.guests.items() if guest != user}
    origin = state.origin.without(user)
    return replace(state, origin=origin, round=round_, standings=standings, guests=guests)


def _too_late(event: on.Event) -> list[do.Effect]:
    match event:
        case on.Tapped():
            return [do.Toast(messages.OVER)]
        case on.Answered():
            return [entering.tell(event, messages.BETWEEN_ROUNDS)]
        case on.Joined(origin):
            slot, over = f"joined {origin.message}", Message("That match is over.")
            return [replace(do.Show.answering(origin, over, slot), chat=origin.user)]
    return []


def _to_guest(state: Contest, guest: int, name: str) -> do.Show:
    puzzle = (
        messages.question(state, state.round.deal)
        if state.round
        else "The next round will come here."
    )
    message = Message(f"{puzzle}\n\nType your answers here, where nobody else sees them.")
    return do.Show(_slot(state, name), message, chat=guest)


def _say(state: Contest, name: str, message: Message) -> do.Show:
    slot, topic, thread = _slot(state, name), state.origin.topic, state.origin.thread
    return do.Show(slot, message, topic=topic, thread=thread, urgency=do.Urgency.URGENT)


def _tell_everyone(state: Contest, name: str, message: Message) -> list[do.Show]:
    """Again would start a game in a guest's own chat, so their copy has no buttons."""
    copy = do.Show(_slot(state, name), replace(message, buttons=()))
    return [_say(state, name, message), *(replace(copy, chat=one) for one in sorted(state.guests))]


def _slot(state: Contest, name: str) -> str:
    return f"{state.round_id} {name}"
