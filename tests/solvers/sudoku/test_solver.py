from random import Random

import pytest

from solvers import Budget, NotationError, OutOfTimeError
from solvers.sudoku import LEVELS, Clash, Grid, generate, parse, search, solve
from solvers.sudoku.solver import solutions_and_guesses
from tests.solvers.sudoku.checker import count_solutions, solves
from tests.support import shared
from tests.support.puzzles import CLASH, GRID, IMPOSSIBLE, SEVERAL, SOLVED

pytestmark = pytest.mark.usefixtures("kernels")


def count(text):
    puzzle = parse(text)
    found = {str(solution) for solution in solve(puzzle).solutions}
    assert all(solves(str(puzzle), solution) for solution in found)
    return len(found)


def test_one_solution():
    assert solves(GRID, SOLVED)
    assert solve(parse(GRID)).solutions == (parse(SOLVED),)


@pytest.mark.parametrize(
    ("text", "solutions"), [(IMPOSSIBLE, 0), (SEVERAL, 2), (CLASH, 0), ("." * 81, 2), (SOLVED, 1)]
)
def test_grids_that_hang_other_solvers_take_few_guesses(text, solutions):
    assert count(text) == solutions
    assert solutions_and_guesses(parse(text))[1] < 100


def test_the_impossible_grid_is_easy_however_it_is_shuffled():
    rng = Random(1)

    def order():
        return [
            3 * band + line for band in rng.sample(range(3), 3) for line in rng.sample(range(3), 3)
        ]

    cells = parse(IMPOSSIBLE).cells
    for _ in range(200):
        rows, columns, digits = order(), order(), [0, *rng.sample(range(1, 10), 9)]
        shuffled = Grid(tuple(digits[cells[9 * r + c]] for r in rows for c in columns))
        solutions, guesses = solutions_and_guesses(shuffled)
        assert (solutions, guesses < 20_000) == ((), True)


def test_random_grids_agree_with_a_plain_solver():
    rng, seen = Random(2), set()
    for _ in range(150):
        cells = list(SOLVED)
        for cell in rng.sample(range(81), rng.randint(30, 50)):
            cells[cell] = "."
        if rng.random() < 0.4:
            cells[rng.randrange(81)] = rng.choice("123456789")
        seen.add(expected := count_solutions("".join(cells)))
        assert count("".join(cells)) == expected
    assert seen == {0, 1, 2}


def test_a_clash_is_named_once():
    assert solve(parse(CLASH)).clashes == (Clash(1, "row 1", (0, 1)),)
    assert solve(parse("5" + "." * 9 + "5" + "." * 70)).clashes == (Clash(5, "box 1", (0, 10)),)
    assert solve(parse(IMPOSSIBLE)).clashes == ()


def test_differences_are_where_two_solutions_part():
    outcome = solve(parse(SEVERAL))
    first, second = map(str, outcome.solutions)
    assert outcome.differences == tuple(i for i in range(81) if first[i] != second[i]) != ()


def test_slices_resume_and_the_budget_is_kept(monkeypatch):
    whole = solve(parse(SEVERAL))
    monkeypatch.setattr(search, "_BOARDS_A_SLICE", 1)
    assert solve(parse(SEVERAL)) == whole
    with pytest.raises(OutOfTimeError):
        solve(parse(SEVERAL), Budget(0))


@shared.needs_outside_data
@pytest.mark.parametrize(
    ("name", "solutions"),
    [("seventeen", 1), ("hardest", 1), ("top1465", 1), ("multiple", 2), ("none", 0)],
)
def test_published_sets(name, solutions):
    assert {count(line) for line in shared.lines(f"sudoku/{name}.txt")[-500:]} == {solutions}


@shared.needs_outside_data
def test_published_counts():
    for line in shared.lines("sudoku/counts.tsv"):
        text, solutions = line.split()[:2]
        assert count(text) == min(int(solutions), 2)


@pytest.mark.parametrize("level", LEVELS)
def test_generated_puzzles_are_unique_symmetric_and_repeatable(level):
    text = str(generate(level, Random(3)))
    assert count_solutions(text) == 1
    assert [cell == "." for cell in text] == [cell == "." for cell in reversed(text)]
    assert text == str(generate(level, Random(3)))


def test_an_unknown_level_is_refused():
    with pytest.raises(NotationError, match="easy, medium"):
        generate("fiendish")
