"""The life of a solo game: deal, show, take moves, and record the end."""

from functools import partial
from typing import Any, TypeAlias

from msgspec.structs import replace

from bot.core import effects as do
from bot.core import events as on
from bot.core import games
from bot.core.actions import OpenBoard, PressKey
from bot.core.addresses import Address, Player
from bot.core.disputes import offer_after
from bot.core.games import PAUSE, RESUME, Ending, Scene, buttons_for
from bot.core.messages import Message, Rows, refusal, row
from bot.core.preferences import day_at, moment_when_over
from bot.core.results import Result
from bot.core.rules import Deal, Move, Order, Play, Played
from bot.core.text import Text, say, text_of
from bot.modes import dealing
from bot.modes.solo import messages
from bot.modes.solo.state import Solo
from solvers import IllegalError, PuzzleError

_Solo: TypeAlias = Solo[Any, Any]
Transition: TypeAlias = tuple[_Solo | None, list[do.Effect]]

_EXPIRY, _CATCH_UP = "expiry", "catch up"
# After a move on a touch board, and at the least between one edit of the chat's message and the
# next.
_SECONDS_TO_CATCH_UP, _SECONDS_BETWEEN_CATCHING_UP = 3, 30
_DAY = 24 * 3600
_MOST_COPIES = 20


def step(address: Address, state: _Solo | None, event: on.Event, now: float) -> Transition:
    match state, event:
        case None, on.Opened(origin, play, sharing, note) as opened:
            # A shared puzzle may have been at this address before.
            fresh: _Solo = Solo(origin, play, sharing, afresh=sharing is not None, note=note)
            return _dealing(address, replace(fresh, position=opened.position), opened, now)
        case Solo(sharing=on.Sharing()) as shared, on.Opened(
            origin
        ) as opened:  # Its clock runs on.
            again = replace(shared, origin=origin, afresh=True, is_closed=False)
            if opened.sharing and opened.sharing.race:  # Its group may have a new id.
                again = replace(again, sharing=opened.sharing)
            return _dealing(address, again, opened, now)
        case Solo() as begun, on.Opened(origin):
            return begun, [do.Show.feedback(origin, messages.BEGUN)]
        case Solo() as waiting, on.JobDone() | on.JobFailed() as ended:
            return _worked(address, waiting, dealing.outcome(ended), now)
        case Solo(deal=Deal(), ending="") as kept, on.Acted(key=games.CLOSE) as acted:
            return _closed(address, kept, acted, now)
        case Solo(deal=Deal(), ending="") as kept, on.Acted(key=games.REOPEN) as acted:
            return _reopened(address, kept, acted, now)
        case Solo(is_chat_behind=True) as behind, on.Acted(key=games.LEAVE):
            return _caught_up(address, behind, now)
        case _, on.Acted(key=games.LEAVE):
            return state, []
        case Solo(deal=Deal(), ending="", is_closed=False) as playing, on.Acted() as acted:
            return _acted(address, playing, acted, now)
        case _, on.Acted():
            return state, [do.Toast(say("That game is over."), is_refusal=True)]
        case Solo() as kept, _:
            return _looked_after(address, kept, event, now)
    return state, []


def _dealing(address: Address, state: _Solo, opened: on.Opened, now: float) -> Transition:
    if opened.deal:
        return _worked(address, state, opened.deal, now)
    deal = dealing.deal(opened.play, opened.origin.user)
    if state.sharing and state.sharing.day:  # It is ranked across chats, so by no chat's own rules.
        deal = replace(deal, job=replace(deal.job, needs_house_rules=False))
    return state, [deal]


def _looked_after(address: Address, state: _Solo, event: on.Event, now: float) -> Transition:
    match event:
        case on.Delivered(do.ANSWER, message) if not state.message:
            is_unplayed = state.since is not None and state.played_at == state.dealt_at
            return replace(state, message=message, since=now if is_unplayed else state.since), []
        case on.Delivered(do.ANSWER, message) if message != state.message:
            copies = (*state.copies, state.message)[-_MOST_COPIES:]
            return replace(state, message=message, copies=copies), []
        case on.Recorded(standing):
            return _presented(address, replace(state, standing=standing), now)
        case on.BoardMoved(position=position, verdict=verdict):
            moved = replace(state, position=position, played_at=now, afresh=True)
            return _presented(address, _stopped(moved, now, "solved") if verdict else moved, now)
        case on.RoundOver() if state.sharing and not state.ending:
            return _played_on(state), []
        case on.WordsAllowed(words) if state.deal and not state.sharing:
            return replace(state, deal=state.game.rules.allowing(state.deal, words)), []
        case on.Migrated():
            moved = replace(state, message=0, copies=(), origin=state.origin.moved())
            return _presented(address, moved, now) if state.deal else (moved, [])
        case on.Forgotten(user) if user != address.chat:
            return _without(state, user), []
        case on.TimerFired(name) if name == _CATCH_UP:
            return _caught_up(address, replace(state, is_catching_up=True), now)
        case on.TimerFired() if _expires_at(state) > now:
            return state, [do.SetTimer(_EXPIRY, _expires_at(state))]
        case on.TimerFired() | on.Forgotten() | on.Cancelled():
            return None, [do.ClearTimer(_EXPIRY), do.StopJob()]
    return state, []


def _caught_up(address: Address, state: _Solo, now: float) -> Transition:
    if not state.is_chat_behind or state.ending or state.is_closed:
        return replace(state, is_chat_behind=False, is_catching_up=False), []
    return _presented(address, replace(state, caught_up_at=now), now)


def _touched(state: _Solo, player: Player, now: float) -> Transition:
    """A touch board shows its own moves, so the chat hears of them only now and then."""
    job = state.game.touch and state.game.touch.awaited(state.deal, state.position)
    effects: list[do.Effect] = [do.RunJob(job, player.id)] if job else []
    if not state.is_chat_behind:
        due = max(now + _SECONDS_TO_CATCH_UP, state.caught_up_at + _SECONDS_BETWEEN_CATCHING_UP)
        effects.append(do.SetTimer(_CATCH_UP, due, can_wait=True))
    return replace(state, is_chat_behind=True), effects


def _closed(address: Address, state: _Solo, event: on.Acted, now: float) -> Transition:
    """It is kept for a while: a slip must lose nothing, and a ranked clock must not start again."""
    if state.origin.user not in (event.player.id, 0):
        return state, [_tell(event, say("Only the person who started that game can close it."))]
    state = replace(state, is_closed=True, played_at=now)
    undo = PressKey.of(address, games.REOPEN).button(say("Reopen"))
    closed = Message(say("Closed: {game}.", game=state.label), buttons=row(undo))
    show = do.Show.answering(event.origin, closed, f"closed {event.origin.message}")
    return state, [show, do.SetTimer(_EXPIRY, _expires_at(state))]


def _reopened(address: Address, state: _Solo, event: on.Acted, now: float) -> Transition:
    """A question's picture is not kept, so it is dealt again."""
    state = replace(state, is_closed=False, afresh=True, played_at=now)
    if state.game.view.has_board:
        return _presented(address, state, now, owner=event.player.id)
    same = replace(state.play, order=replace(state.play.order, given=state.subject.spelling))
    return state, [dealing.deal(same, event.player.id)]


def _played_on(state: _Solo) -> _Solo:
    """Once its round is over, a board is its player's own, to finish or not."""
    return replace(
        state, sharing=None, play=Play(state.play.game, Order(given=state.subject.spelling))
    )


def _stopped(state: _Solo, at: float, ending: Ending) -> _Solo:
    return replace(state, banked=state.seconds(at), since=None, ending=ending)


def _expires_at(state: _Solo) -> float:
    if state.sharing and state.sharing.day:
        return moment_when_over(state.sharing.day)
    days = 1 if state.is_closed else 30 if state.game.view.has_board else 2
    return state.played_at + days * _DAY


def _without(state: _Solo, user: int) -> _Solo:
    position = state.position and state.game.rules.without(state.position, user)
    players = {id_: player for id_, player in state.players.items() if id_ != user}
    return replace(state, origin=state.origin.without(user), position=position, players=players)


def _worked(address: Address, state: _Solo, found: object, now: float) -> Transition:
    if isinstance(found, Move):
        position = state.game.rules.apply(state.deal, state.position, found).position
        return _presented(address, replace(state, position=position), now)
    if not isinstance(found, Deal):  # A picture, or why there is no game.
        drawn = found if isinstance(found, Message) else dealing.APOLOGY
        if state.deal:
            return _shown(address, state, drawn, now)
        return None, [do.Show.answering(state.origin, drawn), _kept(address, state, drawn)]
    if state.deal is None:
        state = replace(
            state, deal=found.to_keep(), position=state.position or state.game.rules.start(found)
        )
        state = replace(state, dealt_at=now, played_at=now, since=now)
    after, effects = _presented(address, state, now, found.photo)
    return after, [*effects, do.SetTimer(_EXPIRY, _expires_at(state))]


def _acted(address: Address, state: _Solo, event: on.Acted, now: float) -> Transition:
    by_owner = state.origin.user in (event.player.id, 0)
    typed = event.origin.message if event.text and not event.on_board else None
    move = Move(event.player.id, event.text, event.key, message=typed, by_owner=by_owner)
    is_costly, before = state.is_costly(move), state.position
    if is_costly and not (state.was_warned or event.was_warned):
        return replace(state, was_warned=True), [_refuse(event, messages.COSTS_THE_RANK)]
    try:
        state, played = _applied(state, move, event.at)
    except PuzzleError as error:
        why = refusal(text_of(error), state.label if event.is_a_guess else None)
        return state, [_refuse(event, why, () if event.origin.private else offer_after(error))]
    looked_up = state.looked_up or event.looked_up_at > state.ranked_since
    state = replace(
        state, played_at=now, looked_up=looked_up, took_help=state.took_help or is_costly
    )
    after, effects = _moved(address, state, event, move, played, now)
    if race := state.sharing and state.sharing.race:
        helped = state.was_helped or played.gave_up
        reached = before if played.gave_up else played.position  # Not the solution that it shows.
        told = on.BoardMoved(
            address, event.player, reached, event.at, played.verdict, helped, played.gave_up
        )
        effects.append(do.Tell(race, told))
    return after, effects


def _moved(
    address: Address, state: _Solo, event: on.Acted, move: Move, played: Played[Any], now: float
) -> Transition:
    if played.gave_up or (played.verdict and played.verdict.is_best):
        return _ended(address, state, event, played, now)
    view = state.game.view
    if played.verdict:
        summary = view.summary(state.deal, played.verdict)
        return state, [_tell(event, messages.not_the_best(state, summary))]
    if event.on_board:
        moved = _after_a_move(state, event)
        return _touched(moved, event.player, now) if view.has_board else (state, [])
    remark = view.remark(state.deal, state.position, move)
    if not view.has_board:
        return state, [_hint(state, event, remark)]
    state = _after_a_move(state, event)
    if played.is_draft and not state.origin.private:  # A group has few edits to spend.
        return state, [do.Toast(remark)]
    after, effects = _presented(address, state, now, owner=event.player.id)
    is_replied_to = move.message and not state.origin.private
    return after, [
        do.React(move.message or 0, "👍") if is_replied_to else do.Toast(remark),
        *effects,
    ]


def _applied(state: _Solo, move: Move, at: float) -> tuple[_Solo, Played[Any]]:
    """Only Pause touches the clock. Undo takes back moves, but never time."""
    can_pause = state.game.view.can_pause
    if can_pause and move.key == RESUME:
        return replace(state, since=state.since or at), Played(state.position)
    if state.since is None:
        raise IllegalError(say("The game is paused. Tap Resume."))
    if can_pause and move.key == PAUSE:
        return replace(state, banked=state.seconds(at), since=None), Played(state.position)
    played = state.game.rules.apply(state.deal, state.position, move)
    return replace(state, position=played.position), played


def _after_a_move(state: _Solo, event: on.Acted) -> _Solo:
    """A group's board stays put for typed moves, which reply to it."""
    afresh = event.date is not None and (state.origin.private or bool(event.key))
    players = state.players | {event.player.id: event.player}
    return replace(state, players=players, afresh=state.afresh or afresh)


def _tell(event: on.Acted, text: Text, buttons: Rows = ()) -> do.Effect:
    return (
        do.Toast(text)
        if event.date is None
        else do.Show.feedback(event.origin, text, buttons=buttons)
    )


def _refuse(event: on.Acted, text: Text, buttons: Rows = ()) -> do.Effect:
    return do.Toast(text, is_refusal=True) if event.on_board else _tell(event, text, buttons)


def _hint(state: _Solo, event: on.Acted, hint: Text) -> do.Show:
    """In private each is a new message, since an edit far up the chat would go unseen."""
    private = state.origin.private
    show = do.Show.answering(event.origin, Message(messages.hint(state, hint)), "hints")
    return replace(show, afresh=private, keeps_earlier=True)


def _ended(
    address: Address, state: _Solo, event: on.Acted, played: Played[Any], now: float
) -> Transition:
    is_board = state.game.view.has_board
    state = _after_a_move(state, event) if is_board else replace(state, origin=event.origin)
    state = _stopped(state, event.at, "given up" if played.gave_up else "solved")
    if not state.is_ranked or (state.sharing and state.sharing.race):
        return _presented(address, state, now)
    return state, [do.RecordFinish(_result(state, event.player, played, now))]


def _result(state: _Solo, player: Player, played: Played[Any], now: float) -> Result:
    day = state.sharing and state.sharing.day
    return Result(
        player,
        player.id,
        state.play.game,
        "daily" if day else "solo",
        day or day_at(now, "UTC"),
        round(1000 * state.banked),
        won=not played.gave_up,
        moves=played.verdict.moves if played.verdict else 0,
        league=(state.sharing and state.sharing.language) or state.league,
        helped=state.was_helped,
    )


def _presented(
    address: Address, state: _Solo, now: float, photo: bytes | None = None, owner: int = 0
) -> Transition:
    state = replace(state, is_chat_behind=False)
    if job := state.game.view.work(_scene(address, state, now)):
        return state, [do.RunJob(job, owner or state.origin.user)]
    after, effects = _shown(address, state, Message(Text(), photo), now)
    return after, [do.StopJob(), *effects]


def _shown(address: Address, state: _Solo, drawn: Message, now: float) -> Transition:
    view = state.game.view
    message = messages.framed(state, view.show(_scene(address, state, now), drawn))
    if state.game.touch and not state.ending:
        message = replace(message, buttons=messages.board_button(address, state) + message.buttons)
    slot = "end" if state.ending and not view.has_board else do.ANSWER
    keeps_earlier = not (state.origin.private and view.has_board)
    show = do.Show.answering(state.origin, message, slot)
    show = replace(show, afresh=state.afresh or slot != do.ANSWER, keeps_earlier=keeps_earlier)
    if state.ending:
        return None, [show, do.ClearTimer(_EXPIRY), _kept(address, state, message)]
    if state.is_catching_up:
        show = replace(show, urgency=do.Urgency.BULK)
    return replace(state, afresh=False, note=Text(), is_catching_up=False), [show]


def _kept(address: Address, state: _Solo, last: Message) -> do.KeepEnding:
    placings = state.standing.leaderboard.placings if state.standing else ()
    leaders = (one.player.id for one in placings if one.player)
    players = address.chat, state.origin.user, *state.players, *leaders
    return do.KeepEnding(OpenBoard.of(address).data, state, last.text, players)


def _scene(address: Address, state: _Solo, now: float) -> Scene[Any, Any]:
    keys = partial(buttons_for, action=partial(PressKey.of, address))
    clock = state.seconds(now), state.since is None
    return Scene(
        state.deal, state.position, state.origin, state.players, *clock, state.ending, keys
    )
