"""Crosswords: filling and counting, patterns, and a setter's own words."""

from bot.core.puzzles import PuzzleKind
from bot.puzzles.crossword import (
    commands,
    counting,
    files,
    filling,
    lists,
    matching,
    phrases,
    tasks,
    wordlist,
)
from bot.puzzles.crossword.command_line import CrosswordCommandLine
from bot.puzzles.crossword.play import game
from bot.puzzles.crossword.play.phrases import PLAY
from solvers import crossword

PUZZLE = PuzzleKind(
    tasks.NAME,
    commands.COMMANDS,
    (
        *filling.HANDLERS,
        *counting.HANDLERS,
        *matching.HANDLERS,
        *files.HANDLERS,
        *wordlist.HANDLERS,
        *game.HANDLERS,
    ),
    CrosswordCommandLine(),
    games=(game.GAME,),
    follow_up=commands.follow_up,
    to_play=files.to_play,
    prepare=crossword.prepare,
    erase_copies=lists.erase_copies,
    phrases=(PLAY, *phrases.PHRASES),
)
