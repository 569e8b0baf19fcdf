"""The registry. Help, plain-text detection, every mode and the command line all come from it."""

from bot.core.games import Game
from bot.core.puzzles import Command, PuzzleKind
from bot.core.text import Text
from bot.puzzles import clue, crossword, letters, numbers, slide, sudoku
from bot.puzzles.common.sharing import commands_of

PUZZLES: dict[str, PuzzleKind] = {}
COMMANDS: dict[str, Command] = {}
GAMES: dict[str, Game] = {}

USUAL_GAME, TIEBREAK = "numbers", "conundrum"
MATCHES = {"short": "LNLNC", "full": "LLNLLNLLNLLLLNC"}  # In each game's own letter.


def games_called() -> tuple[Text, ...]:
    return tuple(game.called for game in GAMES.values())


def register(puzzle: PuzzleKind) -> None:
    PUZZLES[puzzle.name] = puzzle
    COMMANDS.update(commands_of(PUZZLES.values()))
    GAMES.update({game.name: game for game in puzzle.games})


register(numbers.PUZZLE)
register(sudoku.PUZZLE)
register(letters.PUZZLE)
register(slide.PUZZLE)
register(crossword.PUZZLE)
register(clue.PUZZLE)
