"""The kernel beside a plain twin, which works with sets of claims `(mark, true)`."""

from itertools import product

import pytest

from solvers.sudoku.tutor import search
from solvers.sudoku.tutor.proofs import DYNAMIC, NISHIO, ONE_DIGIT, PAIRS, STATIC
from tests.solvers.sudoku.lesson_checker import UNITS
from tests.solvers.sudoku.test_tutor import lesson_rated


def position(rating):
    """The first in its lesson that needs a chain."""
    return next(s.before for s in lesson_rated(rating).steps if s.rating >= 6.5)


class Twin:
    def __init__(self, position, rules):
        self.rules = rules
        self.marks = {(cell, d) for cell in range(81) for d in position.candidates(cell)}
        cells = [{(cell, d) for d in range(1, 10)} for cell in range(81)]
        units = [{(cell, d) for cell in unit} for unit in UNITS for d in range(1, 10)]
        self.houses = [frozenset(house & self.marks) for house in cells + units]
        self.houses_of = {m: [house for house in self.houses if m in house] for m in self.marks}

    def implied(self, mark, true, known):
        cell, *units = self.houses_of[mark]
        if true:
            houses = [cell] * self.rules.fills_cell + units
            return {(other, False) for house in houses for other in house - {mark}}
        houses = [cell] * self.rules.last_digit + units * self.rules.last_place
        rests = [
            [m for m in house - {mark} if not (self.rules.dynamic and (m, False) in known)]
            for house in houses
        ]
        emptied = {(mark, True)} if [] in rests else set()
        return emptied | {(rest[0], True) for rest in rests if len(rest) == 1}

    def depths(self, start):
        known, front, depth = {}, {start}, 1
        while front:
            known |= dict.fromkeys(front, depth)
            front = {new for claim in front for new in self.implied(*claim, known)} - set(known)
            depth += 1
        return known

    def refuted(self):
        """Each claim that contradicts itself, with the depths of its nearest clash."""
        found = {}
        for start in product(self.marks, (False, True)):
            known = self.depths(start)
            clashes = [
                known[m, True] + known[m, False] for m, true in known if (m, not true) in known
            ]
            if clashes:
                found[start] = min(clashes)
        return found

    def smallest_fork(self):
        trees = {mark: self.depths((mark, True)) for mark in self.marks}
        return min(
            sum(trees[mark][claim] for mark in house)
            for house in self.houses
            if len(house) > 2
            for claim in set.intersection(*(set(trees[mark]) for mark in house))
        )


@pytest.mark.parametrize("rules", [ONE_DIGIT, PAIRS, STATIC, NISHIO, DYNAMIC])
@pytest.mark.parametrize("rating", [6.8, 7.3])
def test_the_same_claims_are_refuted(rating, rules):
    expected = Twin(position(rating), rules).refuted()
    refutations = list(search.ready(position(rating).masks, rules).refutations())
    found = {(r.proof[0].mark, r.proof[0].true): r.size for r in refutations}
    assert found.keys() == expected.keys()
    assert rules.dynamic or found == expected
    assert found or rules in (ONE_DIGIT, PAIRS, NISHIO)


@pytest.mark.parametrize("rating", [7.3, 8.3])
def test_the_same_fork_is_smallest(rating):
    fork = search.ready(position(rating).masks, STATIC).fork()
    assert fork.size == Twin(position(rating), STATIC).smallest_fork()


def test_a_dynamic_fork_is_as_large_as_its_proofs_and_each_follows_from_its_causes():
    fork = search.ready(position(8.9).masks, DYNAMIC).fork()
    assert fork.size == sum(map(len, fork.branches))
    assert len({proof[-1][:2] for proof in fork.branches}) == 1
    for proof in fork.branches:
        for index, (_, true, causes, _) in enumerate(proof):
            assert {(cause, not true) for cause in causes} <= {i[:2] for i in proof[:index]}


def test_every_loop_is_one_in_the_twin():
    twin = Twin(position(6.8), STATIC)
    loops = list(search.ready(position(6.8).masks, STATIC).loops())
    assert loops
    for loop in loops:
        claims = [(mark, index % 2 == 1) for index, mark in enumerate(loop)]
        assert all(claim in twin.implied(*claims[i - 1], {}) for i, claim in enumerate(claims))
