"""The crossword list: words, names, abbreviations and phrases, as they are written and scored."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, SupportsIndex

from solvers.words.entries import CROSSWORD_FILE, rows_of

_JOINERS = re.compile(r"[-'’ .]")


class Listing(NamedTuple):
    word: str  # Lower-case, and joined up.
    written: str
    score: int  # From 1 to 100. A newspaper would gladly print one of 50 or more.
    spelling: str  # `a` if only American, `b` if only British, or else empty.
    roots: tuple[str, ...]

    @property
    def lengths(self) -> tuple[int, ...]:
        """As a clue gives them: (3, 4) for New York."""
        return tuple(map(len, re.split("[ -]", self.written.replace("'", ""))))

    @property
    def is_phrase(self) -> bool:
        return len(self.lengths) > 1

    @property
    def is_name(self) -> bool:
        """Or an abbreviation, or anything else with a capital."""
        return not self.written.islower()


def listing_of(text: str) -> Listing | None:
    """In any case, joined up or not. Whatever may offend has none."""
    return listings_for([text])[0]


def listings_for(texts: Sequence[str]) -> list[Listing | None]:
    from solvers.words.built_in import built_in

    words = [_JOINERS.sub("", text).lower().encode() for text in texts]
    return [_listing(row.split("\t")) if row else None for row in built_in().rows(words)]


def listings_of(length: int, places: Iterable[SupportsIndex]) -> list[Listing]:
    """Of the built-in lexicon's words of that length, by their places."""
    from solvers.words.built_in import built_in

    return list(filter(None, listings_for(built_in().spelled(length, places))))


def anagrams_listed(letters: str) -> list[Listing]:
    """The entries that take all these lower-case letters, the best first."""
    from solvers.words.built_in import built_in

    places = built_in().anagrams(letters)
    return sorted(listings_of(len(letters), places), key=lambda listing: -listing.score)


def all_listings() -> Iterator[Listing]:
    return map(_listing, rows_of(CROSSWORD_FILE))


def _listing(row: Sequence[str]) -> Listing:
    written, score, spelling, roots = row
    word = _JOINERS.sub("", written).lower()
    return Listing(word, written, int(score), spelling, tuple(roots.split()) or (word,))
