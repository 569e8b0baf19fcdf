"""Countdown numbers: reach a target from tiles with + − × ÷, in positive whole steps."""

from solvers.numbers.difficulty import LEVELS, Difficulty
from solvers.numbers.generator import generate
from solvers.numbers.notation import parse
from solvers.numbers.rules import Puzzle, Solution, Step
from solvers.numbers.solver import Census, Survey, census, prepare, reachable, solve, survey
from solvers.numbers.working import check

__all__ = [
    "LEVELS",
    "Census",
    "Difficulty",
    "Puzzle",
    "Solution",
    "Step",
    "Survey",
    "census",
    "check",
    "generate",
    "parse",
    "prepare",
    "reachable",
    "solve",
    "survey",
]
