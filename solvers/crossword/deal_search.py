"""Filling a small grid from only those common words that have a clue."""

from functools import cache
from random import Random

import numpy as np

from solvers.budget import Meter
from solvers.crossword import deal_clues, search
from solvers.crossword.filling import Filling
from solvers.crossword.options import Options
from solvers.crossword.rules import Grid
from solvers.words import WordList, listings_of
from solvers.words.lexicon import Flags
from solvers.words.lists import GOOD_SCORE
from solvers.words.scoring import lexicon_of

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
    problem = search.problem_for(
        blank.with_word(slot.name, word), WordList(), options, offering=True
    )
    problem.allowed &= offered
    return Filling(problem, meter).within(lowest, _EFFORT)


@cache
def _has_a_clue() -> Flags:
    """As it is written, so that names, abbreviations and phrases are left out."""
    lexicon = lexicon_of(WordList())
    clued = deal_clues.by_word()
    flags = np.zeros(len(lexicon.scores), np.bool_)
    for length in range(3, deal_clues.LONGEST + 1):
        span = lexicon.span(length)
        places = np.flatnonzero(lexicon.scores[span] >= GOOD_SCORE)
        flags[span][places] = [one.written in clued for one in listings_of(length, places)]
    return flags
