"""Letters on the command line."""

from collections.abc import Iterator
from random import Random

from bot.core.command_line import CommandLine, SolveOptions
from bot.core.text import Text
from bot.locales import ENGLISH
from bot.puzzles.letters import messages, picture
from bot.puzzles.letters.finding import fit_to_show
from solvers import Budget, letters
from solvers.letters import Rack
from solvers.words import Entry

Answer = tuple[Rack, tuple[Entry, ...]]


class LettersCommandLine(CommandLine[Rack, Answer]):
    levels = letters.LEVELS
    has_words = True

    def parse(self, text: str) -> Rack:
        return letters.parse(text, self.language)

    def answers(self, puzzle: Rack, budget: Budget, options: SolveOptions) -> Iterator[Answer]:
        yield puzzle, fit_to_show(puzzle)

    def generate(self, level: str | None, rng: Random) -> Rack:
        return letters.generate(level, rng, language=self.language or ENGLISH)

    def text(self, answer: Answer) -> Text:
        return messages.listing(*answer)

    def picture(self, answer: Answer) -> bytes:
        return picture.solved(*answer)

    def fields(self, answer: Answer) -> dict[str, object]:
        return {"words": [entry.word for entry in answer[1]]}
