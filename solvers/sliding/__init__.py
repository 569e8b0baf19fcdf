"""Sliding puzzles from 2×2 to 8×8, such as the 15 puzzle."""

from solvers.sliding.generator import LEVELS, Scramble, distances, generate, scramble
from solvers.sliding.notation import Likeness, likeness, parse, parse_size
from solvers.sliding.rules import Board, Obstacle, Solution
from solvers.sliding.solver import prepare, solve, tables_ready

__all__ = [
    "LEVELS",
    "Board",
    "Likeness",
    "Obstacle",
    "Scramble",
    "Solution",
    "distances",
    "generate",
    "likeness",
    "parse",
    "parse_size",
    "prepare",
    "scramble",
    "solve",
    "tables_ready",
]
