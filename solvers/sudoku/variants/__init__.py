"""Sudoku with extra rules. `sudoku.parse` reads a `Variant`, and `sudoku.solve` solves one."""

from solvers.sudoku.variants.combinations import CageQuestion, parse_cage
from solvers.sudoku.variants.generator import KINDS, generate
from solvers.sudoku.variants.puzzle import Variant, drawing_of, kind_of
from solvers.sudoku.variants.rule import Clue
from solvers.sudoku.variants.ruleset import Ruleset, ruleset_of
from solvers.sudoku.variants.shapes import Badge, Cage, Drawing, Line
from solvers.sudoku.variants.solver import prepare

__all__ = [
    "KINDS",
    "Badge",
    "Cage",
    "CageQuestion",
    "Clue",
    "Drawing",
    "Line",
    "Ruleset",
    "Variant",
    "drawing_of",
    "generate",
    "kind_of",
    "parse_cage",
    "prepare",
    "ruleset_of",
]
