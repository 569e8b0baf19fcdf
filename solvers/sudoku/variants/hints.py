"""Hints and levels for a killer, an x or a jigsaw, and rules that only make digits differ."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import TypeAlias

from solvers.budget import Budget, Meter
from solvers.errors import IllegalError, LimitError
from solvers.sudoku.pencil_marks import PencilMarks, erased_from
from solvers.sudoku.rules import Grid, cell_name
from solvers.sudoku.steps import Grade, Lesson, Mark, Position, Step
from solvers.sudoku.tutor import prose
from solvers.sudoku.variants import solver
from solvers.sudoku.variants.board import Board, Finding, names
from solvers.sudoku.variants.puzzle import Variant
from solvers.sudoku.variants.rules import RULES
from solvers.sudoku.variants.techniques import EXPERT, LEVELS, LOOKING_UP, TECHNIQUES, Technique
from solvers.wording import joined, say, sentences

_Move: TypeAlias = tuple[Technique, Finding]


_TAUGHT = {"killercage", "region", "extraregion", "diagonal+", "diagonal-"}
_TAUGHT |= {"antiknight", "antiking", "disjointgroups"}
_LONGEST_PLAN_CUT = 60  # The work grows as its square.


def untaught(puzzle: Grid) -> tuple[str, ...]:
    """The titles of its rules that no technique here would use."""
    clues = puzzle.rules.clues if isinstance(puzzle, Variant) else ()
    return tuple(
        dict.fromkeys(RULES[clue.rule].title for clue in clues if clue.rule not in _TAUGHT)
    )


def check_taught(puzzle: Grid) -> None:
    if others := untaught(puzzle):
        raise LimitError(
            say(
                "I solve and check puzzles with {rules:and}, but have no hints for them.",
                rules=others,
            )
        )


def position_of(grid: Variant) -> Position:
    return Board(grid).position


def explain(
    puzzle: Variant, budget: Budget | None = None, marks: PencilMarks | None = None
) -> Lesson:
    solutions = _solutions(puzzle, budget)
    board = _marked(puzzle, solutions, marks)
    steps = tuple(_steps(board, _moves(board.copy(), solutions[0].cells)))
    if len(solutions) > 1:
        return Lesson(puzzle, steps, None, () if marks else None)
    return Lesson(
        puzzle, steps, _grade(puzzle), erased_from(marks, puzzle, solutions[0]) if marks else None
    )


def next_steps(
    progress: Variant, budget: Budget | None = None, marks: PencilMarks | None = None
) -> tuple[Step, ...]:
    """Those that the next digit needs. Most cages rule something out, but little of it leads on."""
    solutions = _solutions(progress, budget)
    start, plan = _marked(progress, solutions, marks), list[_Move]()
    for technique, finding in _moves(start.copy(), solutions[0].cells):
        plan.append((technique, finding))
        if finding.place:
            break
    if plan and plan[-1][0] is not LOOKING_UP and len(plan) <= _LONGEST_PLAN_CUT:
        for spare in reversed(range(len(plan) - 1)):
            shorter = _replayed(start.copy(), plan[:spare], plan[spare + 1 :])
            plan = shorter or plan
    return tuple(_steps(start, plan))


def _replayed(board: Board, done: list[_Move], later: list[_Move]) -> list[_Move] | None:
    """Each later technique is tried again at the same place. None unless that leads to a digit."""
    for _, finding in done:
        board.apply(finding)
    for technique, old in later:
        if new := next((one for one in technique.find(board) if one.where == old.where), None):
            done = [*done, (technique, new)]
            board.apply(new)
            if new.place:
                return done
    return None


def grade(puzzle: Variant, budget: Budget | None = None) -> Grade:
    check_taught(puzzle)
    found = _grade(puzzle)  # A puzzle that the techniques finish needs no search.
    if not found.exact and len(_solutions(puzzle, budget)) > 1:
        raise IllegalError(say("This grid has several solutions, so it has no grade."))
    return found


def advance(board: Board, hardest: int = EXPERT) -> set[Technique]:
    """Go as far as the techniques up to a level can, and give those that were needed."""
    used = set()
    while 0 in board.digits and not board.is_stuck:
        found = ((one, list(one.find(board))) for one in TECHNIQUES if one.level <= hardest)
        if not (first := next((pair for pair in found if pair[1]), None)):
            break
        used.add(first[0])
        for finding in first[1]:
            board.apply(finding)
    return used


def _grade(puzzle: Variant) -> Grade:
    used = advance(board := Board(puzzle))
    needed = [one for one in TECHNIQUES if one in used] + [LOOKING_UP] * (not board.is_solved)
    hardest = needed[-1] if needed else TECHNIQUES[0]
    level = (*LEVELS, "extreme")[hardest.level]
    return Grade(
        hardest.rating, level, tuple(one.name for one in needed), hardest is not LOOKING_UP
    )


def _solutions(puzzle: Variant, budget: Budget | None) -> tuple[Grid, ...]:
    check_taught(puzzle)
    solver.prepare()
    if not (solutions := solver.solutions_of(puzzle, Meter(budget))):
        raise IllegalError(say("This grid has no solution, so there are no steps to show."))
    return solutions


def _marked(start: Variant, solutions: tuple[Grid, ...], marks: PencilMarks | None) -> Board:
    """A true digit that the marks lack is put back."""
    board = Board(start)
    for cell, mask in marks.items() if marks and len(solutions) == 1 else ():
        board.masks[cell] &= mask | 1 << solutions[0].cells[cell] - 1
    return board


def _moves(board: Board, solution: tuple[int, ...]) -> Iterator[_Move]:
    while 0 in board.digits:
        found = ((one, finding) for one in TECHNIQUES for finding in one.find(board))
        yield (move := next(found, None) or (LOOKING_UP, _looked_up(board, solution)))
        board.apply(move[1])


def _steps(board: Board, moves: Iterable[_Move]) -> Iterator[Step]:
    for technique, finding in moves:
        yield _step(board, technique, finding)
        board.apply(finding)


def _looked_up(board: Board, solution: tuple[int, ...]) -> Finding:
    cell = min(board.empty(range(len(solution))), key=lambda cell: board.masks[cell].bit_count())
    return Finding(lambda: LOOKING_UP.idea, cell_name(cell), (cell,), (Mark(cell, solution[cell]),))


def _step(board: Board, technique: Technique, finding: Finding) -> Step:
    return Step(
        technique.name,
        technique.rating,
        sentences(finding.text(), _conclusion(finding)),
        prose.look_at(finding.where),
        technique.idea,
        board.position,
        finding.place,
        finding.remove,
        pattern=finding.pattern,
        area=finding.area,
    )


def _conclusion(finding: Finding) -> str:
    for mark in finding.place:
        return prose.placing(mark)
    losers: dict[tuple[int, ...], list[int]] = {}
    for cell, marks in groupby(finding.remove, lambda mark: mark.cell):
        losers.setdefault(tuple(mark.digit for mark in marks), []).append(cell)
    losses = (prose.loss(digits, names(cells)) for digits, cells in losers.items())
    return say("So remove {losses}.", losses=joined("; ", losses))
