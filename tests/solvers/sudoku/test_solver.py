from itertools import permutations
from operator import and_
from random import Random

import numpy as np
import pytest

from solvers import Budget, OutOfTimeError
from solvers.sudoku import Clash, Grid, search, solve
from solvers.sudoku.matching_kernel import SCRATCH_ROWS, all_fit
from solvers.sudoku.mistakes import Mistake
from solvers.sudoku.solver import likely_mistakes, prepare
from solvers.sudoku.sweep_kernel import GAVE_UP, sweep_search
from tests.solvers.sudoku import random_grids as grids
from tests.solvers.sudoku.checker import count_solutions, solves
from tests.solvers.sudoku.random_grids import read
from tests.support import shared
from tests.support.puzzles import CLASH, GRID, IMPOSSIBLE, SEVERAL, SOLVED


@pytest.fixture(autouse=True, scope="module")
def loaded():
    """First, as some tests call a kernel directly and others replace one."""
    prepare()


@pytest.fixture(params=["quick", "patient"])
def either_kernel(request, monkeypatch):
    if request.param == "patient":
        monkeypatch.setattr(search, "sweep_search", lambda *_: (GAVE_UP, 0))


def count(puzzle, budget=None):
    found = [str(solution) for solution in solve(puzzle, budget).solutions]
    assert all(solves(str(puzzle), solution) for solution in found)
    assert len(set(found)) == len(found)
    return len(found)


def slices(limit):
    """A budget that is the same on any machine."""
    allowed = iter(range(limit - 1))
    return Budget(cancelled=lambda: next(allowed, None) is None)


def test_one_solution(either_kernel):
    assert solves(GRID, SOLVED)
    assert solve(read(GRID)).solutions == (read(SOLVED),)


@pytest.mark.parametrize(
    ("text", "solutions"),
    [(IMPOSSIBLE, 0), (SEVERAL, 2), (CLASH, 0), ("." * 81, 2), (SOLVED, 1), ("1" * 81, 0)],
)
def test_grids_that_hang_other_solvers_are_quick_in_any_order(text, solutions, either_kernel):
    rng = Random(1)
    assert {count(grids.shuffled(read(text), rng), slices(1)) for _ in range(40)} == {solutions}


@pytest.mark.parametrize(("side", "blanks"), [(4, 16), (6, 28), (9, 50), (16, 90)])
def test_random_grids_agree_with_a_plain_solver(side, blanks):
    rng, seen = Random(2), set()
    for _ in range(12 if side == 16 else 120):
        grid = grids.full(side, rng)
        for cell in rng.sample(range(side**2), rng.randint(blanks // 2, blanks)):
            grid = grid.with_digit(cell, 0)
        if rng.random() < 0.4:
            grid = grid.with_digit(rng.randrange(side**2), rng.randint(1, side))
        seen.add(expected := count_solutions(str(grid)))
        assert count(grid) == expected
    assert seen == {0, 1, 2}


def test_the_kernels_agree_on_sparse_grids(monkeypatch):
    rng = Random(3)
    puzzles = [grids.scattered(9, rng.randint(8, 30), rng) for _ in range(400)]
    puzzles += [grids.minimal(9, rng) for _ in range(40)]
    counts = [count(puzzle, slices(1)) for puzzle in puzzles]
    monkeypatch.setattr(search, "sweep_search", lambda *_: (GAVE_UP, 0))
    assert [count(puzzle, slices(1)) for puzzle in puzzles] == counts
    assert set(counts) == {0, 1, 2}


@pytest.mark.parametrize("text", [GRID, SEVERAL, IMPOSSIBLE, CLASH])
def test_the_vector_instructions_do_what_their_numpy_twins_do(text):
    puzzle, compiled, plain = bytearray(read(text).cells), bytearray(162), bytearray(162)
    assert sweep_search(puzzle, compiled, 60) == sweep_search.py_func(puzzle, plain, 60)
    assert compiled == plain


def test_the_quick_kernel_hands_over_when_its_patience_ends(monkeypatch):
    assert sweep_search(bytearray(read(SEVERAL).cells), bytearray(162), 3) == (GAVE_UP, 4)
    monkeypatch.setattr(search, "PATIENCE", 3)
    assert (count(read(SEVERAL)), count(read(IMPOSSIBLE))) == (2, 0)


@pytest.mark.parametrize("side", [4, 6, 16])
def test_empty_and_minimal_grids_of_other_sizes(side):
    puzzle = grids.minimal(side, Random(4))
    given = next(cell for cell, digit in enumerate(puzzle.cells) if digit)
    assert count(Grid((0,) * side**2), slices(5)) == 2
    assert count(puzzle, slices(20)) == 1
    assert count(puzzle.with_digit(given, 0), slices(20)) == 2


def test_solutions_are_spelled_as_the_puzzle_was():
    outcome = solve(Grid((0,) * 256, ".0123456789ABCDEF"))
    assert [set(str(grid)) for grid in outcome.solutions] == [set("0123456789ABCDEF")] * 2


def test_sparse_large_grids_are_quick():
    rng = Random(5)
    puzzles = [grids.scattered(16, rng.randint(10, 110), rng) for _ in range(40)]
    assert {count(puzzle, slices(10)) for puzzle in puzzles} == {0, 2}


def test_too_many_digits_for_their_places_is_seen_without_trying_every_order():
    rng = Random(5)
    assert {count(grids.crowded(rng), slices(3)) for _ in range(5)} == {0}


def test_matching_agrees_with_trying_every_order():
    rng, seen = Random(11), set()
    for _ in range(300):
        places = [rng.getrandbits(6) & rng.getrandbits(6) | 1 << rng.randrange(6) for _ in range(6)]
        orders = permutations([1 << place for place in range(6)])
        seen.add(fit := any(all(map(and_, places, order)) for order in orders))
        assert all_fit(np.array(places, np.uint16), np.empty((SCRATCH_ROWS, 6), np.int64)) == fit
    assert seen == {False, True}


def test_a_solution_met_again_after_a_restart_is_not_a_second_one():
    rng = Random(6)
    puzzle = grids.minimal(16, rng)
    with pytest.raises(OutOfTimeError):  # So the search is long enough to restart.
        max(count(grids.shuffled(puzzle, rng), slices(1)) for _ in range(20))
    assert {count(grids.shuffled(puzzle, rng)) for _ in range(20)} == {1}


def test_a_clash_is_named_once():
    assert solve(read(CLASH)).clashes == (Clash(1, "row 1", (0, 1)),)
    assert solve(read("5" + "." * 9 + "5" + "." * 70)).clashes == (Clash(5, "box 1", (0, 10)),)
    assert solve(read(IMPOSSIBLE)).clashes == ()


def test_differences_are_where_two_solutions_part():
    outcome = solve(read(SEVERAL))
    first, second = map(str, outcome.solutions)
    assert outcome.differences == tuple(i for i in range(81) if first[i] != second[i]) != ()


def test_slices_resume_and_the_budget_is_kept(monkeypatch):
    puzzle = grids.scattered(16, 30, Random(7))
    whole = solve(puzzle)
    monkeypatch.setattr(search, "_STEPS_A_SLICE", 1)
    assert solve(puzzle) == whole
    with pytest.raises(OutOfTimeError):
        solve(puzzle, Budget(0))


@shared.needs_outside_data
@pytest.mark.parametrize(
    ("name", "solutions"),
    [("seventeen", 1), ("hardest", 1), ("top1465", 1), ("multiple", 2), ("none", 0)],
)
def test_published_sets(name, solutions, either_kernel):
    assert {count(read(line)) for line in shared.lines(f"sudoku/{name}.txt")[-200:]} == {solutions}


@shared.needs_outside_data
def test_published_counts(either_kernel):
    for line in shared.lines("sudoku/counts.tsv"):
        text, solutions = line.split()[:2]
        assert count(read(text)) == min(int(solutions), 2)


@pytest.mark.parametrize("text", [GRID, SOLVED, SEVERAL])
def test_a_grid_with_a_solution_has_no_mistakes(text):
    assert likely_mistakes(read(text)) == ()


@pytest.mark.parametrize("side", [4, 6, 9, 16])
def test_a_wrong_digit_in_a_full_grid_is_corrected(side):
    grid = grids.full(side, Random(8))
    broken = grid.with_digit(5, grid.cells[5] % side + 1)
    assert likely_mistakes(broken) == (Mistake(5, grid.cells[5]),)


@pytest.mark.parametrize("clashing", [False, True])
def test_an_entry_that_spoils_the_symmetry_comes_first(clashing):
    rng = Random(9)
    for _ in range(20):
        puzzle = grids.minimal(9, rng, symmetric=True)
        broken, cell = grids.with_a_slip(puzzle, rng, in_given=False, clashing=clashing)
        if cell != 40:
            right = solve(puzzle).solutions[0].cells[cell]
            assert likely_mistakes(broken)[0] == Mistake(cell, right)


def test_each_suspect_is_truly_in_the_way_and_the_mistake_is_usually_among_them():
    rng, caught = Random(10), 0
    for _ in range(20):
        puzzle = grids.half_solved(grids.minimal(9, rng), rng)
        broken, cell = grids.with_a_slip(puzzle, rng, in_given=False, clashing=False)
        mistakes = likely_mistakes(broken)
        caught += cell in [mistake.cell for mistake in mistakes]
        for mistake in mistakes:
            without = str(broken.with_digit(mistake.cell, 0))
            assert count_solutions(without) == (1 if mistake.digit else 2)
            if mistake.digit:
                assert count_solutions(str(broken.with_digit(mistake.cell, mistake.digit))) == 1
    assert caught >= 18


def test_two_slips_that_clash_are_both_found():
    broken = read(SOLVED).with_digit(0, 9).with_digit(80, 9)
    assert likely_mistakes(broken) == (Mistake(0, None), Mistake(80, None))


@pytest.mark.parametrize("text", [IMPOSSIBLE, "1" * 81, "11" + "." * 77 + "22"])
def test_no_entry_is_blamed_when_none_stands_out(text):
    assert likely_mistakes(read(text)) == ()


def test_looking_for_mistakes_keeps_to_the_budget():
    with pytest.raises(OutOfTimeError):
        likely_mistakes(read(IMPOSSIBLE), slices(5))
