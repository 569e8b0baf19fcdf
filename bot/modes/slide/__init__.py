"""A sliding puzzle played with buttons in private, alone or on a scramble that a group shares."""

from bot.modes.slide import shared
from bot.modes.slide.flow import open_question, step
from bot.modes.slide.state import KIND, Game, Way

__all__ = ["KIND", "Game", "Way", "open_question", "shared", "step"]
