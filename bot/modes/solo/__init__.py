"""One board or question with no bell, for a person or for a whole chat.

A daily puzzle is played here too, by each person on their own.
"""

from bot.modes.solo.flow import step
from bot.modes.solo.state import KIND, Solo, address_of, open_game

__all__ = ["KIND", "Solo", "address_of", "open_game", "step"]
