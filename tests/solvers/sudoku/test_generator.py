from random import Random

import pytest

from solvers.errors import NotationError
from solvers.sudoku import generator, solve
from solvers.sudoku.generator import LEVELS, generate
from solvers.sudoku.tutor import grade
from tests.solvers.sudoku.checker import count_solutions

BANDS = {"easy": (1.0, 1.2), "medium": (1.5, 2.3), "hard": (2.5, 4.4), "expert": (4.5, 7.4)}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("level", LEVELS)
def test_a_puzzle_is_unique_symmetric_and_of_its_level(level, seed):
    puzzle = generate(level, Random(seed))
    found, (lowest, highest) = grade(puzzle), BANDS[level]
    assert count_solutions(str(puzzle)) == 1
    assert list(map(bool, puzzle.cells)) == list(map(bool, reversed(puzzle.cells)))
    assert found.level == level and found.exact and lowest <= found.rating <= highest


def test_the_seed_decides_the_puzzle():
    assert generate(None, Random(1)) == generate("medium", Random(1)) != generate(None, Random(2))


def test_the_order_of_solutions_plays_no_part(monkeypatch):
    def reversing(grid):
        outcome = solve(grid)
        return outcome._replace(solutions=outcome.solutions[::-1])

    expected = generate("easy", Random(4))
    monkeypatch.setattr(generator, "solve", reversing)
    assert generate("easy", Random(4)) == expected


@pytest.mark.parametrize("level", ["fiendish", "extreme"])
def test_an_unknown_level_is_refused(level):
    with pytest.raises(NotationError, match="easy, medium, hard, expert"):
        generate(level)
