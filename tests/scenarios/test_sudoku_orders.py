"""Small games, booklets and techniques, asked for in words."""

import re
import subprocess
import sys

import pytest

from bot.core.rules import Order
from bot.puzzles.sudoku import orders
from bot.puzzles.sudoku.techniques import TECHNIQUE_NAMES
from solvers import PuzzleError, sudoku
from tests.scenarios.test_sudoku_games import progress, tapped, typed
from tests.scenarios.test_sudoku_honesty import done
from tests.solvers.sudoku.checker import count_solutions
from tests.support.stage import buttons_of, file_of, text_of


def cells_in(board, side):
    return re.search(rf"^[1-9.]{{{side * side}}}$", text_of(board), re.MULTILINE)[0]


@pytest.mark.parametrize("side", [4, 6])
async def test_a_small_game_from_its_deal_to_another(stage, side):
    red = stage.red
    board = await typed(stage, red, f"/sudoku {side}x{side}")
    puzzle = cells_in(board, side)
    assert text_of(board).startswith(f"Sudoku {side}×{side}") and count_solutions(puzzle) == 1
    solution = str(sudoku.solve(sudoku.parse(puzzle)).solutions[0])
    moves = [(c // side + 1, c % side + 1, solution[c]) for c, d in enumerate(puzzle) if d == "."]
    row, column, digit = moves[0]
    box = (row - 1) // 2 * 2 + (column - 1) // (side // 2) + 1
    await tapped(stage, red, board, f"Box {box}", f"r{row}c{column}", str(int(digit) % side + 1))
    await tapped(stage, red, board, "Check", "Check")
    assert f"Look again at r{row}c{column}" in text_of(board)
    await tapped(stage, red, board, "Undo", "Candidates", "Hint", "Hint", "Hint")
    hinted = re.search(r"So r(\d)c(\d) is (\d)", text_of(board))
    assert progress(stage) == puzzle and (int(hinted[1]), int(hinted[2]), hinted[3]) in moves
    assert await red.send_data(board, buttons_of(board)["Undo"][:-4] + "=7") == "Choose a box."
    assert "has no 7" in text_of(await typed(stage, red, "r1c1 7"))
    end = await typed(stage, red, ", ".join(f"{d} in r{r}c{c}" for r, c, d in moves))
    assert text_of(end).startswith("Solved in")
    assert text_of(await red.open(end, "Another")).startswith(f"Sudoku {side}×{side}")


async def test_a_group_plays_a_small_game_and_gives_up(stage, club):
    board = await typed(stage, club[0], "/sudoku easy 6 by 6")
    solution = str(sudoku.solve(sudoku.parse(cells_in(board, 6))).solutions[0])
    assert "6" in buttons_of(board) and "7" not in buttons_of(board)
    await tapped(stage, club[0], board, "Give up", "Yes, give up")
    assert solution in text_of(board)


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("6×6", Order(None, "6x6")),
        ("play six by six medium", Order("medium", "6x6")),
        ("4 X 4", Order(None, "4x4")),
        ("9x9 hard", Order("hard")),
        ("9×9", Order()),
    ],
)
def test_a_size(text, order):
    assert orders.read(text).order == order


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("16x16", "not 16×16"),
        ("print 5x7", "not 5×7"),
        ("6x6 hard", "easy or medium, not “hard”"),
        ("4x4 6x6", "“6x6”"),
        ("six", "“six”"),
        ("print several", "“several”"),
        ("print two 3", "“two” and “3”"),
        ("skyscraper sudoku", "the rule"),
        ("technique", "Which technique.*X-wing"),
        ("technique exocet", "no technique called “exocet”"),
    ],
)
def test_what_cannot_be_done_is_named(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        orders.read(text)


def test_a_small_grid_with_crosses_is_no_size():
    assert orders.read("1 x 4 x\nx x 1 x\nx 1 x x\n4 x x 1") is None


async def test_printing_takes_words_and_sizes(stage):
    assert orders.read("print twenty-four").payload == "24 medium 9"
    assert text_of(await stage.red.ask("/sudoku print six easy")).startswith("6 easy Sudokus,")
    reply = await stage.red.ask("/sudoku print 6x6")
    assert text_of(reply).startswith("4 medium Sudokus of 6×6") and file_of(stage, reply)


async def test_a_technique_has_its_idea_and_a_picture(stage):
    reply = await stage.red.ask("/sudoku x wing")
    assert text_of(reply).startswith("X-wing. If a digit") and reply["photo"]
    assert "did not use “hard”" in text_of(await stage.red.ask("/sudoku hard swordfish"))


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("xwing", "X-wing"),
        ("technique X-Wings", "X-wing"),
        ("what is a sudoku x wing?", "X-wing"),
        ("finned x wing", "finned X-wing"),
        ("almost locked sets", "ALS-XZ"),
        ("als xy wing", "ALS-XY-wing"),
        ("sashimi swordfish", "finned swordfish"),
        ("sue-de-coq", "Sue de Coq"),
        ("naked pairs", "naked pair"),
        ("hidden triplets", "hidden triple"),
        ("coloring technique", "colouring"),
        ("2-string kite", "two-string kite"),
        ("y wing", "XY-wing"),
        ("pointing pairs", "pointing"),
        ("swordfishes", "swordfish"),
    ],
)
def test_a_technique_in_any_spelling(text, name):
    job = orders.read(text)
    assert (job.payload, job.gist, bool(job.reply.note)) == (name, "", False)


@pytest.mark.parametrize("name", TECHNIQUE_NAMES)
def test_every_technique_is_answered(name):
    job = orders.read(name)
    message = done(job)
    assert job.payload == name and message.text.length() <= 1024
    assert bool(message.photo) != ("no example" in message.text.plain())


def test_the_names_need_no_numba():
    code = "import sys, bot.puzzles.sudoku.techniques; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
