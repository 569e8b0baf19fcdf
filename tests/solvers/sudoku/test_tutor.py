import subprocess
import sys
from dataclasses import replace
from functools import cache
from itertools import count

import pytest

from solvers.budget import Budget
from solvers.errors import IllegalError, LimitError
from solvers.sudoku import solve
from solvers.sudoku.rules import UNITS, Grid, cell_name
from solvers.sudoku.steps import TRIAL, Grade, Mark
from solvers.sudoku.tutor import explain, grade, next_steps, position_of
from solvers.sudoku.tutor.board import Board
from solvers.sudoku.tutor.techniques import TECHNIQUES
from tests.solvers.sudoku.checker import peers
from tests.solvers.sudoku.lesson_checker import faults, pencil_marks
from tests.support.shared import lines, needs_outside_data

# Dug at random by the generator, and keyed by the rating that the tutor gives them.
PUZZLES = {
    1.2: ".17.6...82...58.....59.7.....4...573.........872...1.....1.68.....57...11...8.64.",
    2.3: "....6..1.13.....2....8.7..5......15...86.53...64......9..1.4....8.....79.5..2....",
    3.6: ".4...9..125.3.......9..5...41...7.8.67.....43.8.4...16...2..4.......4.391..8...2.",
    4.5: "...1..3..3.8.7.56..64.......3...824.8.......7.925...1.......15..13.5.7.6..6..9...",
    4.6: "84.1...9..2.7..4...75.6...2....4.9.5....8....5.2.3....1...7.82...8..9.7..9...2.31",
    6.8: "..9..853....7..4.13....9.7.5.1.6..8...........6..4.7.3.9.6....21.2..3....572..3..",
    7.3: "3...4...1.1.......2...19.6..4...8.....89.25.....1...9..5.79...8.......2.6...3...7",
    8.3: ".2...6...8.324..1.6..85.3..912........5...8........971..6.12..9.4..632.7...4...6.",
    8.9: "1.4..3.7..37.......9.1....5.28..51......4......39..75.3....2.8.......61..1.8..2.4",
}
UNIQUENESS = {technique.name for technique in TECHNIQUES if technique.needs_one_solution}


def grid_of(text):
    return Grid(tuple(map(int, text[:81].replace(".", "0"))))


@cache
def lesson_rated(rating):
    return explain(grid_of(PUZZLES[rating]))


def sound_lesson(text, budget=None):
    puzzle = grid_of(text)
    lesson = explain(puzzle, budget)
    assert list(faults(str(puzzle), lesson.steps)) == []
    return lesson


def agrees(step, solution):
    return all(solution.cells[cell] == digit for cell, digit in step.place) and all(
        solution.cells[cell] != digit for cell, digit in step.remove
    )


@pytest.mark.parametrize("rating", PUZZLES)
def test_a_lesson_is_sound_repeatable_and_graded_by_its_hardest_step(rating):
    lesson = sound_lesson(PUZZLES[rating])
    assert lesson == lesson_rated(rating)
    assert lesson.grade == grade(lesson.puzzle)
    assert lesson.grade.exact
    assert lesson.grade.rating == rating == max(step.rating for step in lesson.steps)
    assert set(lesson.grade.techniques) == {step.technique for step in lesson.steps}


def test_the_checker_notices_a_wrong_step():
    puzzle = PUZZLES[3.6]
    first, *rest = lesson_rated(3.6).steps
    link = next(s for s in lesson_rated(7.3).steps if s.links).links[0]
    for wrong in (
        {"remove": rest[-1].place},
        {"place": ()},
        {"links": (link._replace(end=first.place),)},
    ):
        assert list(faults(puzzle, [replace(first, **wrong), *rest]))


def test_no_technique_has_an_easier_step_than_the_one_taken():
    for step in lesson_rated(6.8).steps[::3]:
        board = Board(step.before)
        ratings = [t.rating + f.extra / 10 for t in TECHNIQUES[:-1] for f in t.find(board)]
        assert step.rating == pytest.approx(min(ratings))


@pytest.mark.parametrize("rating", [4.5, 8.9])
def test_the_words_name_the_move_only_in_the_text(rating):
    for step in lesson_rated(rating).steps:
        assert all(cell_name(mark.cell) in step.text for mark in step.place + step.remove)
        assert step.nudge.startswith("Look at") and " is " not in step.nudge
        assert step.technique not in step.nudge
        assert set(step.nudged) == {unit for unit in step.units if unit in step.nudge}
        assert step.idea and not any(character.isdigit() for character in step.idea)
        assert set(step.units) <= set(UNITS)


def test_a_hidden_single_shows_the_digits_that_block_the_other_cells():
    steps = [s for s in lesson_rated(1.2).steps if s.technique == "hidden single"]
    assert steps
    for step in steps:
        ((cell, digit),), digits = step.place, step.before.grid.cells
        others = {other for other in UNITS[step.units[0]] if not digits[other]} - {cell}
        assert {digits[blocker] for blocker in step.cells} == {digit}
        assert others <= {peer for blocker in step.cells for peer in peers(blocker)}


def test_plain_pencil_marks():
    position = position_of(grid_of(PUZZLES[2.3]))
    marks = {(cell, digit) for cell in range(81) for digit in position.candidates(cell)}
    assert marks == pencil_marks(PUZZLES[2.3])


def test_pencil_marks_need_no_numba():
    code = (
        "import sys; from solvers.sudoku import Grid, tutor; tutor.position_of(Grid((0,) * 81));"
        "sys.exit('numba' in sys.modules or 'numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("rating", [4.5, 4.6, 6.8])
def test_hints_alone_lead_to_the_solution(rating):
    progress, used = grid_of(PUZZLES[rating]), set()
    (solution,) = solve(progress).solutions
    while steps := next_steps(progress):
        assert [bool(step.place) for step in steps] == [False] * (len(steps) - 1) + [True]
        assert all(agrees(step, solution) for step in steps)
        used |= {step.technique for step in steps}
        progress = progress.with_digit(*steps[-1].place[0])
    assert progress == solution
    assert used & UNIQUENESS and TRIAL not in used


@pytest.mark.parametrize("text", ["." * 81, "..." + PUZZLES[4.6][3:], "...." + PUZZLES[4.5][4:]])
def test_several_solutions_are_told_apart_only_by_trials(text):
    lesson, solutions = sound_lesson(text), solve(grid_of(text)).solutions
    names = [step.technique for step in lesson.steps]
    assert lesson.grade is None and not UNIQUENESS & set(names)
    assert all(agrees(step, solutions[0]) for step in lesson.steps)
    assert all(agrees(step, solutions[1]) for step in lesson.steps[: names.index(TRIAL)])
    with pytest.raises(IllegalError, match="more than one solution"):
        grade(lesson.puzzle)


@pytest.mark.parametrize("teach", [explain, next_steps, grade])
def test_refusals(teach):
    puzzle = grid_of(PUZZLES[1.2])
    right = solve(puzzle).solutions[0].cells[0]
    wrong = next(digit for digit in position_of(puzzle).candidates(0) if digit != right)
    for broken in puzzle.with_digit(0, wrong), puzzle.with_digit(0, 1), Grid((1,) * 81):
        with pytest.raises(IllegalError, match="no solution"):
            teach(broken)
    for side in 4, 6, 16:
        with pytest.raises(LimitError, match="9×9"):
            teach(Grid((0,) * side * side))


def test_a_full_grid_needs_no_steps():
    (solution,) = solve(grid_of(PUZZLES[1.2])).solutions
    assert explain(solution).steps == ()
    assert grade(solution) == Grade(0, "easy", ())
    assert explain(solution.with_digit(0, 0)).steps[0].place == (Mark(0, solution.cells[0]),)


@pytest.mark.parametrize("calls", [0, 40, 400])
def test_a_spent_budget_ends_in_honest_trials(calls):
    asked = count()
    lesson = sound_lesson(PUZZLES[8.9], Budget(cancelled=lambda: next(asked) >= calls))
    trials = [step for step in lesson.steps if step.technique == TRIAL]
    assert trials and all("ran out of time" in step.text for step in trials)
    assert not lesson.grade.exact and lesson.grade.rating <= 8.9


def test_singles_need_no_time():
    assert sound_lesson(PUZZLES[2.3], Budget(seconds=0)).grade.exact


def test_progress_is_reported():
    reports = []
    explain(grid_of(PUZZLES[7.3]), Budget(600, reports.append))
    assert reports and all(report.note.endswith("cells to go") for report in reports)


@needs_outside_data
def test_the_rated_set():
    rows = [line.split() for line in lines("sudoku/rated.tsv")[::50]]
    pairs = [
        (sound_lesson(text).grade, float(rating)) for text, rating in rows if float(rating) < 9
    ]
    assert all(ours.exact for ours, _ in pairs)
    assert sum(abs(ours.rating - theirs) < 0.15 for ours, theirs in pairs) >= 0.85 * len(pairs)


@needs_outside_data
@pytest.mark.parametrize(
    ("name", "every"), [("seventeen", 500), ("top1465", 300), ("multiple", 500)]
)
def test_the_other_sets(name, every):
    for text in lines(f"sudoku/{name}.txt")[::every]:
        assert (sound_lesson(text).grade is None) == (name == "multiple")


@needs_outside_data
def test_the_hardest_puzzles_need_trials():
    for text in lines("sudoku/hardest.txt")[::1000]:
        found = sound_lesson(text).grade
        assert (found.level, found.exact, found.techniques[-1]) == ("extreme", False, TRIAL)
