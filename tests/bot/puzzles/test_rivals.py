"""The computer's answers are legal, and each strength does better than the last."""

from random import Random

import pytest

from bot.puzzles.letters import rival as at_letters
from bot.puzzles.numbers import rival as at_numbers
from solvers import Budget, letters, numbers

pytestmark = pytest.mark.usefixtures("kernels")


def test_at_numbers():
    rng, reached = Random(1), [0, 0, 0]
    for puzzle in [numbers.generate(None, rng) for _ in range(60)]:
        for strength in range(3):
            if verdict := at_numbers.effort(puzzle, strength, Budget(), rng).verdict:
                assert abs(numbers.check(puzzle, verdict.working) - puzzle.target) == -verdict.merit
                reached[strength] += verdict.is_best
    assert 0 < reached[0] < reached[1] < reached[2] <= 60


def test_at_letters():
    rng, lengths, rare = Random(1), [0, 0, 0], [0, 0, 0]
    for rack in [letters.generate(None, rng) for _ in range(60)]:
        for strength in range(3):
            if verdict := at_letters.effort(rack, strength, rng).verdict:
                rare[strength] += not letters.check(rack, verdict.answer).common
                lengths[strength] += verdict.merit
    assert lengths[0] < lengths[1] < lengths[2] and rare[0] < rare[2]
