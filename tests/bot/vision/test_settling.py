from random import Random

import pytest

from bot.vision.settling import Option, count_solutions, settle
from solvers import sudoku


@pytest.fixture(scope="module")
def puzzle():
    return sudoku.generate("easy", Random(1))


def misread(puzzle, row):
    """The first given of a row taken for the second: its cell, its true digit and the false one."""
    first, second, *_ = (cell for cell in range(9 * row, 9 * row + 9) if puzzle.cells[cell])
    return first, puzzle.cells[first], puzzle.cells[second]


def test_the_rules_settle_two_misread_cells(puzzle):
    (one, true, false), (other, other_true, other_false) = misread(puzzle, 0), misread(puzzle, 8)
    seen = puzzle.with_digit(one, false).with_digit(other, other_false)
    options = [Option(0.2, one, true), Option(0.01, other, other_true)]
    assert settle(seen, options) == (puzzle, {one, other}, set())


def test_a_plainly_printed_clash_is_shown_and_not_mended(puzzle):
    cell, true, false = misread(puzzle, 0)
    seen = puzzle.with_digit(cell, false)
    grid, settled, doubtful = settle(seen, [Option(1e-5, cell, true)])
    assert (grid, settled) == (seen, set())
    assert cell in doubtful


def test_a_doubt_is_dropped_only_if_the_rules_exclude_it(puzzle):
    cell, _, false = misread(puzzle, 0)
    assert settle(puzzle, [Option(0.1, cell, false)]).doubtful == set()
    spare = next(
        c for c in range(81) if puzzle.cells[c] and count_solutions(puzzle.with_digit(c, 0)) == 1
    )
    assert settle(puzzle, [Option(0.1, spare, 0)]) == (puzzle, set(), {spare})
