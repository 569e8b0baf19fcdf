"""Singles, on a grid of any size. They are all that our 4×4 and 6×6 puzzles need.

The ratings are those of the 9×9 tutor, so a level means the same at each size.
"""

from collections.abc import Iterator
from typing import NamedTuple

from solvers.sudoku.rules import Grid, cell_name, units_of
from solvers.sudoku.steps import Mark, Position, Step
from solvers.sudoku.tutor import prose
from solvers.sudoku.tutor.ideas import IDEAS
from solvers.sudoku.tutor.lessons import level_of
from solvers.wording import capitalised, say, sentences

_LAST_DIGIT = say("If every digit but one is ruled out of a cell, it takes that one.")
_FULL_HOUSE, _IN_A_BOX, _IN_A_LINE, _NAKED = 1.0, 1.2, 1.5, 2.3  # Ratings.


class _Single(NamedTuple):
    rating: float
    unit: str
    mark: Mark


def position_of(grid: Grid) -> Position:
    def mask(cell: int) -> int:
        allowed = set(range(1, grid.side + 1)) - grid.seen_from(cell)
        return 0 if grid.cells[cell] else sum(1 << digit - 1 for digit in allowed)

    return Position(grid, tuple(map(mask, range(len(grid.cells)))))


def next_step(progress: Grid) -> Step | None:
    """The easiest single, if there is one."""
    position = position_of(progress)
    single = _easiest(position)
    return _step(position, single) if single else None


def level(puzzle: Grid) -> str | None:
    """None unless singles finish it, which also proves that it has one solution."""
    hardest = 0.0
    while single := _easiest(position_of(puzzle)):
        puzzle, hardest = puzzle.with_digit(*single.mark), max(hardest, single.rating)
    return None if 0 in puzzle.cells or puzzle.clashes() else level_of(hardest)


def is_of_level(puzzle: Grid, wanted: str) -> bool:
    return level(puzzle) == wanted


def _easiest(position: Position) -> _Single | None:
    units = enumerate(units_of(position.grid.side))
    singles = (one for at, unit in units for one in _singles(position, unit, at))
    return min(singles, key=lambda single: single.rating, default=None)


def _singles(position: Position, unit: str, index: int) -> Iterator[_Single]:
    grid = position.grid
    empty = {c: position.candidates(c) for c in units_of(grid.side)[unit] if not grid.cells[c]}
    offered = [digit for digits in empty.values() for digit in digits]
    hidden = _FULL_HOUSE if len(empty) == 1 else _IN_A_BOX if index >= 2 * grid.side else _IN_A_LINE
    for cell, digits in empty.items():
        for digit in digits:
            if len(digits) == 1 or offered.count(digit) == 1:
                rating = hidden if offered.count(digit) == 1 else _NAKED
                yield _Single(rating, unit, Mark(cell, digit))


def _step(position: Position, single: _Single) -> Step:
    (rating, unit, mark), side = single, position.grid.side
    cell, digit = cell_name(mark.cell, side), mark.digit
    if rating == _FULL_HOUSE:
        technique = say("full house")
        reason = say(
            "{cell} is the last empty cell in {unit}, and only {digit} is missing there.",
            cell=cell,
            unit=unit,
            digit=digit,
        )
    elif rating != _NAKED:
        technique = say("hidden single")
        reason = say(
            "{unit} needs a {digit}, and its other empty cells each see one.",
            unit=unit,
            digit=digit,
        )
        reason = capitalised(reason)
    else:
        technique = say("naked single")
        reason = say(
            "The row, column and box of {cell} already hold every digit but {digit}.",
            cell=cell,
            digit=digit,
        )
    text, nudge = sentences(reason, prose.placing(mark, side)), prose.look_at(unit)
    idea = _LAST_DIGIT if rating == _NAKED else IDEAS[technique]
    return Step(
        technique, rating, text, nudge, idea, position, (mark,), units=(unit,), nudged=(unit,)
    )
