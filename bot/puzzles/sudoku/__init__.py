"""Sudoku."""

import re
from collections.abc import Collection
from random import Random

from bot.game.values import Job
from bot.puzzles.face import Command, Example, Face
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


def _resemblance(text: str) -> float:
    cells = len(re.findall(r"[-—…\d._*?xX·⬜⬛🟦❓]", text))
    has_enough = cells >= 36 or text.count(",") + text.count("\t") >= 36
    return 0.7 if has_enough and cells >= len(re.findall(r"[^\W\d_xX]", text)) / 2 else 0


class Sudoku(Face[Grid, Outcome]):
    name = "sudoku"
    levels = sudoku.LEVELS
    commands = (
        Command(
            "sudoku",
            "Solve a Sudoku",
            "Send nine rows, or all 81 cells in a line, with a dot or 0 for each blank.",
            (Example("Solve a Sudoku", _EXAMPLE),),
            lambda text: Job("sudoku", str(sudoku.parse(text))),
            resemblance=_resemblance,
        ),
    )

    def parse(self, text: str) -> Grid:
        return sudoku.parse(text)

    def prepare(self) -> None:
        sudoku.prepare()

    def solve(self, puzzle: Grid, budget: Budget, flags: Collection[str] = ()) -> Outcome:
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
