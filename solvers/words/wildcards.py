"""Which of many words fit a pattern that may have runs of any length."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from solvers.words.alphabets import GAP, RUN, Alphabet
from solvers.words.languages import ENGLISH, LANGUAGES


def fitting(
    pattern: str, letters: NDArray[np.uint8], alphabet: Alphabet = LANGUAGES[ENGLISH].grids
) -> NDArray[np.bool_]:
    """`letters` has a row for each word, with the first letter as 0. `pattern` is in capitals.

    Bit `i` of a word's state says that it can have matched `i` letters or gaps so far, so no
    pattern can make this backtrack.
    """
    allowed, may_stay, matched = np.zeros(len(alphabet), np.uint32), 0, 0
    for symbol in pattern:
        if symbol == RUN:
            may_stay |= 1 << matched
        else:
            matched += 1
            allowed[slice(None) if symbol == GAP else alphabet.places[symbol]] |= 1 << matched
    states = np.ones(len(letters), np.uint32)
    for column in letters.T:
        states = (states << 1) & allowed[column] | states & may_stay
    return (states >> matched).astype(np.bool_)


def breaks_of(lengths: Sequence[int]) -> int:
    """A bit for each letter that starts a word, but for the first."""
    return sum(1 << start for start in accumulate(lengths[:-1]))
