"""Dealing puzzles as the television programme does."""

from random import Random

from solvers.errors import NotationError
from solvers.numbers.rules import Puzzle
from solvers.numbers.solver import solve

_LARGE = (25, 50, 75, 100)
_SMALL = (*range(1, 11), *range(1, 11))
_FEWEST_STEPS = {"easy": (1, 2), "medium": (3,), "hard": (4,), "expert": (5,)}
LEVELS = tuple(_FEWEST_STEPS)


def generate(level: str | None = None, rng: Random | None = None) -> Puzzle:
    """Six tiles and a target that they reach. The level sets the fewest steps that will do it."""
    if level not in (None, *LEVELS):
        raise NotationError(f"The levels are {', '.join(LEVELS)}.")
    rng = rng or Random()
    while True:
        large = rng.randint(0, len(_LARGE))
        tiles = rng.sample(_LARGE, large) + rng.sample(_SMALL, 6 - large)
        solution = solve(Puzzle(tuple(tiles), rng.randint(101, 999)))
        if solution.exact and (level is None or len(solution.steps) in _FEWEST_STEPS[level]):
            return solution.puzzle
