"""Countdown numbers."""

import re
from random import Random

from bot.puzzles.face import Example, Face
from bot.puzzles.numbers import picture, words
from solvers import Budget, numbers
from solvers.numbers import Puzzle, Solution

_TELEVISION_TILES = 6


class Numbers(Face[Puzzle, Solution]):
    name = "numbers"
    summary = "Solve a Countdown numbers round"
    usage = "Send up to 10 tiles and a target, and I'll find the fewest steps."
    examples = (
        Example("Make 843", "100 25 3 2 7 9 target 843"),
        Example("The famous 952", "25 50 75 100 3 6 target 952"),
    )
    levels = numbers.LEVELS

    def parse(self, text: str) -> Puzzle:
        return numbers.parse(text)

    def resemblance(self, text: str) -> float:
        count = len(re.findall(r"\d+", text))
        if count and "target" in text.lower():
            return 0.9
        return 0.5 if count >= max(3, len(re.findall(r"[^\W\d_]{2,}", text)) / 2) else 0

    def may_be_long(self, puzzle: Puzzle) -> bool:
        return len(puzzle.tiles) > _TELEVISION_TILES or max(puzzle.tiles) > 9999

    def prepare(self) -> None:
        numbers.prepare()

    def solve(self, puzzle: Puzzle, budget: Budget) -> Solution:
        return numbers.solve(puzzle, budget)

    def generate(self, level: str | None, rng: Random) -> Puzzle:
        return numbers.generate(level, rng)

    def html(self, answer: Solution) -> str:
        return words.explain(answer)

    def picture(self, answer: Solution) -> bytes:
        return picture.draw(answer)

    def fields(self, answer: Solution) -> dict[str, object]:
        names = ("value", "exact", "proven", "expression", "steps")
        return {name: getattr(answer, name) for name in names}
