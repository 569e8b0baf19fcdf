"""The entries of a list that fit a `Pattern`."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from solvers.crossword.outcomes import Match, Matches
from solvers.crossword.patterns import Pattern, read_pattern
from solvers.crossword.rules import in_letters
from solvers.words import WordList, wildcards
from solvers.words.alphabets import RUN, Alphabet
from solvers.words.lexicon import Lexicon
from solvers.words.scoring import lexicon_of, suited

Places = NDArray[np.int64]


def found(pattern: Pattern, words: WordList, min_score: int, limit: int | None) -> Matches:
    lexicon, best, total = lexicon_of(suited(words, pattern.letters)), list[Match](), 0
    if not pattern.letters.isascii() or lexicon.alphabet.strays(pattern.letters):
        pattern = read_pattern(in_letters(str(pattern), lexicon.alphabet))
    for size in pattern.sizes:
        some = ranked(lexicon, size, _fitting(lexicon, pattern, size), min_score, limit)
        best += some.words
        total += some.total
    return Matches(tuple(sorted(best, key=lambda match: -match.score)[:limit]), total)


def ranked(
    lexicon: Lexicon, length: int, places: Places, lowest: int, limit: int | None
) -> Matches:
    scores = lexicon.scores[lexicon.span(length)]
    places = places[scores[places] >= lowest]
    best = places[np.argsort(-scores[places], kind="stable")][:limit]
    words = map(Match, lexicon.spelled(length, best), scores[best].tolist())
    return Matches(tuple(words), len(places))


def _fitting(lexicon: Lexicon, pattern: Pattern, size: int) -> Places:
    if RUN in pattern.letters:
        places = np.flatnonzero(
            wildcards.fitting(pattern.letters, lexicon.letters(size), lexicon.alphabet)
        )
    else:
        places = lexicon.matching(pattern.letters)
    if len(pattern.words) == 1 and len(pattern.lengths) < 2:
        return places
    breaks = lexicon.breaks[lexicon.span(size)][places]
    # A word of the asker's that we do not know may be any phrase.
    fits = lexicon.roots[lexicon.span(size)][places, 0] < 0
    for shape in np.unique(breaks).tolist():
        some = np.flatnonzero(breaks == shape)
        fits[some] |= _fit_by_word(
            pattern, lexicon.letters(size)[places[some]], shape, lexicon.alphabet
        )
    return places.compress(fits)


def _fit_by_word(
    pattern: Pattern, letters: NDArray[np.uint8], breaks: int, alphabet: Alphabet
) -> NDArray[np.bool_] | bool:
    """For phrases that all break at the same places."""
    spans = list(_spans(breaks, letters.shape[1]))
    if len(pattern.lengths) > 1 and breaks != wildcards.breaks_of(pattern.lengths):
        return False
    if len(spans) != len(pattern.words):
        return len(pattern.words) == 1
    each = (
        wildcards.fitting(word, letters[:, span], alphabet)
        for word, span in zip(pattern.words, spans, strict=True)
    )
    return np.asarray(np.logical_and.reduce(list(each)))


def _spans(breaks: int, size: int) -> Iterator[slice]:
    starts = (at for at in range(1, size) if breaks >> at & 1)
    return (slice(*ends) for ends in pairwise((0, *starts, size)))
