"""Countdown numbers."""

from collections.abc import Collection
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from bot.core.values import Job, Message, Order
from bot.puzzles.kind import PuzzleKind
from bot.puzzles.numbers import commands, messages, picture, tasks
from bot.puzzles.views import challenge
from solvers import Budget, numbers
from solvers.numbers import Puzzle, Solution, Survey
from solvers.numbers.rules import Number


class Answer(NamedTuple):
    solution: Solution
    survey: Survey | None


class Numbers(PuzzleKind[Puzzle, Answer]):
    name = "numbers"
    commands = commands.COMMANDS
    levels = numbers.LEVELS
    flags = MappingProxyType({"all": "list every distinct solution (numbers)"})
    tasks = tasks.TASKS
    views = ("all", "hint", "map", "play")

    def parse(self, text: str) -> Puzzle:
        return numbers.parse(text)

    def reread(self, task: str, spelling: str) -> Job:
        if task == "play":
            return commands.deal_for(Order(), spelling)
        if task == "map":
            return commands.read_numbers(f"{spelling.partition('=')[0]} targets")
        return commands.job_for(numbers.parse(spelling), task)

    def challenge(self, job: Job, answer: Message) -> Message | None:
        if job.task != "solve" or (puzzle := self.parse(job.spelling)).fractions:
            return None
        html = f"<b>Can you make {puzzle.target}?</b>\n{messages.posed(puzzle, None)}"
        return challenge(html, job)

    def prepare(self) -> None:
        numbers.prepare()

    def solve(self, puzzle: Puzzle, budget: Budget, flags: Collection[str] = ()) -> Answer:
        survey = numbers.survey(puzzle, budget) if "all" in flags else None
        return Answer(numbers.solve(puzzle, budget), survey)

    def generate(self, level: str | None, rng: Random) -> Puzzle:
        return numbers.generate(level, rng)

    def html(self, answer: Answer) -> str:
        listed = messages.listed(answer.survey.solutions, 0) if answer.survey else ""
        return f"{messages.explain(*answer)}\n\n{listed}".strip()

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
