"""A race or a match: timed rounds in one chat, or one topic of it. A race is a single round."""

from bot.modes.contest.flow import open_question, step
from bot.modes.contest.state import BUTTON, JOIN_LINK, KIND, Contest, address_of

__all__ = ["BUTTON", "JOIN_LINK", "KIND", "Contest", "address_of", "open_question", "step"]
