"""The registry. Help, the menu, plain-text detection and the command line all come from it."""

from typing import Any

from bot.puzzles.crossword import Crossword
from bot.puzzles.face import Command, Face
from bot.puzzles.letters import Letters
from bot.puzzles.numbers import Numbers
from bot.puzzles.sharing import commands_of
from bot.puzzles.slide import Slide
from bot.puzzles.sudoku import Sudoku

FACES: dict[str, Face[Any, Any]] = {
    face.name: face for face in (Numbers(), Sudoku(), Letters(), Slide(), Crossword())
}
COMMANDS: dict[str, Command] = commands_of(FACES.values())
