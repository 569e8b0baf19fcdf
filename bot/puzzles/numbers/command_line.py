"""Numbers on the command line."""

from collections.abc import Iterator
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from bot.core.command_line import CommandLine, SolveOptions
from bot.core.text import Text, paragraphs
from bot.puzzles.numbers import messages, picture
from solvers import Budget, numbers
from solvers.numbers import Puzzle, Solution, Survey
from solvers.numbers.rules import Number


class Answer(NamedTuple):
    solution: Solution
    survey: Survey | None


def census() -> None:
    """count the solvable numbers rounds among all that television could deal"""
    found = numbers.census()
    print(f"{found.tile_sets:,} tile sets, with targets from 100 to 999: {found.games:,} games")
    print(f"{found.solvable_games:,} games can be solved")
    print(f"{found.sets_reaching_every_target:,} tile sets reach every target")


class NumbersCommandLine(CommandLine[Puzzle, Answer]):
    levels = numbers.LEVELS
    flags = MappingProxyType({"all": "list every distinct solution (numbers)"})
    subcommands = MappingProxyType({"census": census})

    def parse(self, text: str) -> Puzzle:
        return numbers.parse(text)

    def answers(self, puzzle: Puzzle, budget: Budget, options: SolveOptions) -> Iterator[Answer]:
        survey = numbers.survey(puzzle, budget) if "all" in options.flags else None
        yield Answer(numbers.solve(puzzle, budget), survey)

    def generate(self, level: str | None, rng: Random) -> Puzzle:
        return numbers.generate(level, rng)

    def text(self, answer: Answer) -> Text:
        listed = messages.listed(answer.survey.solutions, 0) if answer.survey else None
        return paragraphs(messages.explain(*answer), listed)

    def picture(self, answer: Answer) -> bytes:
        return picture.solved(answer.solution)

    def fields(self, answer: Answer) -> dict[str, object]:
        solution, survey = answer
        fields: dict[str, object] = {
            "value": _plain(solution.value),
            "exact": solution.exact,
            "proven": solution.proven,
            "expression": solution.expression,
            "steps": [[_plain(a), sign, _plain(b), _plain(c)] for a, sign, b, c in solution.steps],
        }
        if survey:
            fields["solutions"] = [one.expression for one in survey.solutions]
            fields["complete"] = survey.complete
            fields["difficulty"] = survey.difficulty.level if survey.difficulty else None
        return fields


def _plain(number: Number) -> int | str:
    return number if isinstance(number, int) else str(number)
