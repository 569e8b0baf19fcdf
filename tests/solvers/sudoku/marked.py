"""A part-solved grid whose player has made its next three eliminations, and then one too many."""

from typing import NamedTuple

from solvers import sudoku
from tests.solvers.sudoku.lesson_checker import pencil_marks


class Slip(NamedTuple):
    cell: int
    digit: int
    name: str


PUZZLE = ".4...9..125.3.......9..5...41...7.8.67.....43.8.4...16...2..4.......4.391..8...2."
GRID = ".4...9..12513...9...9..5...41...7.8.67.....4398.4..716...2..4.8.2...41391.48...2."
KNOWN = sudoku.next_steps(sudoku.parse(GRID))[:3]
MARKS = pencil_marks(GRID) - {mark for step in KNOWN for mark in step.remove}
SLIP = Slip(22, 4, "r3c5")
SLIPPED = MARKS - {SLIP[:2]}


def digits_of(marks, cell):
    return "".join(str(digit) for digit in range(1, 10) if (cell, digit) in marks)


def masks_of(marks):
    return {cell: sum(1 << int(d) - 1 for d in digits_of(marks, cell)) for cell, _ in marks}


def written(marks):
    cells = [digits_of(marks, cell) or GRID[cell] for cell in range(81)]
    return "\n".join(" ".join(cells[start : start + 9]) for start in range(0, 81, 9))
