"""A sliding puzzle played with buttons in private, alone or on a scramble that a group shares."""

from bot.game.slide import shared
from bot.game.slide.flow import open_question, step
from bot.game.slide.state import KIND, Game, Way

__all__ = ["KIND", "Game", "Way", "open_question", "shared", "step"]
