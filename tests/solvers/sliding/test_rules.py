import subprocess
import sys
from itertools import permutations
from random import Random

import pytest

from solvers import IllegalError, LimitError, NotationError
from solvers.sliding import Board, parse
from tests.solvers.sliding.boards import shuffled
from tests.solvers.sliding.checker import breadth_first

MIDDLE = Board(3, 4, (1, 2, 3, 4, 5, 0, 6, 7, 9, 10, 11, 8))


@pytest.mark.parametrize(
    ("tile", "moves"),
    [(6, (6,)), (7, (6, 7)), (5, (5,)), (2, (2,)), (10, (10,)), (1, ()), (0, ()), (99, ())],
)
def test_a_tap_pushes_every_tile_between_it_and_the_blank(tile, moves):
    assert MIDDLE.moves_for_tap(tile) == moves


def test_taps_move_whole_rows_and_columns():
    assert MIDDLE.tap(7).grid == ((1, 2, 3, 4), (5, 6, 7, 0), (9, 10, 11, 8))
    assert MIDDLE.tap(7).tap(8).solved
    assert Board.ordered(3, 2).tap(2).grid == ((1, 0), (3, 2), (5, 4))
    assert MIDDLE.tap(1) == MIDDLE


@pytest.mark.parametrize(
    ("moves", "complaint"),
    [
        ([6, 7, 9], "At move 3, tile 9 is not next to the blank"),
        ([12], "tile 12 does not exist"),
        ([0], "tile 0 does not exist"),
        ([6], "2 tiles out of place"),
    ],
)
def test_wrong_moves_are_named(moves, complaint):
    MIDDLE.check([6, 7, 8])
    with pytest.raises(IllegalError, match=complaint):
        MIDDLE.check(moves)


@pytest.mark.parametrize("goal", [(1, 2, 3, 4, 5, 0), (0, 1, 2, 3, 4, 5), (2, 0, 1, 5, 4, 3)])
@pytest.mark.parametrize("size", [(2, 3), (3, 2)])
def test_a_board_is_solvable_just_when_moves_reach_it(size, goal):
    reached = breadth_first(goal, *size)
    for tiles in permutations(range(6)):
        board = Board(*size, tiles, goal)
        assert board.solvable == (tiles in reached)
        if obstacle := board.obstacle():
            assert board.swapped(*obstacle.swap).tiles in reached


def test_the_mending_swap_is_the_likeliest_slip():
    obstacle = Board.ordered().swapped(3, 9).obstacle()
    assert obstacle.swap == (3, 9)
    assert "even number of moves" in obstacle.reason
    assert "odd number of swaps (1 at" in obstacle.reason


def test_the_spelling_reads_back():
    rng = Random(1)
    for rows in range(2, 9):
        for columns in range(2, 9):
            for any_goal in (False, True):
                board = shuffled(rng, rows, columns, any_goal)
                assert parse(str(board)) == board
    assert str(Board(2, 2, (1, 0, 2, 3), (1, 2, 3, 0))) == "1 0 / 2 3"
    assert str(Board(2, 2, (1, 0, 2, 3), (0, 1, 2, 3))) == "1 0 / 2 3 blank first"


def test_a_board_is_checked_as_it_is_made():
    with pytest.raises(LimitError, match="9×2"):
        Board.ordered(9, 2)
    with pytest.raises(NotationError, match="3 cells"):
        Board(2, 2, (1, 2, 0))


def test_rules_and_notation_load_without_numpy():
    script = (
        "import sys; from solvers import sliding as s; "
        "s.solve(s.parse('134802765')); s.tables_ready(); s.generate(rows=5); "
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
