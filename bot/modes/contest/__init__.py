"""A race or a match: timed rounds in one chat, or one topic of it. A race is a single round."""

from bot.modes.contest.flow import step
from bot.modes.contest.state import KIND, Contest, address_of, open_game

__all__ = ["KIND", "Contest", "address_of", "open_game", "step"]
