"""An example of each technique, from a puzzle in which it was the easiest step to take.

`scripts/find_technique_examples.py` writes the table. A line has a technique, the puzzle with a
`+` before each digit placed so far, and the candidates that earlier steps removed.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from solvers.sudoku.attempts import Attempt, parse_attempt
from solvers.sudoku.moves import parse_moves
from solvers.sudoku.rules import CELLS, Grid, cell_name
from solvers.sudoku.steps import Mark, Step
from solvers.sudoku.tutor.board import Board, position_of
from solvers.sudoku.tutor.lessons import step_by

TABLE = Path(__file__).with_name("examples.tsv")


class Example(NamedTuple):
    puzzle: Grid
    step: Step

    def __str__(self) -> str:
        removed = " ".join(f"{cell_name(cell)}={digit}" for cell, digit in self.removed)
        attempt = Attempt(self.puzzle, self.step.before.grid)
        return f"{self.step.technique}\t{attempt}\t{removed}".rstrip()

    @property
    def removed(self) -> list[Mark]:
        left, plain = self.step.before, position_of(self.step.before.grid)
        marks = (Mark(cell, digit) for cell in range(CELLS) for digit in plain.candidates(cell))
        return [mark for mark in marks if mark.digit not in left.candidates(mark.cell)]


def example_of(technique: str) -> Example | None:
    if technique not in _table():
        return None
    spelling, _, removed = _table()[technique].partition("\t")
    attempt = parse_attempt(spelling)
    board = Board(position_of(attempt.progress)).after((), parse_moves(removed) if removed else ())
    step = step_by(technique, board)
    return Example(attempt.puzzle, step) if step else None


@cache
def _table() -> dict[str, str]:
    return dict(line.split("\t", 1) for line in TABLE.read_text("utf-8").splitlines())
