"""Crossword clues: answering them, and suggesting them. See docs/library/clues.md."""

from solvers.clues.answers import Answer, Basis
from solvers.clues.generator import generate
from solvers.clues.notation import Clue, parse
from solvers.clues.solver import is_prepared, prepare, solve
from solvers.clues.suggesting import suggest

__all__ = [
    "Answer",
    "Basis",
    "Clue",
    "generate",
    "is_prepared",
    "parse",
    "prepare",
    "solve",
    "suggest",
]
