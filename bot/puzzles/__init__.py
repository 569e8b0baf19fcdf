"""The registry. Help, the menu, plain-text detection and the command line all come from it."""

from typing import Any

from bot.puzzles.crossword import Crossword
from bot.puzzles.face import Command, Face
from bot.puzzles.letters import Letters
from bot.puzzles.numbers import Numbers
from bot.puzzles.sharing import commands_of
from bot.puzzles.slide import Slide
from bot.puzzles.sudoku import Sudoku

FACES: dict[str, Face[Any, Any]] = {}
COMMANDS: dict[str, Command] = {}


def register(face: Face[Any, Any]) -> None:
    FACES[face.name] = face
    COMMANDS.update(commands_of(FACES.values()))


register(Numbers())
register(Sudoku())
register(Letters())
register(Slide())
register(Crossword())
