"""Taking the easiest step again and again, and grading a puzzle by the hardest that it took."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from solvers.budget import Budget, Meter
from solvers.errors import IllegalError
from solvers.sudoku import solver
from solvers.sudoku.pencil_marks import PencilMarks, erased_from
from solvers.sudoku.rules import Grid, cell_name
from solvers.sudoku.steps import TRIAL, Grade, Lesson, Mark, Step
from solvers.sudoku.tutor import chains
from solvers.sudoku.tutor.board import Board, Finding, position_of
from solvers.sudoku.tutor.geometry import DIGITS_IN, UNITS_AT, cells_in
from solvers.sudoku.tutor.ideas import IDEAS
from solvers.sudoku.tutor.techniques import BEYOND, TECHNIQUES, Technique
from solvers.wording import plural, say, sentences

# The highest rating of each level.
_CEILINGS = {"easy": 1.2, "medium": 2.3, "hard": 4.4, "expert": 7.4, "extreme": math.inf}
_ALWAYS_TRIED = 2.3  # Up to here a step is as quick as a trial, so it needs no budget.
_ORDER = [*(technique.name for technique in TECHNIQUES), TRIAL]


class _Move(NamedTuple):
    """A step that is not yet in words."""

    board: Board
    technique: str
    rating: float
    finding: Finding

    def outcome(self) -> Board:
        return self.board.after(self.finding.place, self.finding.remove)


def prepare() -> None:
    """Compile or load the kernels now, rather than in the first lesson."""
    solver.prepare()
    chains.load()


def explain(puzzle: Grid, budget: Budget | None = None, marks: PencilMarks | None = None) -> Lesson:
    """Every step to the solution. Once the budget is spent, trials stand in for the hard ones.

    They start from a player's `marks`, with any true digit put back. With several solutions no
    digit is the true one, so the marks cannot be checked and are not used.
    """
    tutor = _Tutor(puzzle, budget, marks)
    steps = tuple(map(_step, tutor.moves()))
    return Lesson(puzzle, steps, _grade_of(steps) if tutor.has_one_solution else None, tutor.erased)


def next_steps(
    progress: Grid, budget: Budget | None = None, marks: PencilMarks | None = None
) -> tuple[Step, ...]:
    """The steps up to and including the next placement. A full grid has none."""
    steps = []
    for step in map(_step, _Tutor(progress, budget, marks).moves()):
        steps.append(step)
        if step.place:
            break
    return tuple(steps)


def grade(puzzle: Grid, budget: Budget | None = None) -> Grade:
    """Raises `IllegalError` unless the puzzle has exactly one solution."""
    tutor = _Tutor(puzzle, budget)
    if not tutor.has_one_solution:
        raise IllegalError(say("This grid has more than one solution, so it has no grade."))
    return _grade_of(tuple(tutor.moves()))


def is_of_level(puzzle: Grid, level: str) -> bool:
    """Whether `grade` gives a puzzle with one solution this level, without trying harder steps."""
    ceiling, board, hardest = _CEILINGS[level], Board(position_of(puzzle)), 0.0
    techniques = [technique for technique in TECHNIQUES if technique.rating <= ceiling]
    while board.empty:
        move, _ = _easiest(board, techniques, Meter(None))
        if not move or move.rating > ceiling:
            return False
        board, hardest = move.outcome(), max(hardest, move.rating)
    return level_of(hardest) == level


def step_by(name: str, board: Board) -> Step | None:
    """What the technique of that name can do, even if an easier one could do something too."""
    prepare()
    move, _ = _easiest(board, [one for one in TECHNIQUES if one.name == name], Meter(None))
    return _step(move) if move else None


class _Tutor:
    def __init__(
        self, puzzle: Grid, budget: Budget | None, marks: PencilMarks | None = None
    ) -> None:
        self._start = Board(position_of(puzzle))
        prepare()
        self._meter = Meter(budget)
        solutions = solver.solve(puzzle).solutions
        if not solutions:
            raise IllegalError(say("This grid has no solution, so there are no steps to show."))
        self._solution = solutions[0]
        self.has_one_solution = len(solutions) == 1
        self.erased: tuple[Mark, ...] | None = () if marks else None
        if marks and self.has_one_solution:
            self.erased = erased_from(marks, puzzle, self._solution)
            self._start = self._start.after((), self._ruled_out(marks))

    def _ruled_out(self, marks: PencilMarks) -> tuple[Mark, ...]:
        """The false candidates that the player has already removed."""
        gone = (one for cell, mask in marks.items() for one in self._start.marks(1 << cell, ~mask))
        return tuple(mark for mark in gone if mark.digit != self._solution.cells[mark.cell])

    def moves(self) -> Iterator[_Move]:
        board = self._start
        techniques = [t for t in TECHNIQUES if self.has_one_solution or not t.needs_one_solution]
        while board.empty:
            move, untried = _easiest(board, techniques, self._meter)
            move = move or self._trial(board, untried)
            yield move
            board = move.outcome()

    def _trial(self, board: Board, untried: Technique | None) -> _Move:
        """Give away a cell with the fewest candidates."""
        cell = min(cells_in(board.empty), key=lambda cell: board.masks[cell].bit_count())
        mark, box = Mark(cell, self._solution.cells[cell]), UNITS_AT[cell][0]
        finding = Finding(
            partial(self._trial_text, mark, DIGITS_IN[board.masks[cell]], bool(untried)),
            say("Look at the cells with the fewest candidates in {box}.", box=box.name),
            place=(mark,),
            pattern=board.marks(1 << cell),
        )
        return _Move(board, TRIAL, untried.rating if untried else BEYOND, finding)

    def _trial_text(self, mark: Mark, options: Sequence[int], is_late: bool) -> str:
        cell, digit = cell_name(mark.cell), mark.digit
        return sentences(
            say("I ran out of time to look for a deduction here, so this step is a trial.")
            if is_late
            else say("I know no deduction here, so this step is a trial."),
            say("{cell} could be {digits:or}.", cell=cell, digits=options),
            say(
                "A search shows that {digit} leads to the solution, so take it that {cell} is "
                "{digit}.",
                cell=cell,
                digit=digit,
            )
            if self.has_one_solution
            else say(
                "A search shows that {digit} leads to one of this grid's several solutions, so "
                "take it that {cell} is {digit}.",
                cell=cell,
                digit=digit,
            ),
        )


def _easiest(
    board: Board, techniques: Sequence[Technique], meter: Meter
) -> tuple[_Move | None, Technique | None]:
    """The move with the lowest rating, or else the technique at which time ran out, if it did."""
    best, note = None, _to_go(board.empty.bit_count())
    for technique in techniques:
        if best and best.rating <= technique.rating:
            break
        if technique.rating > _ALWAYS_TRIED and not meter.allows(note):
            return None, technique
        if finding := next(iter(technique.find(board)), None):
            rating = round(technique.rating + finding.extra / 10, 1)
            if not best or rating < best.rating:
                best = _Move(board, technique.name, rating, finding)
    return best, None


@cache
def _to_go(cells: int) -> str:
    return plural("{n} cell to go", "{n} cells to go", cells)


def _step(move: _Move) -> Step:
    finding = move.finding
    return Step(
        technique=move.technique,
        rating=move.rating,
        text=finding.text(),
        nudge=finding.nudge,
        idea=IDEAS[move.technique],
        before=move.board.position,
        place=finding.place,
        remove=finding.remove,
        units=tuple(unit.name for unit in finding.units),
        cells=finding.cells,
        pattern=finding.pattern,
        opposed=finding.opposed,
        links=finding.links,
        nudged=tuple(unit.name for unit in finding.nudged),
        sets=tuple(tuple(cells_in(area)) for area in finding.sets),
    )


def _grade_of(steps: Sequence[Step | _Move]) -> Grade:
    rating = max((step.rating for step in steps), default=0.0)
    names = sorted({step.technique for step in steps}, key=_ORDER.index)
    return Grade(rating, level_of(rating), tuple(names), exact=TRIAL not in names)


def level_of(rating: float) -> str:
    return next(level for level, ceiling in _CEILINGS.items() if rating <= ceiling)
