"""Sudoku."""

import re
from random import Random

from bot.puzzles.face import Example, Face
from bot.puzzles.sudoku import picture, words
from solvers import Budget, sudoku
from solvers.sudoku import Grid, Outcome

_EXAMPLE = """\
52...789.
......5..
.93.451..
.7..1.4.5
.........
1.9.7..8.
..492.65.
..6......
.821...49"""


class Sudoku(Face[Grid, Outcome]):
    name = "sudoku"
    summary = "Solve a Sudoku"
    usage = "Send nine rows, or all 81 cells in a line, with a dot or 0 for each blank."
    examples = (Example("Solve a Sudoku", _EXAMPLE),)
    levels = sudoku.LEVELS

    def parse(self, text: str) -> Grid:
        return sudoku.parse(text)

    def resemblance(self, text: str) -> float:
        cells = len(re.findall(r"[-—…\d._*?xX·⬜]", text))
        has_enough = cells >= 36 or text.count(",") + text.count("\t") >= 36
        return 0.7 if has_enough and cells >= len(re.findall(r"[^\W\d_xX]", text)) / 2 else 0

    def prepare(self) -> None:
        sudoku.prepare()

    def solve(self, puzzle: Grid, budget: Budget) -> Outcome:
        return sudoku.solve(puzzle, budget)

    def generate(self, level: str | None, rng: Random) -> Grid:
        return sudoku.generate(level, rng)

    def html(self, answer: Outcome) -> str:
        return words.explain(answer)

    def picture(self, answer: Outcome) -> bytes:
        return picture.draw(answer)

    def fields(self, answer: Outcome) -> dict[str, object]:
        first = str(answer.solutions[0]) if answer.solutions else None
        return {"solutions": len(answer.solutions), "solution": first}
