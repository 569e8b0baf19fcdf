from io import StringIO

import pytest

from bot.cli.solve import _puzzles
from bot.puzzles import PUZZLES
from solvers import Budget, PuzzleError, sudoku
from tests.solvers.sudoku.test_saved import GAMES
from tests.support.puzzles import GRID, HARD, ROWS


def by_lines(text):
    return list(_puzzles(PUZZLES["sudoku"].command_line, StringIO(text)))


@pytest.mark.parametrize("text", [*GAMES.values(), "\n".join(ROWS)], ids=[*GAMES, "rows"])
def test_lines_gives_one_answer_for_one_game(text):
    assert [str(sudoku.parse(piece)) for piece in by_lines(text)] == [GRID]


def test_lines_gives_nothing_for_markup():
    games = "".join(f'<game data="{grid}"/>\n' for grid in (GRID, HARD))
    pieces = by_lines(f"<?xml?>\n<opensudoku>\n<name>Two</name>\n{games}</opensudoku>")
    assert [str(sudoku.parse(piece)) for piece in pieces] == [GRID, HARD]


def test_lines_loses_none_where_looking_ahead_ends():
    assert by_lines("# A comment\nhello\n" + f"{GRID}\n" * 2000) == ["hello"] + [GRID] * 2000


def test_a_damaged_second_puzzle_is_not_passed_over():
    with pytest.raises(PuzzleError, match="2 puzzles"):
        PUZZLES["sudoku"].command_line.load(f"{GRID}\n{HARD[:-1]}".encode(), Budget())
