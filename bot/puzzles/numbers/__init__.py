"""Countdown numbers."""

from bot.core.puzzles import PuzzleKind
from bot.puzzles.numbers import answering, commands, game, phrases, rival, tasks
from bot.puzzles.numbers.command_line import NumbersCommandLine
from solvers import numbers
from solvers.numbers import solver

PUZZLE = PuzzleKind(
    tasks.NAME,
    commands.COMMANDS,
    (
        tasks.SOLVE.done_by(answering.solve),
        tasks.COUNTLE.done_by(answering.countle),
        tasks.ALL.done_by(answering.list_all),
        tasks.HINT.done_by(answering.hint),
        tasks.MAP.done_by(answering.map_targets),
        tasks.CHECK.done_by(answering.check),
        tasks.RIVAL.done_by(rival.play),
        tasks.DEAL.done_by(game.deal),
    ),
    NumbersCommandLine(),
    (game.GAME,),
    commands.follow_up,
    numbers.prepare,
    phrases=phrases.PHRASES,
    interpret=solver.interpret,
)
