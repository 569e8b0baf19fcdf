"""Dealing puzzles as the television programme does."""

from random import Random

from solvers.levels import check_level
from solvers.numbers.difficulty import LEVELS
from solvers.numbers.rules import LARGE_TILES, SMALL_TILES, TELEVISION_TILES, Puzzle, check_large
from solvers.numbers.solver import solve, survey


def generate(
    level: str | None = None, rng: Random | None = None, *, large: int | None = None
) -> Puzzle:
    """Six tiles, `large` of them large, and a target that they reach, at a level of difficulty."""
    check_level(level, LEVELS)
    check_large(large)
    rng = rng or Random()
    while True:
        count = rng.randint(0, len(LARGE_TILES)) if large is None else large
        tiles = rng.sample(LARGE_TILES, count) + rng.sample(SMALL_TILES, TELEVISION_TILES - count)
        puzzle = Puzzle(tuple(tiles), rng.randint(101, 999))
        if solve(puzzle).exact and (level is None or _level_of(puzzle) == level):
            return puzzle


def _level_of(puzzle: Puzzle) -> str | None:
    difficulty = survey(puzzle).difficulty
    return difficulty.level if difficulty else None
