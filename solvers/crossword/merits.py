"""What each word is worth in one grid."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from solvers.crossword.attempt import Guidance
from solvers.crossword.problem import Problem
from solvers.jit import Ints
from solvers.words.lexicon import BLOCK, EITHER, packed
from solvers.words.lists import TOP_SCORE

AVOIDED, MISSPELLED = -1, 0

_APPEAL = np.exp(np.minimum(np.arange(TOP_SCORE + 2), 60) / 20, dtype=np.float32)
_APPEAL[AVOIDED] = 0.01

# A grade spans 4% of the list's best score, and the last is for avoided words. Prices rise so
# steeply that the cheapest fill is first of all one without poor words.
_GRADES = 27
PRICES = np.round(4 * 1.45 ** np.arange(_GRADES)).astype(np.int64)


class Merits:
    """A word's merit is its score, unless it is required, avoided or in the other spelling."""

    def __init__(self, problem: Problem, spelling: int) -> None:
        self._problem, self.spelling = problem, spelling
        self.of = problem.lexicon.scores.copy()
        self.of[(problem.spellings != EITHER) & (problem.spellings != spelling)] = MISSPELLED
        self.of[problem.places(problem.options.avoided)] = AVOIDED
        self.of[problem.places(problem.required)] = TOP_SCORE

    @cached_property
    def guidance(self) -> Guidance:
        """For a first fill."""
        return Guidance(_APPEAL.take(self.of), self._problem.options.seed)

    @cached_property
    def priced_guidance(self) -> Guidance:
        """For a search under a ceiling."""
        appeal = np.maximum(PRICES, PRICES[6]).astype(np.float32) ** -0.7
        return Guidance(appeal.take(self.grades), 0, grades=self._graded_blocks(), prices=PRICES)

    @cached_property
    def grades(self) -> NDArray[np.uint8]:
        top = max(int(self._problem.lexicon.scores.max()), 1)
        by_merit = (top - np.arange(TOP_SCORE + 2)).clip(0) * (_GRADES - 2) // top
        by_merit[AVOIDED] = _GRADES - 1
        return np.asarray(by_merit, np.uint8).take(self.of)

    def _graded_blocks(self) -> Ints:
        problem = self._problem
        lengths = sorted({slot.length for slot in problem.slots})
        blocks = np.zeros((len(self.of) // BLOCK + len(problem.first_blocks), _GRADES), np.int64)
        for length in lengths:
            grades, first = self.grades[problem.lexicon.span(length)], problem.first_blocks[length]
            for grade in range(_GRADES):
                bits = packed(grades <= grade)
                blocks[first : first + len(bits), grade] = bits
        return blocks
