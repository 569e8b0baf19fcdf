"""A Sudoku played in the chat, alone or as a group, by typing moves or with buttons."""

from bot.modes.sudoku.flow import open_question, step
from bot.modes.sudoku.state import KIND, Dealt, Game, View

__all__ = ["KIND", "Dealt", "Game", "View", "open_question", "step"]
