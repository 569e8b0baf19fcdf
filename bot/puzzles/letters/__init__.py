"""Countdown letters, conundrums, anagrams and the dictionary."""

from bot.core.puzzles import PuzzleKind
from bot.puzzles.letters import answering, commands, games, phrases, rival, tasks
from bot.puzzles.letters.command_line import LettersCommandLine
from solvers import letters

PUZZLE = PuzzleKind(
    tasks.NAME,
    commands.COMMANDS,
    (
        tasks.SOLVE.done_by(answering.solve),
        tasks.ALL.done_by(answering.list_all),
        tasks.CONUNDRUM.done_by(answering.conundrum),
        tasks.ANAGRAM.done_by(answering.anagram),
        tasks.WORD.done_by(answering.rule_on),
        tasks.CHECK.done_by(answering.check),
        tasks.RIVAL.done_by(rival.play),
        tasks.BUZZ.done_by(rival.buzz),
        tasks.DEAL.done_by(games.deal),
        tasks.SET.done_by(games.set_conundrum),
    ),
    LettersCommandLine(),
    (games.LETTERS, games.CONUNDRUM),
    commands.follow_up,
    letters.prepare,
    phrases=phrases.PHRASES,
)
