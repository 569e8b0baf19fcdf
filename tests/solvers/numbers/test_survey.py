"""Distinct solutions, difficulty, reachable targets and the variants."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations
from random import Random

import pytest

from solvers import Budget, LimitError
from solvers.numbers import Puzzle, census, check, parse, reachable, solve, survey
from tests.solvers.numbers.checker import OPERATIONS, check_expression, made_from_all, shape
from tests.support import shared


def shapes(puzzle):
    found = survey(puzzle)
    for solution in found.solutions:
        check_expression(puzzle.tiles, solution.expression, puzzle.target)
        assert check(puzzle, solution.expression) == puzzle.target
        assert (
            check(puzzle, "\n".join(map(str, solution.steps)) or solution.expression)
            == puzzle.target
        )
    distinct = {shape(solution.expression) for solution in found.solutions}
    assert (len(distinct), found.complete) == (len(found.solutions), True)
    return distinct


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("100 25 3 2 7 9 = 843", 11),
        ("25 50 75 100 3 6 = 952", 2),
        ("1 1 2 2 3 3 = 999", 0),
        ("5 5 1 = 6", 1),  # Either 5.
        ("10 5 = 5", 1),  # Not 10 - 5.
        ("9 3 1 = 3", 1),  # Not 9 / 3, nor 3 * 1.
        ("100 7 4 3 = 100", 1),  # Not 100 + 7 - 4 - 3.
        ("4 2 2 = 8", 3),  # 4 * 2, 4 + 2 + 2 and 4 + 2 * 2.
    ],
)
def test_known_counts(text, count):
    assert len(shapes(parse(text))) == count


@shared.needs_outside_data
def test_the_same_solutions_as_quantum_tombola():
    for deal in shared.table("numbers/distinct.tsv"):
        ours = shapes(parse(f"{deal['tiles']} target {deal['target']}"))
        assert ours == set(map(shape, deal["solutions"].split(";")))
        assert len(ours) == int(deal["count"])


def test_the_simplest_comes_first_and_the_most_outlandish_goes_highest():
    found = survey(parse("25 50 75 100 3 6 = 952"))
    assert max(step.result for step in found.most_outlandish.steps) == 46350
    lengths = [len(one.steps) for one in survey(parse("4 1 7 8 10 5 = 329")).solutions]
    assert lengths == sorted(lengths)


def test_a_survey_that_is_cut_short_says_so():
    assert not survey(parse("1 2 3 4 5 6 7 = 24"), Budget(0)).complete
    with pytest.raises(LimitError):
        survey(parse("1 2 3 4 5 6 7 8 = 24"))


def test_difficulty_follows_common_sense():
    levels = [
        survey(parse(f"25 50 75 100 3 6 = {target}")).difficulty.level for target in (156, 952)
    ]
    assert levels == ["easy", "expert"]


@shared.needs_outside_data
def test_difficulty_predicts_rounds_that_it_was_not_fitted_to():
    chances = {"0": [], "1": []}
    for row in shared.table("numbers/rounds.tsv")[1::2][:600]:
        difficulty = survey(parse(f"{row['tiles']} target {row['target']}")).difficulty
        chances[row["solved_on_air"]].append(difficulty.chance)
    pairs = [hit > miss for hit in chances["1"] for miss in chances["0"]]
    assert sum(pairs) / len(pairs) >= 0.8


def test_the_published_census():
    assert census() == (13_243, 11_918_700, 10_871_986, 1_226)


@pytest.mark.parametrize(
    "tiles", [(100,), (7, 7, 7, 7), (1, 1, 2, 2, 3, 3), (3, 6, 25, 50, 75, 100)]
)
def test_reachable_targets_agree_with_brute_force(tiles):
    sets = (some for size in range(len(tiles)) for some in combinations(tiles, size + 1))
    made = set().union(*map(made_from_all, sets))
    assert reachable(tiles) == tuple(sorted(made & set(range(100, 1000))))


def values_of(numbers, fractions):
    if len(numbers) == 1:
        return set(numbers)
    return {
        value
        for a, b, *rest in set(permutations(numbers))
        if rest == sorted(rest)
        for result in {operation(a, b) for operation in OPERATIONS.values()}
        if result > 0 and (fractions or result.denominator == 1)
        for value in values_of([result, *rest], fractions)
    }


@pytest.mark.parametrize("fractions", [False, True])
def test_variants_agree_with_brute_force(fractions):
    rng = Random(4)
    for _ in range(60):
        tiles = tuple(rng.choices([1, 1, 2, 3, 7, 8, 25], k=rng.randint(1, 4)))
        required = tuple(rng.sample(tiles, rng.randint(0, len(tiles))))
        puzzle = Puzzle(tiles, rng.choice([1, 2, 24, rng.randint(1, 300)]), required, fractions)
        best = min(
            (abs(value - puzzle.target), size)
            for size in range(1, len(tiles) + 1)
            for some in combinations(tiles, size)
            if Counter(required) <= Counter(some)
            for value in values_of(list(map(Fraction, some)), fractions)
        )
        solution = solve(puzzle)
        assert (solution.distance, len(solution.tiles_used), solution.proven) == (*best, True)
        assert check(puzzle, solution.expression) == solution.value
        assert bool(survey(puzzle).solutions) == solution.exact


def test_3_3_8_8_makes_24_only_with_fractions():
    assert not solve(parse("3 3 8 8 = 24 all tiles")).exact
    assert solve(parse("3 3 8 8 = 24 all tiles fractions")).expression == "8 / (3 - 8 / 3)"
