from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageSequence

from bot.core.command_line import SolveOptions
from bot.core.incoming import Typed
from bot.core.jobs import Job
from bot.puzzles.slide import PUZZLE, film
from bot.understanding import reading
from solvers import Budget
from solvers.sliding import Board
from tests.support.slides import beside_the_gap, spelled


def read_as(text):
    puzzle = reading.guess(Typed(text)).puzzle
    return puzzle.puzzle if isinstance(puzzle, Job) else puzzle and "a question"


def spellings(grid, blank):
    rows = [[str(cell or blank) for cell in row] for row in grid]
    for within, between in ((" ", "\n"), (" ", " / "), (",", "\n"), ("\t", "\n")):
        yield between.join(within.join(row) for row in rows)


def test_no_bare_board_is_taken_for_another_puzzle():
    rng = Random(1)
    for rows, columns in [(2, 3), (3, 2), (3, 3), (2, 5), (3, 4), (4, 4), (4, 6), (6, 6), (8, 8)]:
        for blank in ("0", "_", ".", "x", rows * columns):
            tiles = tuple(rng.sample(range(rows * columns), rows * columns))
            for text in spellings(Board(rows, columns, tiles).grid, blank):
                assert read_as(text) == "slide", text


def test_no_small_sudoku_is_taken_for_a_board():
    rng, solved = Random(2), ((1, 2, 3, 4), (3, 4, 1, 2), (2, 1, 4, 3), (4, 3, 2, 1))
    for blank in "0._" * 20:
        grid = [[digit * (rng.random() < 0.45) for digit in row] for row in solved]
        run = "".join(str(digit or blank) for row in grid for digit in row)
        for text in (*spellings(grid, blank), run):
            assert read_as(text) not in ("slide", "a question"), text


def test_no_numbers_puzzle_is_taken_for_a_board():
    rng = Random(3)
    for count in (3, 4, 5, 6, 8, 9) * 20:
        tiles = " ".join(map(str, rng.sample(range(1, count + 2), count)))
        for ending in (f"target {count + 1}", f"= {count + 1}", str(rng.randint(100, 999))):
            assert read_as(f"{tiles} {ending}") == "numbers", (tiles, ending)
    assert read_as("1 2 3\n4 5 6\n7 8 100") == "numbers"
    assert read_as("2013") is read_as("12/30") is None


def wandered(board, count):
    rng, moves = Random(4), []
    for _ in range(count):
        moves.append(rng.choice(beside_the_gap(board.grid)))
        board = board.after(moves[-1:])
    return board, moves[::-1]


def frames_of(gif):
    with Image.open(BytesIO(gif)) as image:
        return [frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(image)]


@pytest.mark.parametrize("size", [(2, 2), (3, 5), (8, 2), (8, 8)])
def test_the_patches_of_an_animation_add_up_to_the_board_drawn_afresh(size):
    board, moves = wandered(Board.ordered(*size), 11)
    frames = frames_of(film.draw(board, moves))
    assert len(set(frames[:6])) == 6  # The tile is seen on its way.
    assert frames[-1] == frames_of(film.draw(board.after(moves), [], 11, 11))[0]


def test_eighty_moves_take_under_a_megabyte():
    assert len(film.draw(*wandered(Board.ordered(), 80))) < 10**6


def fields_of(text):
    solver = PUZZLE.command_line
    (answer,) = solver.answers(solver.parse(text), Budget(), SolveOptions())
    return solver.fields(answer)


def test_the_command_lines_fields():
    solved = fields_of(spelled([[1, 2], [0, 3]]))
    assert solved == {"solvable": True, "moves": (3,), "optimal": True, "lower_bound": 1}
    stuck = fields_of("134802765")
    assert (stuck["solvable"], stuck["moves"], stuck["optimal"]) == (False, (), False)
