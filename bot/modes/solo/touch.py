"""A solo game as its touch board sees it."""

from typing import Any

from bot.core import names
from bot.core.touch import Json, Sight
from bot.modes.solo.state import Solo


def sight_of(state: Solo[Any, Any], user: int) -> Sight[Any, Any]:
    others = names.labels(player for player in state.players.values() if player.id != user)
    is_paused = state.since is None and not state.ending
    return Sight(state.deal, state.position, user, others, state.ending, is_paused)


def frame_of(state: Solo[Any, Any], now: float) -> Json:
    """What the page shows around the board."""
    is_daily = bool(state.sharing and state.sharing.day)
    return {
        "finished": bool(state.ending),
        "ending": state.ending,
        "seconds": round(state.seconds(now), 1),
        "paused": state.since is None and not state.ending,
        "can_pause": state.game.view.can_pause,
        "closed": state.is_closed,
        "shared": not state.origin.private,
        "daily": is_daily,
        "again": None if state.sharing else [state.options, state.play.order.level],
    }
