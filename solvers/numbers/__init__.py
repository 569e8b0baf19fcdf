"""Countdown numbers: reach a target from tiles with + − × ÷, in positive whole steps."""

from solvers.numbers.generator import LEVELS, generate
from solvers.numbers.notation import parse
from solvers.numbers.rules import Puzzle, Solution, Step
from solvers.numbers.solver import prepare, solve

__all__ = ["LEVELS", "Puzzle", "Solution", "Step", "generate", "parse", "prepare", "solve"]
