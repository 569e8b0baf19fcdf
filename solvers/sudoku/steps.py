"""What the tutor hands back, as frozen values: steps, each with all that a picture of it needs."""

from dataclasses import dataclass
from typing import NamedTuple

from solvers.sudoku.rules import Grid
from solvers.wording import say

# Translators: The name of a Sudoku step that is a guess.
TRIAL: str = say("trial")


class Mark(NamedTuple):
    """A digit in a cell: a pencil mark, or a placement."""

    cell: int
    digit: int


class Link(NamedTuple):
    """Strong: if `start` is false, `end` is true. Weak: if `start` is true, `end` is false.

    An end with several marks is a group, which is true when any of them is.
    """

    start: tuple[Mark, ...]
    end: tuple[Mark, ...]
    strong: bool


@dataclass(frozen=True, slots=True)
class Position:
    """A grid part-way. Bit `digit - 1` of a cell's mask is a pencil mark; a full cell has 0."""

    grid: Grid
    masks: tuple[int, ...]

    def candidates(self, cell: int) -> tuple[int, ...]:
        return tuple(digit for digit in range(1, 10) if self.masks[cell] >> digit - 1 & 1)


@dataclass(frozen=True, slots=True)
class Step:
    """One deduction from the position `before`. All its words are plain text."""

    technique: str
    rating: float
    text: str  # The whole reasoning, and the move.
    nudge: str  # Where to look, without the technique or the move.
    idea: str  # How the technique works, without this move.
    before: Position
    place: tuple[Mark, ...] = ()
    remove: tuple[Mark, ...] = ()
    units: tuple[str, ...] = ()  # Those that the reasoning is about.
    cells: tuple[int, ...] = ()  # Full cells that it leans on.
    pattern: tuple[Mark, ...] = ()  # Pencil marks that it leans on; in a chain, those taken true.
    opposed: tuple[Mark, ...] = ()  # In a chain, those taken false. Also fins and a second colour.
    links: tuple[Link, ...] = ()
    nudged: tuple[str, ...] = ()  # Those of `units` that the nudge names.
    sets: tuple[tuple[int, ...], ...] = ()  # The cells of those that the text calls A, B and so on.
    area: tuple[int, ...] = ()  # In a variant, the cells of the cage or houses that it names.


@dataclass(frozen=True, slots=True)
class Grade:
    """The hardest step's rating on Sudoku Explainer's scale, and the techniques, easiest first.

    Where a trial was needed the grade is not `exact`: the true rating is at least this.
    """

    rating: float
    level: str
    techniques: tuple[str, ...]
    exact: bool = True


@dataclass(frozen=True, slots=True)
class Lesson:
    """Every step from a puzzle to its solution. Only a puzzle with one solution has a grade.

    Given a player's pencil marks, `erased` has the true digits that they lack, and the grade is
    that of what is left to do.
    """

    puzzle: Grid
    steps: tuple[Step, ...]
    grade: Grade | None
    erased: tuple[Mark, ...] | None = None
