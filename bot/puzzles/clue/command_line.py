"""Clues on the command line."""

from collections.abc import Iterator
from random import Random

from bot.core.command_line import CommandLine, SolveOptions
from bot.core.text import Text
from bot.puzzles.clue import answering
from solvers import Budget, clues
from solvers.clues import Clue

Answer = tuple[Clue, tuple[clues.Answer, ...]]


class ClueCommandLine(CommandLine[Clue, Answer]):
    has_picture = False

    def parse(self, text: str) -> Clue:
        return clues.parse(text)

    def answers(self, puzzle: Clue, budget: Budget, options: SolveOptions) -> Iterator[Answer]:
        yield puzzle, clues.solve(puzzle)

    def generate(self, level: str | None, rng: Random) -> Clue:
        return clues.generate(level, rng)

    def text(self, answer: Answer) -> Text:
        return answering.listing(*answer)

    def picture(self, answer: Answer) -> bytes:
        raise NotImplementedError

    def fields(self, answer: Answer) -> dict[str, object]:
        found = answer[1]
        return {
            "answers": [one.word for one in found],
            "reasons": [str(one.reason) for one in found],
        }
