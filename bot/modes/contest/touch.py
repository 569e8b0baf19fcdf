"""A round as a touch board sees it: the clock, and how far the others are."""

from typing import Any

from bot.core import names
from bot.core.touch import Json, Sight
from bot.modes.contest import messages
from bot.modes.contest.state import AnyContest, AnyRound


def sight_of(state: AnyContest, round_: AnyRound, user: int) -> Sight[Any, Any]:
    seat = round_.seats.get(user)
    position = seat.position if seat else state.game.rules.start(round_.deal)
    return Sight(round_.deal, position, user, {})


def race_of(state: AnyContest, round_: AnyRound, user: int, now: float) -> Json:
    """Nobody's answer is in it but the player's own."""
    shares = messages.shares(state, round_, now)
    labels, order = names.labels(shares), sorted(shares, key=lambda player: -shares[player])
    others = [player for player in order if player.id != user][: messages.MOST_LISTED]
    own = next((entry for entry in round_.entries if entry.player.id == user), None)
    return {
        "round": state.round_id,
        "title": messages.title(state).plain(),
        "seconds_left": round(max((round_.opened_at or now) + state.seconds - now, 0), 1),
        "others": [{"name": labels[one.id], "progress": round(shares[one], 2)} for one in others],
        "entered": state.game.view.summary(round_.deal, own.verdict).plain() if own else "",
    }
