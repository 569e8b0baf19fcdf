from random import Random

import pytest

from solvers.errors import LimitError, NotationError
from solvers.sudoku import generator, parse_attempt, solve
from solvers.sudoku.generator import LEVELS, generate
from solvers.sudoku.tutor import grade, small
from tests.solvers.sudoku.checker import count_solutions, solves

BANDS = {"easy": (1.0, 1.2), "medium": (1.5, 2.3), "hard": (2.5, 4.4), "expert": (4.5, 7.4)}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("level", LEVELS)
def test_a_puzzle_is_unique_symmetric_and_of_its_level(level, seed):
    puzzle = generate(level, Random(seed))
    found, (lowest, highest) = grade(puzzle), BANDS[level]
    assert count_solutions(str(puzzle)) == 1
    assert list(map(bool, puzzle.cells)) == list(map(bool, reversed(puzzle.cells)))
    assert found.level == level and found.exact and lowest <= found.rating <= highest


@pytest.mark.parametrize(("side", "level"), [(4, "easy"), (6, "easy"), (6, "medium")])
def test_a_small_puzzle_is_unique_and_its_hints_finish_it(side, level):
    for seed in range(15):
        puzzle = grid = generate(level, Random(seed), side)
        attempt, ratings = parse_attempt(str(puzzle)), []
        assert puzzle.side == side and count_solutions(str(puzzle)) == 1
        while step := small.next_step(grid):
            grid, attempt = grid.with_digit(*step.place[0]), attempt.after(step.place)
            ratings.append(step.rating)
            assert parse_attempt(str(attempt)) == attempt
        lowest, highest = BANDS[level]
        assert solves(str(puzzle), str(grid)) and lowest <= max(ratings) <= highest


def test_a_size_or_level_that_we_cannot_make_is_refused():
    with pytest.raises(LimitError, match="6×6"):
        generate(side=16)
    with pytest.raises(NotationError, match=r"easy, medium\."):
        generate("hard", side=6)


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
