"""Answering a clue."""

from solvers.clues import suggesting
from solvers.clues.answers import Answer
from solvers.clues.notation import Clue


def prepare() -> None:
    """Build the indexes now, rather than on first use."""
    from solvers.clues import search

    suggesting.DATABASE.build()
    search.load()


def is_prepared() -> bool:
    """Whether `solve` can answer at once."""
    from solvers.clues import search

    return search.is_loaded()


def solve(puzzle: Clue, *, limit: int = 10) -> tuple[Answer, ...]:
    """The likeliest answers that fit, best first."""
    from solvers.clues import search

    return search.answers(puzzle, limit, search.shipped_weights())
