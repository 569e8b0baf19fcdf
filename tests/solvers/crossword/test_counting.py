import pickle
from itertools import product
from math import perm
from random import Random

import pytest

from solvers import Budget, crossword
from solvers.crossword import Options, counting, networks, walking
from solvers.words import WordList
from tests.solvers.crossword import checker
from tests.solvers.crossword.samples import EIGHT_SLOTS, lawful, list_of, rarities, stopping_after
from tests.support import shared

REPEATS = Options(repeats=True)
LATTICE = crossword.parse("***/*#*/***")


def in_parts(grid, parts, **how):
    return crossword.combine(crossword.count_part(grid, (i, parts), **how) for i in range(parts))


def force(monkeypatch, walking):
    monkeypatch.setattr(counting.Counting, "_walking_is_cheaper", lambda _: walking)


@pytest.mark.parametrize("options", [REPEATS, Options()])
def test_counts_equal_brute_force_in_any_number_of_parts(cases, options):
    for number, (grid, file, _, fills) in enumerate(cases):
        expected = crossword.Count(len(lawful(fills, options)), True)
        assert crossword.count(grid, words=file, options=options) == expected, grid
        assert in_parts(grid, 2 + number % 3, words=file, options=options) == expected, grid


@pytest.mark.parametrize("walks", [True, False])
def test_both_ways_to_rule_out_repeats_agree(cases, monkeypatch, walks):
    force(monkeypatch, walks)
    monkeypatch.setattr(counting, "COST_TO_SHARE", 20)
    monkeypatch.setattr(networks, "_STRANDS_AT_ONCE", 20)
    for grid, file, _, fills in cases:
        if len(grid.slots) <= 6:
            assert in_parts(grid, 2, words=file).at_least == len(lawful(fills, Options())), grid


@pytest.mark.parametrize(
    ("rows", "is_mirrored"),
    [
        ("***/***/***", True),
        ("***/*#*/***", True),
        ("*A*/A**/***", True),
        ("***/***/**#", True),
        ("*A*/***/***", False),
        ("*A*/B**/***", False),
        ("***/***/#**", False),
    ],
)
def test_a_grid_that_is_its_own_transpose_is_walked_by_half(
    rows, is_mirrored, tmp_path, monkeypatch
):
    crossword.prepare()  # It walks a grid of its own.
    force(monkeypatch, walking=True)
    twins, plain = [], walking._twins
    monkeypatch.setattr(walking, "_twins", lambda *of: twins.append(plain(*of)) or twins[-1])
    words = ["".join(word) for size in (2, 3) for word in product("ABCD", repeat=size)]
    words = Random(2).sample(words, 30)
    grid, file = crossword.parse(rows), list_of(tmp_path, words)
    expected = crossword.Count(len(list(checker.brute_force(rows, words))), True)
    assert crossword.count(grid, words=file) == in_parts(grid, 3, words=file) == expected
    assert expected.at_least > 0 and (twins[0] != (-1, -1)) == is_mirrored


def test_steered_counts_equal_brute_force(cases):
    rng = Random(1)
    for grid, file, words, fills in cases[::2]:
        required = set(rng.choices(rng.choice(fills or [words]), k=2))
        banned = {rng.choice(words)} - required
        options = Options(rng.random() < 0.5, tuple(required), tuple(banned))
        found = crossword.count(grid, words=file, options=options)
        assert found == crossword.Count(len(lawful(fills, options)), True), (grid, options)


def test_a_count_past_any_machine_integer(tmp_path):
    words = ["".join(word) for word in product("ABCDEFG", repeat=4)]
    rows = ("#" * (3 * (r // 3)) + ("###*" if r % 3 else "****") for r in range(22))
    stairs = crossword.Grid(tuple(row.ljust(25, "#") for row in rows))
    found = crossword.count(stairs, words=list_of(tmp_path, words), options=REPEATS)
    assert found.at_least == 7 ** str(stairs).count("*") > 2**128


def test_the_rule_against_repeats_does_not_force_listing():
    apart = crossword.parse("/###/".join(["***"] * 13))
    words = sum(len(word) == 3 for word in rarities())
    assert crossword.count(apart) == crossword.Count(perm(words, 13), True)


@pytest.mark.parametrize("repeats", [True, False])
def test_real_words_against_the_plain_method(repeats):
    grid, words = "****/*#*#/****/*###", [word for word in rarities() if len(word) in (3, 4)]
    found = in_parts(crossword.parse(grid), 3, options=Options(repeats, min_score=60))
    words = [word for word in words if rarities()[word] <= 40]
    assert found.at_least == checker.plain_count(grid, words, repeats)


def test_an_unfinished_count_is_a_true_bound_that_grows(monkeypatch):
    monkeypatch.setattr(walking, "_STEPS_A_SLICE", 300)
    exact = crossword.count(LATTICE, options=REPEATS).at_least
    early, late = (crossword.count(LATTICE, stopping_after(n), options=REPEATS) for n in (5, 20))
    assert 0 < early.at_least < late.at_least < exact
    assert 0 < early.share < late.share < 1
    assert not late.exact
    assert exact / 3 < early.estimate < exact * 3


@pytest.mark.parametrize("checks", [0, 3, 18])
def test_a_sum_with_signs_is_never_passed_off_as_a_bound(checks):
    found = crossword.count(LATTICE, stopping_after(checks))
    assert not found.exact
    assert found.at_least <= crossword.count(LATTICE).at_least


def test_a_grid_out_of_reach_gets_a_bound_and_an_estimate():
    found = crossword.count(crossword.generate("british13", Random(1)), stopping_after(60))
    assert (found.exact, found.within_reach) == (False, False)
    assert 1 < found.at_least < found.estimate


def test_progress_is_a_share_of_the_work(monkeypatch):
    monkeypatch.setattr(walking, "_STEPS_A_SLICE", 300)
    heard = []
    crossword.count(LATTICE, Budget(on_progress=heard.append), options=REPEATS)
    percents = [int(progress.note.partition("%")[0]) for progress in heard]
    assert percents == sorted(percents)
    assert percents[0] == 0 and 20 < percents[len(percents) // 2] < 80 and percents[-1] > 90


def test_combining_parts():
    tallies = [crossword.count_part(LATTICE, (i, 4), options=REPEATS) for i in range(4)]
    whole, half = crossword.combine(tallies * 2), crossword.combine(tallies[:2])
    assert whole == crossword.count(LATTICE, options=REPEATS)
    assert (half.exact, half.share, half.estimate) == (False, 0.5, 2 * half.at_least)
    assert all(0.2 < tally.subtotal / whole.at_least < 0.3 for tally in tallies)
    assert pickle.loads(pickle.dumps(tallies)) == tallies
    with pytest.raises(ValueError, match="different splits"):
        crossword.combine([*tallies, crossword.count_part(LATTICE, (0, 2))])
    with pytest.raises(ValueError, match="no part 4 of 4"):
        crossword.count_part(LATTICE, (4, 4))


@shared.needs_outside_data
def test_the_known_counts():
    grid, words = crossword.parse(EIGHT_SLOTS), WordList(str(shared.DATA / "crossword/words.txt"))
    with_repeats = crossword.count(grid, words=words, options=REPEATS)
    assert with_repeats.at_least == 36_022_108_790_444_731_500
    assert in_parts(grid, 3, words=words).at_least == 35_150_152_892_760_579_338


def test_the_weights_at_one_crossing_may_pass_a_limb(tmp_path):
    corner = crossword.Grid(("*" * 9, *["*########"] * 8))
    heavy = ["A" + "".join(word) for word in product("ABCD", repeat=8)]
    words = list_of(tmp_path, [*heavy, "B" * 9, "B" + "C" * 8])
    assert crossword.count(corner, words=words).at_least == 4**8 * (4**8 - 1) + 2
