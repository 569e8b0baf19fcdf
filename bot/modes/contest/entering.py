"""Taking one answer into a round, and the quietest feedback that will do."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.core import effects as do
from bot.core import events as on
from bot.core.names import alias_of
from bot.core.questions import Verdict, WrongWordError
from bot.core.values import Message, Player
from bot.modes.contest import keypad
from bot.modes.contest.state import CONUNDRUM, Contest, Entry, Posted, Round
from solvers import PuzzleError

_SECONDS_OF_GRACE = 1
_LONGEST_WORKING_KEPT = 70


class Taken(NamedTuple):
    round: Round
    verdict: Verdict | None  # None if the answer was refused.
    note: str


def is_after_the_bell(state: Contest, round_: Round, date: int) -> bool:
    opened = round_.opened_date
    return opened is not None and date > opened + state.plan.seconds + _SECONDS_OF_GRACE


def take_message(
    state: Contest, round_: Round, event: on.Answered
) -> tuple[Round, list[do.Effect]]:
    """Judged by Telegram's date alone, so it is fair however late it reaches us."""
    seconds = max(event.date - _seen_at(round_, event), 0)
    if seconds > state.plan.seconds + _SECONDS_OF_GRACE:
        return round_, [tell(event, "That came after the bell.")]
    in_the_open = not event.origin.private
    round_, verdict, note = _take(state, round_, event.player, event.text, seconds, in_the_open)
    if not in_the_open:
        return round_, [tell(event, note)]
    if verdict is None:
        return round_, [do.React(event.origin.message or 0, "👎"), tell(event, note)]
    emoji = "👀" if state.plan.is_match else "🎉" if verdict.right else "👍"
    return round_, [do.React(event.origin.message or 0, emoji, instead=tell(event, note))]


def _seen_at(round_: Round, event: on.Answered) -> int:
    """If we died as the round was posted, its first copy is older than the one that we know of."""
    known, replied = round_.opened_date, event.replied_date
    if replied and replied >= round_.dealt_at - _SECONDS_OF_GRACE:  # Else it is no copy at all.
        return min(replied, known or replied)
    return known or int(round_.dealt_at)


def take_key(
    state: Contest, round_: Round, event: on.Tapped, key: str
) -> tuple[Round, list[do.Effect]]:
    seconds = 0 if round_.opened_at is None else max(event.at - round_.opened_at, 0)
    if seconds > state.plan.seconds + _SECONDS_OF_GRACE:
        return round_, [do.Toast("That came after the bell.")]
    question, keys = round_.deal.question, round_.keypads.get(event.player.id, ())
    if key == keypad.SUBMIT and keys:
        text = keypad.text_of(question, keys)
        round_, verdict, note = _take(state, round_, event.player, text, int(seconds), False)
        keys = () if verdict else keys
    elif key == keypad.SUBMIT and (best := _entry_of(round_, event.player)):
        note = f"Entered: {best.verdict.summary}."
    else:
        keys, note = keypad.pressed(question, keys, key)
    keypads = round_.keypads | {event.player.id: keys}
    keying = round_.keying | {event.player.id: event.player}
    return replace(round_, keypads=keypads, keying=keying), [do.Toast(note)]


def take_unsubmitted(state: Contest, round_: Round, seconds: int) -> Round:
    """What stands on a keypad as the round ends counts, if it is a whole answer."""
    for player in round_.keying.values():
        if len(keys := round_.keypads[player.id]) > 1:
            text = keypad.text_of(round_.deal.question, keys)
            round_ = _take(state, round_, player, text, seconds, False).round
    return round_


def _entry_of(round_: Round, player: Player) -> Entry | None:
    return next((entry for entry in round_.entries if entry.player.id == player.id), None)


def tell(event: on.Answered, note: str) -> do.Show:
    origin = event.origin
    urgency = do.Urgency.NORMAL if origin.private else do.Urgency.OPTIONAL
    show = do.Show.feedback(origin, Message.plain(note), urgency)
    return replace(show, chat=origin.user) if event.from_private else show


def _take(
    state: Contest, round_: Round, player: Player, text: str, seconds: int, in_the_open: bool
) -> Taken:
    round_ = replace(round_, tried=True)
    if refusal := _barred(state, round_, player):
        return Taken(round_, None, refusal)
    try:
        verdict = round_.deal.question.judge(text)
    except PuzzleError as error:
        if isinstance(error, WrongWordError) and state.plan.is_match and state.kind == CONUNDRUM:
            round_ = replace(round_, guessed=round_.guessed | {player.id})
        return Taken(round_, None, str(error))

    original = next((one for one in round_.posted if verdict.copies(one.verdict)), None)
    if original and original.player != player.id:
        return Taken(
            round_, None, "Someone has posted that in the open, so it scores only for them."
        )
    if state.plan.is_match and in_the_open and not original:
        round_ = replace(round_, posted=(*round_.posted, Posted(player.id, verdict)))
    best = _entry_of(round_, player)
    if best and best.verdict.merit >= verdict.merit:
        return Taken(round_, verdict, f"{verdict.summary}. Your {best.verdict.summary} stands.")
    working = " ".join(round_.deal.question.working_in(text).replace("\n", "; ").split())
    if len(working) > _LONGEST_WORKING_KEPT:
        working = f"{working[:_LONGEST_WORKING_KEPT]}…"
    entry = Entry(player, verdict, working, min(seconds, state.plan.seconds))
    entries = (*(other for other in round_.entries if other is not best), entry)
    return Taken(replace(round_, entries=entries), verdict, f"Entered: {verdict.summary}.")


def _barred(state: Contest, round_: Round, player: Player) -> str | None:
    if player.anonymous:
        return "I can't tell anonymous admins apart. Please answer on the keypad."
    if state.in_tiebreak and player.id not in [leader.id for leader in state.leaders]:
        return "This tie-break is for the leaders alone."
    has_guessed = {player.id, alias_of(player.id, state.plan.token)} & round_.guessed
    return "You have had your one guess." if has_guessed else None
