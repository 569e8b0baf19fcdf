from io import StringIO
from random import Random

import pytest

from bot.cli.solve import _puzzles
from bot.puzzles import PUZZLES
from solvers import Budget, PuzzleError, sudoku
from solvers.sudoku import variants
from tests.solvers.sudoku.test_saved import GAMES
from tests.solvers.sudoku.variants.checker import link
from tests.solvers.sudoku.variants.test_notation import as_map, killer
from tests.support.puzzles import CLASH, GRID, HARD, ROWS, SEVERAL, SOLVED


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


def test_variants_keep_their_own_rules_line_by_line(solve):
    lines = [
        killer().spelling,
        link({"antiking": True}, GRID),
        link({"fog": [1]}),
        f"x {GRID}",
        GRID,
    ]
    status, answers = solve("sudoku", "\n".join(lines), "--lines")
    assert status == 1 and "“fog”" in answers.pop(2)["error"]
    assert [one.get("variants", []) for one in answers] == [
        ["killercage"],
        ["antiking"],
        ["diagonal+", "diagonal-"],
        [],
    ]
    assert [one["solutions"] for one in answers] == [1, 0, 0, 1]
    for text in answers[0]["spelling"], as_map(killer()):
        assert solve("sudoku", text) == (0, answers[:1])


def test_pencil_marks_keep_a_variant_its_rules(solve):
    puzzle = variants.generate("x", "medium", Random(0))
    cell, (solution,) = puzzle.cells.index(0), sudoku.solve(puzzle).solutions
    marks = [str(digit or "123456789") for digit in puzzle.cells]
    marks[cell] = marks[cell].replace(str(solution.cells[cell]), "")
    _, (answer,) = solve("sudoku", f"diagonal {' '.join(marks)}", "--explain")
    assert answer["solution"] == str(solution) and answer["solutions"] == 1
    assert answer["erased"] == [[cell // 9 + 1, cell % 9 + 1, solution.cells[cell]]]


@pytest.mark.parametrize("options", [(), ("--json",)])
def test_bare_lines_are_answered_as_any_others_are(options, run, tmp_path):
    lines = [GRID, HARD.replace(".", "0"), SEVERAL, CLASH, SOLVED, SOLVED[:-1] + ".", "hello", GRID]
    outputs = []
    for margin in "", " ":
        (file := tmp_path / "puzzles.txt").write_text("".join(f"{margin}{x}\n" for x in lines))
        outputs.append(run("solve", "sudoku", "--lines", *options, file))
    assert outputs[0] == outputs[1] and outputs[0][1].count(HARD) == 1
