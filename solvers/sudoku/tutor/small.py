"""Singles, on a grid of any size. They are all that our 4×4 and 6×6 puzzles need.

The ratings are those of the 9×9 tutor, so a level means the same at each size.
"""

from collections.abc import Iterator
from dataclasses import replace

from solvers.sudoku.rules import Grid, cell_name, units_of
from solvers.sudoku.steps import Mark, Position, Step
from solvers.sudoku.tutor.ideas import IDEAS
from solvers.sudoku.tutor.lessons import level_of

_LAST_DIGIT = "If every digit but one is ruled out of a cell, it takes that one."


def position_of(grid: Grid) -> Position:
    def mask(cell: int) -> int:
        allowed = set(range(1, grid.side + 1)) - grid.seen_from(cell)
        return 0 if grid.cells[cell] else sum(1 << digit - 1 for digit in allowed)

    return Position(grid, tuple(map(mask, range(len(grid.cells)))))


def next_step(progress: Grid) -> Step | None:
    """The easiest single, if there is one."""
    position = position_of(progress)
    steps = (step for unit in units_of(progress.side) for step in _singles(position, unit))
    return min(steps, key=lambda step: step.rating, default=None)


def level(puzzle: Grid) -> str | None:
    """None unless singles finish it, which also proves that it has one solution."""
    hardest = 0.0
    while step := next_step(puzzle):
        puzzle, hardest = puzzle.with_digit(*step.place[0]), max(hardest, step.rating)
    return None if 0 in puzzle.cells or puzzle.clashes() else level_of(hardest)


def is_of_level(puzzle: Grid, wanted: str) -> bool:
    return level(puzzle) == wanted


def _singles(position: Position, unit: str) -> Iterator[Step]:
    grid = position.grid
    empty = {c: position.candidates(c) for c in units_of(grid.side)[unit] if not grid.cells[c]}
    offered = [digit for digits in empty.values() for digit in digits]
    for cell, digits in empty.items():
        for digit in digits:
            if len(digits) == 1 or offered.count(digit) == 1:
                is_hidden = offered.count(digit) == 1
                yield _step(position, unit, Mark(cell, digit), len(empty) == 1, is_hidden)


def _step(position: Position, unit: str, mark: Mark, is_last: bool, is_hidden: bool) -> Step:
    name, digit = cell_name(mark.cell, position.grid.side), mark.digit
    if is_last:
        technique, rating = "full house", 1.0
        reason = f"{name} is the last empty cell in {unit}, and only {digit} is missing there."
    elif is_hidden:
        technique, rating = "hidden single", 1.2 if unit.startswith("box") else 1.5
        reason = f"{unit.capitalize()} needs a {digit}, and its other empty cells each see one."
    else:
        technique, rating = "naked single", 2.3
        reason = f"The row, column and box of {name} already hold every digit but {digit}."
    idea = IDEAS[technique] if is_hidden else _LAST_DIGIT
    step = Step(technique, rating, f"{reason} So {name} is {digit}.", "", idea, position, (mark,))
    return replace(step, nudge=f"Look at {unit}.", units=(unit,), nudged=(unit,))
