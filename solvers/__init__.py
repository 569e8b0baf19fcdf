"""Puzzle solvers as a typed library. Each puzzle is a subpackage; see docs/library.md."""

from solvers.budget import Budget, Progress
from solvers.errors import (
    AmbiguousError,
    IllegalError,
    LimitError,
    NotationError,
    OutOfTimeError,
    PuzzleError,
)

__all__ = [
    "AmbiguousError",
    "Budget",
    "IllegalError",
    "LimitError",
    "NotationError",
    "OutOfTimeError",
    "Progress",
    "PuzzleError",
]
