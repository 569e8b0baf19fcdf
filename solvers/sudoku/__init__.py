"""Sudoku: solving grids of four sizes, generating three, and teaching and grading the 9×9 one."""

from solvers.sudoku import solver, tutor, variants
from solvers.sudoku.attempts import Attempt, parse_attempt
from solvers.sudoku.generator import LEVELS, generate
from solvers.sudoku.mistakes import Mistake
from solvers.sudoku.notation import parse
from solvers.sudoku.rules import Clash, Grid, Outcome, Verdict
from solvers.sudoku.solver import likely_mistakes, solve, solve_many
from solvers.sudoku.steps import Grade, Lesson, Link, Mark, Position, Step
from solvers.sudoku.tutoring import explain, grade, next_steps, position_of

__all__ = [
    "LEVELS",
    "Attempt",
    "Clash",
    "Grade",
    "Grid",
    "Lesson",
    "Link",
    "Mark",
    "Mistake",
    "Outcome",
    "Position",
    "Step",
    "Verdict",
    "explain",
    "generate",
    "grade",
    "likely_mistakes",
    "next_steps",
    "parse",
    "parse_attempt",
    "position_of",
    "prepare",
    "solve",
    "solve_many",
]


def prepare() -> None:
    """Compile or load the kernels now, rather than in the first `solve` or `explain`."""
    solver.prepare()
    tutor.prepare()
    variants.prepare()
