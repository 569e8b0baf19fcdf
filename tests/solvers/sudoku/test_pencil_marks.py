from random import Random

import pytest

from solvers.sudoku import Mark, explain, next_steps, parse, solve
from solvers.sudoku.pencil_marks import marks_in
from tests.solvers.sudoku.lesson_checker import faults, pencil_marks
from tests.solvers.sudoku.marked import GRID, KNOWN, MARKS, PUZZLE, masks_of, written
from tests.solvers.sudoku.test_tutor import PUZZLES

IN_PLACES = "".join(
    digit if digit in cell else "." for cell in written(MARKS).split() for digit in "123456789"
)


@pytest.mark.parametrize("grid", [written(MARKS), " ".join(written(MARKS).split()), IN_PLACES])
@pytest.mark.parametrize("text", ["{}", f"{PUZZLE}\n{{}}", f"{PUZZLE}\n\n{{}}\n", "{} r1c1 7"])
def test_marks_are_read_beside_a_puzzle_or_moves(text, grid):
    assert marks_in(text.format(grid)) == masks_of(MARKS)


@pytest.mark.parametrize("text", ["", GRID, f"{PUZZLE}\n\n{GRID}", "12 " * 100_000], ids=len)
def test_other_text_has_none(text):
    assert marks_in(text) == {}


def test_hints_go_on_from_the_marks():
    grid = parse(GRID)
    assert next_steps(grid, marks=masks_of(MARKS)) == next_steps(grid)[len(KNOWN) :]
    assert (explain(grid).erased, explain(grid, marks=masks_of(MARKS)).erased) == (None, ())


@pytest.mark.parametrize("rating", [4.5, 4.6, 6.8, 7.3])
@pytest.mark.parametrize("seed", range(3))
def test_any_marks_give_a_sound_lesson_once_their_true_digits_are_back(rating, seed):
    puzzle, rng = PUZZLES[rating], Random(seed)
    plain = pencil_marks(puzzle)
    true = plain & {Mark(*pair) for pair in enumerate(solve(parse(puzzle)).solutions[0].cells)}
    marks = plain - set(rng.sample(sorted(plain), 12))
    masks = dict.fromkeys((cell for cell, _ in plain), 0) | masks_of(marks)
    lesson = explain(parse(puzzle), marks=masks)
    assert lesson.erased == tuple(sorted(true - marks))
    assert list(faults(puzzle, lesson.steps, marks | true)) == []


def test_marks_that_a_filled_cell_rules_out_change_nothing():
    grid = parse(GRID)
    assert explain(grid, marks=dict.fromkeys(range(81), 0o777)).steps == explain(grid).steps


def test_marks_are_not_used_if_there_are_several_solutions():
    grid = parse("...." + PUZZLES[4.5][4:])
    lesson = explain(grid, marks={0: 0})
    assert (lesson.erased, lesson.grade, lesson.steps) == ((), None, explain(grid).steps)
