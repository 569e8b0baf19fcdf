"""Filling a small grid from only those common words that have a clue."""

from functools import cache
from random import Random

import numpy as np

from solvers.budget import Meter
from solvers.clues.data_files import SUGGESTIONS
from solvers.crossword import search
from solvers.crossword.filling import Filling
from solvers.crossword.options import Options
from solvers.crossword.rules import Grid
from solvers.words import WordList, listings_of
from solvers.words.entries import rows_of
from solvers.words.lexicon import Flags
from solvers.words.lists import GOOD_SCORE
from solvers.words.scoring import lexicon_of

_LONGEST = 7
_EFFORT = 3e5  # Little, as another first word is a quicker way out than a longer search.


def load() -> None:
    """So that none of this counts against a budget."""
    search.load()
    _has_a_clue()


def fill_for(blank: Grid, lowest: int, rng: Random, meter: Meter) -> Grid | None:
    """It starts from a word drawn by lot, or the filler's favourites would come in every grid."""
    lexicon, slot = lexicon_of(WordList()), rng.choice(blank.slots)
    offered = _has_a_clue() & (lexicon.scores >= lowest)
    places = np.flatnonzero(offered[lexicon.span(slot.length)])
    (word,) = lexicon.spelled(slot.length, places[[rng.randrange(len(places))]])
    options = Options(seed=rng.randrange(2**31))
    stock = search.stock_for(blank.with_word(slot.name, word), WordList(), options, offering=True)
    stock.allowed &= offered
    return Filling(stock, meter).within(lowest, _EFFORT)


@cache
def _has_a_clue() -> Flags:
    """Names and phrases are left out: a dictionary clues them poorly."""
    lexicon = lexicon_of(WordList())
    clued = {row[0] for row in rows_of(SUGGESTIONS) if len(row[0]) <= _LONGEST}
    flags = np.zeros(len(lexicon.scores), np.bool_)
    for length in range(3, _LONGEST + 1):
        span = lexicon.span(length)
        places = np.flatnonzero(lexicon.scores[span] >= GOOD_SCORE)
        flags[span][places] = [one.written in clued for one in listings_of(length, places)]
    return flags
