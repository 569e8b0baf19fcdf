"""The registry. Help, the menu, plain-text detection and the command line all come from it."""

from typing import Any

from bot.puzzles.crossword import Crossword
from bot.puzzles.kind import Command, PuzzleKind
from bot.puzzles.letters import Letters
from bot.puzzles.numbers import Numbers
from bot.puzzles.sharing import commands_of
from bot.puzzles.slide import Slide
from bot.puzzles.sudoku import Sudoku

PUZZLES: dict[str, PuzzleKind[Any, Any]] = {}
COMMANDS: dict[str, Command] = {}


def register(kind: PuzzleKind[Any, Any]) -> None:
    PUZZLES[kind.name] = kind
    COMMANDS.update(commands_of(PUZZLES.values()))


register(Numbers())
register(Sudoku())
register(Letters())
register(Slide())
register(Crossword())
