"""Solving a 9×9 Sudoku as a person would, one explained step at a time, and grading it."""

from solvers.sudoku.tutor.board import position_of
from solvers.sudoku.tutor.lessons import explain, grade, next_steps, prepare

__all__ = ["explain", "grade", "next_steps", "position_of", "prepare"]
