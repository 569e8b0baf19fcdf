from collections import Counter
from itertools import combinations
from math import inf
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers import Budget
from solvers.numbers import LEVELS, Puzzle, generate, parse, search, solve, survey
from tests.solvers.numbers.checker import brute_force, check_expression, check_steps
from tests.support import shared
from tests.support.puzzles import LONG

TELEVISION = [25, 50, 75, 100, *range(1, 11), *range(1, 11)]


def checked(puzzle, budget=None):
    solution = solve(puzzle, budget)
    check_steps(puzzle.tiles, solution.steps, solution.value)
    steps = check_expression(puzzle.tiles, solution.expression, solution.value)
    assert len(steps) == len(solution.steps) == len(solution.tiles_used) - 1
    return solution


def assert_best(puzzle):
    solution = checked(puzzle)
    _, steps, values = brute_force(puzzle.tiles, puzzle.target)
    assert (solution.value in values, len(solution.steps), solution.proven) == (True, steps, True)


@pytest.mark.parametrize(
    ("text", "value", "steps"),
    [
        ("100 25 3 2 7 9 target 843", 843, 4),
        ("25 50 75 100 3 6 target 952", 952, 5),
        ("1 1 2 2 3 3 target 999", 81, 5),
        ("100 25 3 2 7 9 target 25", 25, 0),
        ("7 target 9", 7, 0),
        ("1 1 1 1 1 1 1 1 1 1 target 999", 36, 9),
        ("1 2 3 4 5 6 7 8 9 10 target 999999999", 5443200, 9),
    ],
)
def test_known_values(text, value, steps):
    solution = checked(parse(text))
    assert (solution.value, len(solution.steps), solution.proven) == (value, steps, True)


def test_500_television_deals_agree_with_brute_force():
    rng = Random(1)
    for _ in range(500):
        assert_best(Puzzle(tuple(rng.sample(TELEVISION, 6)), rng.randint(100, 999)))


@settings(max_examples=150)
@given(
    st.lists(st.integers(1, 12) | st.integers(1, 999_999), min_size=1, max_size=5),
    st.integers(1, 2000) | st.integers(1, 999_999_999),
)
def test_any_tiles_agree_with_brute_force(tiles, target):
    assert_best(Puzzle(tuple(tiles), target))


@pytest.mark.parametrize("seed", range(6))
def test_seven_tiles_agree_when_the_search_goes_deep_in_tiny_slices(seed, monkeypatch):
    monkeypatch.setattr(search, "_WORTH_TABLING", search._WORTH_TABLING.clip(max=3))
    monkeypatch.setattr(search, "_WORK_A_SLICE", 97)
    rng = Random(seed)
    assert_best(Puzzle(tuple(rng.sample(TELEVISION, 7)), rng.randint(20_000, 200_000)))


def test_tables_outgrow_their_first_room(monkeypatch):
    monkeypatch.setattr(search, "_FIRST_ROOM", 6)
    assert_best(parse("25 50 75 100 3 6 = 952"))


@shared.needs_outside_data
def test_agrees_with_quantum_tombola():
    for deal in shared.table("numbers/deals.tsv"):
        solution = checked(parse(f"{deal['tiles']} target {deal['target']}"))
        assert solution.distance == int(deal["away"])
        assert len(solution.tiles_used) == int(deal["fewest_tiles"])


def points(a, sign, b, result):
    """The manual's scale of effort, for a >= b."""

    def product(x, y):
        return 1 if {x, y} & {10, 100} else 1 + 2 * digits(x) * digits(y)

    def digits(number):
        return len(str(number).rstrip("0"))

    sums = digits(a) + digits(b)
    base = {"+": sums, "-": sums + 1, "*": product(a, b), "/": product(b, result) + 3}[sign]
    return base + 2 * (max(a, b, result) > 999)


def least_points(numbers, target, steps):
    if steps == 0:
        return 0 if target in numbers else inf
    best = inf
    for i, j in combinations(range(len(numbers)), 2):
        b, a = sorted((numbers[i], numbers[j]))
        rest = [n for k, n in enumerate(numbers) if k not in (i, j)]
        results = {"+": a + b, "-": a - b, "*": a * b, "/": a // b * (a % b == 0)}
        for sign, result in results.items():
            if result and (later := least_points([*rest, result], target, steps - 1)) < best:
                best = min(best, points(a, sign, b, result) + later)
    return best


def test_the_arithmetic_is_the_easiest_among_the_shortest():
    rng = Random(2)
    for _ in range(40):
        solution = solve(Puzzle(tuple(rng.sample(TELEVISION, 5)), rng.randint(100, 999)))
        easiest = least_points(solution.puzzle.tiles, solution.value, len(solution.steps))
        assert sum(points(*step) for step in solution.steps) == easiest


def test_round_numbers_are_preferred():
    assert solve(parse("25 36 100 9 target 900")).expression == "100 * 9"


def test_a_working_that_must_pass_64_bits_is_found():
    # Each divisor takes a factor from all four other tiles, so those must be multiplied first.
    factors = 29 * 19 * 151, 31 * 41 * 157, 23 * 17 * 163, 37 * 43 * 167
    solution = checked(
        Puzzle((*factors, 29 * 31 * 23 * 37, 19 * 41 * 17 * 43), 151 * 157 * 163 * 167)
    )
    assert (solution.exact, solution.proven) == (True, True)
    assert max(step.result for step in solution.steps) > 2**64


def test_six_of_the_largest_tiles_are_still_proven():
    assert_best(Puzzle((999983, 999979, 999961, 999959, 999953, 999931), 999_999_999))


def test_past_64_bits_with_many_tiles_nothing_is_claimed():
    solution = checked(Puzzle((999983, 999979, 999961, 999959, 999953, 999931, 7), 999_999_999))
    assert (solution.exact, solution.proven, solution.finished) == (False, False, True)


def test_out_of_budget_gives_the_best_so_far_unproven():
    reports = []
    budget = Budget(1000, reports.append, cancelled=lambda: len(reports) == 30)
    solution = checked(parse(LONG.removeprefix("/numbers")), budget)
    assert (solution.proven, solution.finished, len(reports)) == (False, False, 30)
    assert f"Closest so far: {solution.value}," in reports[-1].note


def test_no_time_at_all_still_gives_an_answer():
    assert not checked(parse(LONG.removeprefix("/numbers")), Budget(0)).proven


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("large", [0, 4])
def test_generated_puzzles_are_solvable_and_as_ordered(level, large):
    puzzle = generate(level, Random(5), large=large)
    assert brute_force(puzzle.tiles, puzzle.target)[0] == 0
    assert Counter(puzzle.tiles) <= Counter(TELEVISION)
    assert (sum(tile > 10 for tile in puzzle.tiles), survey(puzzle).difficulty.level) == (
        large,
        level,
    )
    assert puzzle == generate(level, Random(5), large=large)
