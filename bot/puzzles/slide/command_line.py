"""Sliding puzzles on the command line."""

from collections.abc import Iterator
from random import Random

from bot.core.command_line import CommandLine, SolveOptions
from bot.core.text import Text
from bot.puzzles.slide import messages, solving
from solvers import Budget, sliding
from solvers.sliding import Board, Solution


class SlideCommandLine(CommandLine[Board, Solution]):
    levels = sliding.LEVELS

    def parse(self, text: str) -> Board:
        return sliding.parse(text)

    def answers(self, puzzle: Board, budget: Budget, options: SolveOptions) -> Iterator[Solution]:
        yield sliding.solve(puzzle, budget)

    def generate(self, level: str | None, rng: Random) -> Board:
        return sliding.generate(level, rng)

    def text(self, answer: Solution) -> Text:
        return messages.explain(answer)

    def picture(self, answer: Solution) -> bytes:
        return solving.still(answer)

    def fields(self, answer: Solution) -> dict[str, object]:
        fields = {"solvable": answer.solvable, "moves": answer.moves, "optimal": answer.optimal}
        if answer.obstacle:
            return {**fields, "reason": answer.obstacle.reason, "swap": answer.obstacle.swap}
        return {**fields, "lower_bound": answer.lower_bound}
