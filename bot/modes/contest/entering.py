"""Taking one move into a round, and the quietest feedback that will do."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.core import effects as do
from bot.core import events as on
from bot.core.disputes import offer_after
from bot.core.messages import Rows, refusal
from bot.core.rules import Move, Verdict, WrongGuessError
from bot.core.text import Text, say, text_of
from bot.modes.contest.state import AnyContest, AnyRound, Entry, Posted, Seat
from solvers import IllegalError, PuzzleError

_SECONDS_OF_GRACE = 1


class _Taken(NamedTuple):
    round: AnyRound
    note: Text
    reaction: str = "👍"  # Or none, for an answer that must not be cheered.
    buttons: Rows = ()  # For a group.


def is_after_the_bell(state: AnyContest, round_: AnyRound, date: int) -> bool:
    opened = round_.opened_date
    return opened is not None and date > opened + state.seconds + _SECONDS_OF_GRACE


def take(state: AnyContest, round_: AnyRound, event: on.Acted) -> tuple[AnyRound, list[do.Effect]]:
    seconds, player = _seconds_until(round_, event), event.player
    if seconds > state.seconds + _SECONDS_OF_GRACE:
        return round_, [refuse(event, say("That came after the bell."))]
    in_the_open = event.date is not None and not event.origin.private
    seat = round_.seats.get(player.id) or Seat(player, state.game.rules.start(round_.deal))
    looked_up = state.plan.ranked and event.looked_up_at > round_.dealt_at
    seat, move = (
        Seat(player, seat.position, looked_up or seat.helped),
        Move(player.id, event.text, event.key),
    )
    round_, note, reaction, buttons = _take(state, round_, seat, move, int(seconds), in_the_open)
    if event.is_a_guess and event.origin.private and reaction == "👎":
        note = refusal(note, state.game.label(round_.deal))
    if not in_the_open:
        return round_, [(refuse if reaction == "👎" else tell)(event, note)]
    in_words = _reply(event, note, buttons)
    if not reaction:
        return round_, [in_words]
    if reaction in "👎🤔":
        return round_, [do.React(event.origin.message or 0, reaction), in_words]
    return round_, [do.React(event.origin.message or 0, reaction, instead=in_words)]


def take_from_a_board(
    state: AnyContest, round_: AnyRound, seat: Seat[Any], verdict: Verdict | None, seconds: int
) -> AnyRound:
    round_ = _seated(round_, seat)
    if verdict is None or seconds > state.seconds:
        return round_
    return _entered(state, round_, Entry(seat.player, verdict, seconds, seat.helped)).round


def take_last_moves(state: AnyContest, round_: AnyRound, seconds: int) -> AnyRound:
    for seat in round_.seats.values():
        if move := state.game.rules.last_move(seat.position):
            round_ = _take(state, round_, seat, move, seconds, in_the_open=False).round
    return round_


def tell(event: on.Acted, note: Text) -> do.Effect:
    return do.Toast(note) if event.date is None else _reply(event, note)


def refuse(event: on.Acted, note: Text) -> do.Effect:
    return do.Toast(note, is_refusal=True) if event.on_board else tell(event, note)


def _reply(event: on.Acted, note: Text, buttons: Rows = ()) -> do.Show:
    urgency = do.Urgency.NORMAL if event.origin.private else do.Urgency.OPTIONAL
    show = do.Show.feedback(event.origin, note, urgency, buttons)
    return replace(show, chat=event.origin.user) if event.from_private else show


def _seconds_until(round_: AnyRound, event: on.Acted) -> float:
    """A message goes by Telegram's date alone, so it is fair however late it reaches us."""
    if event.date is None:
        return max(event.at - (round_.opened_at or event.at), 0)
    # If we died as the round was posted, its first copy is older than the one that we know of.
    known, replied = round_.opened_date, event.replied_date
    if replied and replied >= round_.dealt_at - _SECONDS_OF_GRACE:  # Else it is no copy at all.
        known = min(replied, known or replied)
    return max(event.date - (known or int(round_.dealt_at)), 0)


def _take(
    state: AnyContest,
    round_: AnyRound,
    seat: Seat[Any],
    move: Move,
    seconds: int,
    in_the_open: bool,
) -> _Taken:
    rules, player = state.game.rules, seat.player
    round_ = _seated(round_, seat)
    try:
        _check_may_play(state, round_, seat)
        if move.text and rules.asks_for_help(move):
            raise IllegalError(say("For help, play on your own board, in private."))
        position, verdict, *_ = rules.apply(round_.deal, seat.position, move)
        if verdict:
            _check_is_no_copy(state, round_, seat, verdict)
    except PuzzleError as error:
        if isinstance(error, WrongGuessError) and state.plan.is_match and rules.is_on_the_buzzer:
            round_ = replace(round_, guessed=round_.guessed | {player.id})
        return _Taken(round_, text_of(error), "👎", offer_after(error))
    helped = seat.helped or rules.hints_taken(position) > 0
    round_ = _seated(round_, replace(seat, position=position))
    if verdict is None:
        return _Taken(round_, state.game.view.remark(round_.deal, position, move))
    if in_the_open and (state.plan.is_match or helped):
        round_ = replace(round_, posted=(*round_.posted, Posted(player.id, verdict)))
    return _entered(state, round_, Entry(player, verdict, min(seconds, state.seconds), helped))


def _seated(round_: AnyRound, seat: Seat[Any]) -> AnyRound:
    return replace(round_, seats=round_.seats | {seat.player.id: seat})


def _entered(state: AnyContest, round_: AnyRound, entry: Entry) -> _Taken:
    def summary(one: Entry) -> Text:
        return state.game.view.summary(round_.deal, one.verdict)

    reaction = "👀" if state.plan.is_match else "🎉" if entry.verdict.is_best else "👍"
    reaction = "" if entry.verdict.may_offend else reaction
    note = say("Entered: {answer}.", answer=summary(entry))
    best = next((one for one in round_.entries if one.player.id == entry.player.id), None)
    if best and (best.verdict.merit >= entry.verdict.merit or entry.helped > best.helped):
        if best.verdict.answer != entry.verdict.answer:
            note = say("{answer}. Your {best} stands.", answer=summary(entry), best=summary(best))
        return _Taken(round_, note, "🤔" if entry.helped else reaction)
    if entry.helped:
        note = say("{answer}, but with my help, so it can't score.", answer=summary(entry))
    entries = (*(other for other in round_.entries if other is not best), entry)
    return _Taken(replace(round_, entries=entries), note, "🤔" if entry.helped else reaction)


def _check_may_play(state: AnyContest, round_: AnyRound, seat: Seat[Any]) -> None:
    if seat.player.anonymous:
        raise IllegalError(say("I can't tell anonymous admins apart. Please answer on the keypad."))
    if state.in_tiebreak and seat.player.id not in [leader.id for leader in state.leaders]:
        raise IllegalError(say("This tie-break is for the leaders alone."))
    if seat.player.id in round_.guessed:
        raise IllegalError(say("You have had your one guess."))


def _check_is_no_copy(
    state: AnyContest, round_: AnyRound, seat: Seat[Any], verdict: Verdict
) -> None:
    copied = (one for one in round_.posted if state.game.rules.copies(verdict, one.verdict))
    if (original := next(copied, None)) and original.player != seat.player.id:
        raise IllegalError(say("Someone has posted that in the open, so it scores only for them."))
