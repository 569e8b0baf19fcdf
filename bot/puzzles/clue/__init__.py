"""Crossword clues, and synonyms."""

from bot.core.puzzles import PuzzleKind
from bot.puzzles.clue import answering, commands, phrases, tasks
from bot.puzzles.clue.command_line import ClueCommandLine
from solvers import clues

PUZZLE = PuzzleKind(
    tasks.NAME,
    commands.COMMANDS,
    (tasks.SOLVE.done_by(answering.solve),),
    ClueCommandLine(),
    follow_up=commands.follow_up,
    build_tables=lambda _: clues.prepare(),
    phrases=phrases.PHRASES,
    is_rehearsed=False,
)
