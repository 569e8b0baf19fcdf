"""Sudoku."""

from bot.core.puzzles import PuzzleKind
from bot.puzzles.sudoku import (
    booklet,
    cages,
    checking,
    commands,
    files,
    following,
    game,
    moving,
    phrases,
    rival,
    solving,
    tasks,
    teaching,
    techniques,
    touch,
)
from bot.puzzles.sudoku.command_line import SudokuCommandLine
from solvers import sudoku

PUZZLE = PuzzleKind(
    tasks.NAME,
    commands.COMMANDS,
    (
        tasks.SOLVE.done_by(solving.solve),
        tasks.CHECK.done_by(checking.check),
        tasks.HINT.done_by(teaching.hint),
        tasks.MARKS.done_by(teaching.marks),
        tasks.STEPS.done_by(teaching.steps),
        tasks.ONWARD.done_by(teaching.onward),
        tasks.MOVE.done_by(moving.move),
        tasks.TECHNIQUE.done_by(techniques.show),
        cages.TASK.done_by(cages.answer),
        tasks.FILE.done_by(files.open_file),
        tasks.PRINT.done_by(booklet.printed),
        tasks.RIVAL.done_by(rival.play),
        tasks.DEAL.done_by(game.deal),
        tasks.BOARD.done_by(game.draw),
        touch.STEP.done_by(touch.find_step),
    ),
    SudokuCommandLine(),
    (game.GAME,),
    following.follow_up,
    sudoku.prepare,
    phrases=phrases.PHRASES,
    to_play=following.to_play,
)
