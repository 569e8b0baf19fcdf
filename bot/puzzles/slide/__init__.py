"""Sliding puzzles."""

from bot.core.puzzles import PuzzleKind
from bot.puzzles.slide import commands, game, phrases, rival, solving, tasks
from bot.puzzles.slide.command_line import SlideCommandLine
from solvers import sliding

PUZZLE = PuzzleKind(
    tasks.NAME,
    commands.COMMANDS,
    (
        tasks.SOLVE.done_by(solving.solve),
        tasks.HINT.done_by(solving.hint),
        tasks.SLIP.done_by(solving.slip),
        tasks.LONGER.done_by(solving.search_longer),
        tasks.MOVES.done_by(solving.page),
        tasks.STEPS.done_by(solving.steps),
        tasks.LISTING.done_by(solving.listing),
        tasks.RIVAL.done_by(rival.play),
        tasks.DEAL.done_by(game.deal),
        tasks.WAY.done_by(game.find_way),
    ),
    SlideCommandLine(),
    (game.GAME,),
    commands.follow_up,
    lambda: sliding.prepare(tables=False),
    lambda large: sliding.prepare(large=large),
    phrases=phrases.PHRASES,
    to_play=lambda subject: subject.spelling,
)
