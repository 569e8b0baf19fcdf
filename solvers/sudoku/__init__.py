"""Sudoku on a 9×9 grid."""

from solvers.sudoku.generator import LEVELS, generate
from solvers.sudoku.notation import parse
from solvers.sudoku.rules import Clash, Grid, Outcome
from solvers.sudoku.solver import prepare, solve

__all__ = ["LEVELS", "Clash", "Grid", "Outcome", "generate", "parse", "prepare", "solve"]
