"""From round to round: pick, deal, announce, take answers, settle, breathe."""

from msgspec.structs import replace

from bot.core import effects as do
from bot.core import events as on
from bot.core.addresses import Address, Origin
from bot.core.messages import Message
from bot.core.rules import GIVE_UP, Deal, Effort, Order
from bot.core.text import lines, say
from bot.modes import dealing
from bot.modes.contest import boards, ending, entering, messages, picking, rival, teams
from bot.modes.contest.ending import BELL, IDLE, WARNING, Transition
from bot.modes.contest.state import ROUND, AnyContest, AnyRound, Contest, Round

_SECONDS_OF_WARNING = 10
_SECONDS_FOR_ANSWERS_IN_FLIGHT = 0.5  # What is left of a second is for sending the result.


def step(address: Address, state: AnyContest | None, event: on.Event, now: float) -> Transition:
    if state and state.round and isinstance(event, on.Posed) and event.is_an_edit:
        after, more = step(address, replace(state, round=None), event, now)
        return after, [*ending.stopping(state), ending.idling(now), *more]
    if state and state.round and _ends_the_round(state, state.round, event):
        is_overtaken = isinstance(event, on.Posed | on.Cancelled)
        settled, effects = ending.settled(
            address, state, state.round, now, is_overtaken=is_overtaken
        )
        after, more = step(address, settled, event, now)
        return after, [*effects, *more]
    if isinstance(event, on.Started):
        return _busy(address, state, event, now) if state else _started(event, now)
    if state is None:
        return None, _too_late(event)
    match event:
        case on.JobDone() | on.JobFailed():
            return _worked(address, state, dealing.outcome(event), now)
        case on.TimerFailed(name) if name not in (WARNING, boards.TIMER):  # Or it would never end.
            return ending.ended(address, state, messages.BROKEN)
        case on.Cancelled():
            return ending.ended(address, state, messages.CANCELLED)
        case on.Joined(origin, token) if token == state.plan.token:
            return _joined(address, state, origin)
        case on.ShownTo(user, message) if user in state.guests:
            return replace(state, guests=state.guests | {user: message}), []
        case on.Forgotten(user):
            return (
                (None, ending.stopping(state))
                if user == address.chat
                else (ending.without(state, user), [])
            )
        case on.Migrated():  # Message ids start again, and the one on its way may be lost.
            moved = replace(state, since=0, message=0, origin=state.origin.moved())
            return _migrated(address, moved, now)
        case on.WordsAllowed(words) if state.round:
            deal = state.game.rules.allowing(state.round.deal, words)
            return replace(state, round=replace(state.round, deal=deal)), []
        case _ if state.round:
            return _in_round(address, state, state.round, event, now)
    return _between_rounds(address, state, event, now)


def _migrated(address: Address, state: AnyContest, now: float) -> Transition:
    if state.round and state.round.opened_at:
        own = (Origin(user, private=True) for user in boards.with_boards(state))
        return state, [boards.opening(address, state, state.round, origin) for origin in own]
    return (
        (state, [teams.lobby(state)]) if state.in_lobby else _opened(address, state, int(now), now)
    )


def _ends_the_round(state: AnyContest, round_: AnyRound, event: on.Event) -> bool:
    """After downtime, commands come before overdue timers, but must find the round as it ended."""
    date = event.date if isinstance(event, on.Started | on.Cancelled) else None
    is_late = date is not None and entering.is_after_the_bell(state, round_, date)
    return is_late or (state.plan.is_along and isinstance(event, on.Posed | on.Cancelled))


def _started(event: on.Started, now: float) -> Transition:
    origin, plan, player = event.origin, event.plan, event.player
    pickers = (player,) if player and plan.is_match and not player.anonymous else ()
    state: AnyContest = Contest(origin, plan, origin.message or 0, pickers=pickers)
    begun: list[do.Effect] = [do.Tell(event.booking, on.Begun())] if event.booking else []
    if plan.is_along:
        how = Message(lines(messages.ALONG, not origin.private and messages.ALONG_IN_A_GROUP))
        return state, [do.Show.answering(origin, how, state.slot("along")), ending.idling(now)]
    if plan.has_teams:
        state = replace(state, in_lobby=True, pickers=())
        return state, [
            *begun,
            teams.lobby(state),
            do.SetTimer(picking.NEXT, now + teams.SECONDS_IN_THE_LOBBY),
        ]
    after, effects = _first_round(state, now)
    return after, [*begun, *effects]


def _first_round(state: AnyContest, now: float) -> Transition:
    if picking.picker_for(state):
        return picking.begun(state, now, now)
    return state, [do.ClearTimer(picking.NEXT), dealing.deal(state.play, state.origin.user)]


def _busy(address: Address, state: AnyContest, event: on.Started, now: float) -> Transition:
    if event.booking and state.plan.is_along and not state.round:
        (_, ended), (after, begun) = (
            ending.ended(address, state, messages.CANCELLED),
            _started(event, now),
        )
        return after, [*ended, *begun]
    if event.date is None:
        return state, [] if event.booking else [do.Toast(messages.BUSY)]
    slot, urgency = f"busy {state.round_id}", do.Urgency.OPTIONAL
    return state, [do.Show.answering(event.origin, Message(messages.BUSY), slot, urgency)]


def _joined(address: Address, state: AnyContest, origin: Origin) -> Transition:
    state = replace(state, guests=state.guests | {origin.user: origin.message or 0})
    if state.round and state.game.view.has_board:
        return state, [boards.opening(address, state, state.round, origin)]
    welcome = _to_guest(address, state, origin.user, f"joined {origin.message}")
    return state, [replace(welcome, reply_to=origin.message)]


def _between_rounds(address: Address, state: AnyContest, event: on.Event, now: float) -> Transition:
    match event:
        case on.Posed(play):
            state = replace(state, plan=replace(state.plan, rounds=(play,)))
            return state, [dealing.deal(play, state.origin.user)]
        case on.TimerFired(name) if name == IDLE:
            return ending.ended(address, state, messages.IDLE)
        case on.TimerFired(picking.NEXT) if state.in_lobby:
            return _leaving_the_lobby(state, now)
        case on.TimerFired(picking.NEXT):
            state = picking.ended(state)
            return state, [dealing.deal(state.play, state.origin.user)]
        case on.Acted() if event.round == state.round_id and state.in_lobby:
            return _in_the_lobby(state, event, now)
        case on.Acted() if event.round == state.round_id and state.picking:
            return picking.tapped(state, state.picking, event, now)
    return state, _too_late(event)


def _in_the_lobby(state: AnyContest, event: on.Acted, now: float) -> Transition:
    if event.key in teams.SIDES:
        state, side = (
            teams.with_player(state, event.player, int(event.key)),
            teams.NAMES[int(event.key)],
        )
        return state, [do.Toast(say("You are with the {side}.", side=side)), teams.lobby(state)]
    if event.key == teams.START and state.origin.user in (event.player.id, 0):
        return _leaving_the_lobby(state, now)
    return state, [do.Toast(say("Only its starter can begin it early."))]


def _leaving_the_lobby(state: AnyContest, now: float) -> Transition:
    state = replace(state, in_lobby=False)
    after, effects = _first_round(state, now)
    return after, [teams.lobby(state), *effects]


def _worked(address: Address, state: AnyContest, found: object, now: float) -> Transition:
    if state.round:  # It was the computer's job. If that failed, the computer does not answer.
        round_, effects = rival.planned(
            state, state.round, found if isinstance(found, Effort) else Effort()
        )
        round_, owed = boards.owing_progress(state, round_, now)
        return replace(state, round=round_), [*effects, *owed]
    if not isinstance(found, Deal):  # The scoreboard, or why there is no deal.
        why = found if isinstance(found, Message) else dealing.APOLOGY
        return (
            (state, [state.saying(f"refusal {now}", why)])
            if state.plan.is_along
            else ending.ended(address, state, why)
        )
    round_ = Round(found, now, state.game.deal.payload.gist(Order(given=found.spelling)))
    announcement = state.saying(ROUND, messages.announcement(address, state, round_, now))
    state = replace(state, round=replace(round_, deal=found.to_keep()))
    return state, [replace(announcement, opens_a_round=True)]


def _opened(address: Address, state: AnyContest, date: int, now: float) -> Transition:
    if state.round is None or state.round.opened_at is not None:
        return state, []
    round_, bell = replace(state.round, opened_at=now, opened_date=date), now + state.seconds
    own_boards = [Origin(user, private=True) for user in boards.with_boards(state)]
    return replace(state, round=round_), [
        do.SetTimer(WARNING, bell - min(_SECONDS_OF_WARNING, state.seconds // 2)),
        do.SetTimer(BELL, bell + _SECONDS_FOR_ANSWERS_IN_FLIGHT),
        *rival.challenge(state, round_),
        *(boards.opening(address, state, round_, origin) for origin in own_boards),
        *(
            _to_guest(address, state, guest, ROUND)
            for guest in sorted(state.guests)
            if not own_boards
        ),
    ]


def _in_round(
    address: Address, state: AnyContest, round_: AnyRound, event: on.Event, now: float
) -> Transition:
    match event:
        case on.Delivered(slot, message, date) if slot == state.slot(ROUND):
            return _opened(address, replace(state, message=message), date, now)
        case on.Undelivered(slot) if slot == state.slot(ROUND) and round_.opened_at is None:
            return ending.ended(address, state, messages.NOT_STARTED)
        case on.TimerFired(name):
            return _on_a_timer(address, state, round_, name, now)
        case on.Acted(key=key) if key == GIVE_UP and state.origin.private:
            return ending.settled(address, replace(state, idle_rounds=-1), round_, now)
        case on.BoardMoved(board, player, gave_up=True) if (
            state.origin.private and board == boards.board_of(state, player.id)
        ):
            return ending.settled(address, replace(state, idle_rounds=-1), round_, now)
        case on.BoardMoved(board, player) if board == boards.board_of(state, player.id):
            return _answered(address, state, boards.take(state, round_, event), [], now)
        case on.Acted() if event.date is not None or event.round == state.round_id:
            after, feedback = entering.take(state, round_, event)
            # In private, the result says all that a verdict would.
            is_redundant = state.origin.private and event.date and ending.is_decided(state, after)
            effects = [
                *feedback * (not is_redundant),
                *boards.passed_on(state, after, event, round_),
            ]
            return _answered(address, state, after, effects, now)
    return state, _too_late(event)


def _on_a_timer(
    address: Address, state: AnyContest, round_: AnyRound, name: str, now: float
) -> Transition:
    left = round((round_.opened_at or 0) + state.seconds - now)
    if name == BELL:
        return ending.settled(address, state, round_, now)
    if name == rival.TIMER:
        return _answered(address, state, rival.entered(round_), [], now)
    if name == boards.TIMER:
        round_ = replace(round_, is_progress_owed=False)
        after, again = boards.owing_progress(state, round_, now) if round_.rival else (round_, [])
        return replace(state, round=after), [boards.progress(address, state, round_, now), *again]
    if name == WARNING and left > 0:
        warning = Message(say("{n} seconds left.", n=left) if left > 1 else say("Hurry!"))
        return state, [replace(state.saying(WARNING, warning), reply_to=state.message or None)]
    return state, []


def _answered(
    address: Address, state: AnyContest, round_: AnyRound, effects: list[do.Effect], now: float
) -> Transition:
    if ending.is_decided(state, round_):
        after, more = ending.settled(address, state, round_, now)
        return after, [*effects, *more]
    round_, owed = boards.owing_progress(state, round_, now)
    return replace(state, round=round_), [*effects, *owed]


def _too_late(event: on.Event) -> list[do.Effect]:
    match event:
        case on.Acted(on_board=True):
            return [entering.refuse(event, messages.OVER)]
        case on.Acted():
            return [entering.tell(event, messages.OVER if event.key else messages.BETWEEN_ROUNDS)]
        case on.Joined(origin):
            return [replace(do.Show.feedback(origin, say("That game is over.")), chat=origin.user)]
    return []


def _to_guest(address: Address, state: AnyContest, guest: int, name: str) -> do.Show:
    return do.Show(state.slot(name), messages.to_a_guest(address, state), chat=guest)
