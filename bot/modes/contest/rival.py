"""The computer as a player. A worker settles at the start what it will find, and when."""

from msgspec.structs import replace

from bot.core import effects as do
from bot.core.addresses import Player
from bot.core.rules import STRENGTHS, Challenge, Effort
from bot.modes.contest.state import AnyContest, AnyRound, Entry

TIMER = "rival"
COMPUTERS = tuple(Player(-n, name) for n, name in enumerate(STRENGTHS, 1))  # See `names`.


def challenge(state: AnyContest, round_: AnyRound) -> list[do.Effect]:
    strength, task = state.plan.rival, state.game.rival
    if (
        strength is None
        or task is None
        or (state.in_tiebreak and COMPUTERS[strength] not in state.leaders)
    ):
        return []
    return [do.RunJob(task.job(Challenge(round_.deal.spelling, strength)), state.origin.user)]


def planned(
    state: AnyContest, round_: AnyRound, effort: Effort
) -> tuple[AnyRound, list[do.Effect]]:
    if effort.verdict is None or effort.seconds > state.seconds or round_.opened_at is None:
        return round_, []
    entry = Entry(COMPUTERS[state.plan.rival or 0], effort.verdict, int(effort.seconds))
    return replace(round_, rival=entry), [do.SetTimer(TIMER, round_.opened_at + effort.seconds)]


def entered(round_: AnyRound) -> AnyRound:
    return (
        replace(round_, entries=(*round_.entries, round_.rival), rival=None)
        if round_.rival
        else round_
    )
