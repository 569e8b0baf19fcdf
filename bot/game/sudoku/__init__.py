"""A Sudoku played in the chat, alone or as a group, by typing moves or with buttons."""

from bot.game.sudoku.flow import open_question, step
from bot.game.sudoku.state import KIND, Dealt, Game, View

__all__ = ["KIND", "Dealt", "Game", "View", "open_question", "step"]
