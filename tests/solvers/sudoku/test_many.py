from itertools import islice, repeat
from random import Random

import pytest

from solvers import Budget, NotationError, OutOfTimeError
from solvers.sudoku import Verdict, search, solve_many
from tests.solvers.sudoku import random_grids as grids
from tests.solvers.sudoku.checker import count_solutions, solves
from tests.support.puzzles import CLASH, GRID, IMPOSSIBLE, ROWS, SEVERAL, SOLVED

SOLUTION, NONE = Verdict(1, SOLVED), Verdict(0, None)


@pytest.mark.parametrize("patience", [search.PATIENCE, 0])
def test_random_grids_agree_with_a_plain_solver(patience, monkeypatch):
    monkeypatch.setattr(search, "PATIENCE", patience)
    rng, lines = Random(5), []
    for _ in range(60):
        grid = grids.full(9, rng)
        for cell in rng.sample(range(81), rng.randint(25, 50)):
            grid = grid.with_digit(cell, 0)
        lines.append(str(grid.with_digit(rng.randrange(81), rng.choice([0, 0, 5]))))
    expected, verdicts = list(map(count_solutions, lines)), list(solve_many(lines * 5))
    assert [one.solutions for one in verdicts] == expected * 5 and set(expected) == {0, 1, 2}
    for line, (count, solution) in zip(lines * 5, verdicts, strict=True):
        assert solves(line, solution) if count else solution is None


def test_any_spelling_of_a_grid_is_read():
    spellings = [GRID.replace(".", blank) for blank in "0.*·"]
    spellings += [f"{GRID}\r\n", "\n".join(ROWS), grids.read(GRID)]
    assert list(solve_many([CLASH, *spellings, IMPOSSIBLE])) == [NONE, *[SOLUTION] * 7, NONE]


def test_other_sizes_and_rules_are_heeded():
    small, diagonal, several = solve_many(["123.341221434321", f"diagonal {GRID}", SEVERAL])
    assert (small, diagonal, several.solutions) == (Verdict(1, "1234341221434321"), NONE, 2)


@pytest.mark.parametrize("text", ["", GRID[:-1], f"{GRID[:40]}\n{GRID[41:]}", "é" * 81])
def test_a_bad_line_raises_in_its_turn(text):
    verdicts = solve_many([GRID, text, GRID])
    assert next(verdicts) == SOLUTION
    with pytest.raises(NotationError):
        next(verdicts)


def test_it_is_lazy_and_heeds_its_budget():
    stop = []
    verdicts = solve_many(repeat(GRID), Budget(cancelled=lambda: bool(stop)))
    assert list(islice(verdicts, 1000)) == [SOLUTION] * 1000
    stop.append(True)
    with pytest.raises(OutOfTimeError):
        list(islice(verdicts, 1000))
