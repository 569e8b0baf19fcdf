"""What each word is worth in one grid."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from solvers.crossword.attempt import Taste
from solvers.crossword.stock import Stock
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

    def __init__(self, stock: Stock, spelling: int) -> None:
        self._stock, self.spelling = stock, spelling
        self.of = stock.lexicon.scores.copy()
        self.of[(stock.spellings != EITHER) & (stock.spellings != spelling)] = MISSPELLED
        self.of[stock.places(stock.options.avoided)] = AVOIDED
        self.of[stock.places(stock.required)] = TOP_SCORE

    @cached_property
    def taste(self) -> Taste:
        """For a first fill."""
        return Taste(_APPEAL.take(self.of), self._stock.options.seed)

    @cached_property
    def fine_taste(self) -> Taste:
        """For a search under a ceiling."""
        appeal = np.maximum(PRICES, PRICES[6]).astype(np.float32) ** -0.7
        return Taste(appeal.take(self.grades), 0, grades=self._graded_blocks(), prices=PRICES)

    @cached_property
    def grades(self) -> NDArray[np.uint8]:
        top = max(int(self._stock.lexicon.scores.max()), 1)
        by_merit = (top - np.arange(TOP_SCORE + 2)).clip(0) * (_GRADES - 2) // top
        by_merit[AVOIDED] = _GRADES - 1
        return np.asarray(by_merit, np.uint8).take(self.of)

    def _graded_blocks(self) -> Ints:
        stock = self._stock
        lengths = sorted({slot.length for slot in stock.slots})
        blocks = np.zeros((len(self.of) // BLOCK + len(stock.first_blocks), _GRADES), np.int64)
        for length in lengths:
            grades, first = self.grades[stock.lexicon.span(length)], stock.first_blocks[length]
            for grade in range(_GRADES):
                bits = packed(grades <= grade)
                blocks[first : first + len(bits), grade] = bits
        return blocks
