"""In a match, the player whose turn it is picks the tiles. If they are slow, the bot does."""

from functools import partial

from msgspec.structs import replace

from bot.core import effects as do
from bot.core import events as on
from bot.core import names
from bot.core.actions import PressRoundKey
from bot.core.games import Picker, buttons_for
from bot.core.messages import Message
from bot.core.text import Text, joined, lines, say, text_of
from bot.modes.contest.state import AnyContest, Picking
from solvers import PuzzleError

NEXT = "next"  # The timer for the next round.
SECONDS_TO_PICK = 10
_SECONDS_FOR_EACH_TAP = 5


def picker_for(state: AnyContest) -> Picker | None:
    is_open = state.plan.is_match and not state.play.order.options and state.pickers
    return state.game.picker if is_open else None


def begun(state: AnyContest, opens_at: float, now: float) -> tuple[AnyContest, list[do.Effect]]:
    """The rounds that have tiles to pick go to each player in turn."""
    if not (picker := picker_for(state)):
        return state, [do.SetTimer(NEXT, opens_at)]
    picking = Picking(state.pickers[state.number % len(state.pickers)], opens_at)
    return replace(state, picking=picking), [
        _showing(state, picker, picking),
        do.SetTimer(NEXT, now + SECONDS_TO_PICK),
    ]


def tapped(
    state: AnyContest, picking: Picking, event: on.Acted, now: float
) -> tuple[AnyContest, list[do.Effect]]:
    picker = state.game.picker
    if event.player.id != picking.player.id:
        return state, [do.Toast(say("It is {name}'s turn to pick.", name=_name(picking)))]
    if picker is None or event.key not in picker.keys or len(picking.picks) == picker.taps:
        return state, [do.Toast(say("The tiles have been picked."))]
    try:
        picker.options(picking.picks + event.key)
    except PuzzleError as error:
        return state, [do.Toast(text_of(error))]
    picking = replace(picking, picks=picking.picks + event.key)
    is_done = len(picking.picks) == picker.taps
    due = (
        max(now, picking.opens_at)
        if is_done
        else max(now + _SECONDS_FOR_EACH_TAP, picking.opens_at)
    )
    # A group has too few edits for one a tap.
    shown = [_showing(state, picker, picking)] * (is_done or state.origin.private)
    return replace(state, picking=picking), [
        do.Toast(_so_far(picker, picking)),
        *shown,
        do.SetTimer(NEXT, due),
    ]


def ended(state: AnyContest) -> AnyContest:
    """With the picks, however many there are, in the plan."""
    picks, picker = state.picking.picks if state.picking else "", state.game.picker
    if picks and picker:
        play = replace(state.play, order=replace(state.play.order, options=picker.options(picks)))
        rounds = (*state.plan.rounds[: state.number], play, *state.plan.rounds[state.number + 1 :])
        state = replace(state, plan=replace(state.plan, rounds=rounds))
    return replace(state, picking=None)


def _showing(state: AnyContest, picker: Picker, picking: Picking) -> do.Show:
    asking = say(
        "<b>{name}, your pick.</b> {question}", name=_name(picking), question=picker.question
    )
    keys = [[(label, key) for key, label in picker.keys.items()]] * (
        len(picking.picks) < picker.taps
    )
    note = (
        _so_far(picker, picking)
        if picking.picks
        else say("In {n} s, I will pick for you.", n=SECONDS_TO_PICK)
    )
    buttons = buttons_for(keys, partial(PressRoundKey, state.round_id))
    return state.saying("pick", Message(lines(asking, note), buttons=buttons), do.Urgency.NORMAL)


def _so_far(picker: Picker, picking: Picking) -> Text:
    picked, left = (
        joined(", ", (picker.keys[key] for key in picking.picks)),
        picker.taps - len(picking.picks),
    )
    return (
        say("{picked}. {n} to go.", picked=picked, n=left)
        if left
        else say("Picked: {picked}.", picked=picked)
    )


def _name(picking: Picking) -> str:
    return names.shown([picking.player])[picking.player.id]
