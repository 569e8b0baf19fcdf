"""Anagrams of one, two or three words, or of words whose lengths are given.

A bag of letters is an integer with six bits for each letter's count. The sixth is a guard that a
subtraction clears if it borrows, so one subtraction tests whether a word fits.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nsmallest
from itertools import permutations, product

from solvers.budget import Budget, Meter
from solvers.errors import NotationError
from solvers.letters.enumerations import check_lengths, take_lengths, with_lengths
from solvers.letters.notation import letters_in
from solvers.letters.rules import BLANK, check_length
from solvers.wording import say
from solvers.words import Entry
from solvers.words.entries import COMMON, COMMONEST, RARE, own_list
from solvers.words.house_rules import USUAL_RULES, HouseRules
from solvers.words.languages import ENGLISH, language_of
from solvers.words.listings import anagrams_listed
from solvers.words.lookup import made_from

MAX_LETTERS = 20
MOST_KEPT = 1000

_Ranked = tuple[tuple[int, int, int], str]

_LEAST_SCORE = 30  # Below it, a phrase is hardly more than words that can stand together.
_GUARDS = sum(32 << 6 * place for place in range(MAX_LETTERS))


@dataclass(frozen=True, slots=True)
class Anagrams:
    """Up to 1,000 `phrases`, best first, of the `count` found. More exist unless `complete`."""

    letters: str
    words: tuple[Entry, ...]
    phrases: tuple[str, ...]
    count: int
    complete: bool
    lengths: tuple[int, ...] = ()
    known: tuple[str, ...] = ()  # The dictionary's own phrases, with which `phrases` starts.
    language: str = ENGLISH


def parse_phrase(text: str, language: str = "") -> str:
    """Its letters, and after them any word lengths, as in `astronomer (4,6)`."""
    return with_lengths(*_parsed(text, language or language_of(text)))


def _parsed(text: str, language: str) -> tuple[str, tuple[int, ...]]:
    lengths, rest = take_lengths(text)
    letters = letters_in(rest, language)
    if BLANK in letters:
        raise NotationError(say("An anagram takes no blanks."))
    check_length(letters, MAX_LETTERS)
    check_lengths(letters, lengths)
    return letters, lengths


def anagrams(
    text: str, budget: Budget | None = None, *, rules: HouseRules = USUAL_RULES, language: str = ""
) -> Anagrams:
    """Single words from the broad list, known phrases, and phrases of two or three common words.

    With lengths, as in `astronomer (4,6)`, the words have those, and a pair may be of rare ones.
    The letters in the order given are no anagram of themselves, and are left out.
    """
    letters, lengths = _parsed(text, language := language or language_of(text))
    entries = [e for e in made_from(letters, rules=rules, language=language) if not e.offensive]
    words = [e for e in entries if len(e.word) == len(letters) and e.word != letters]
    known = _known_phrases(letters, lengths, rules) if language == ENGLISH else ()
    best, count, complete = _best(_phrases(letters, lengths, entries, known), Meter(budget))
    kept = (*known, *best)[:MOST_KEPT]
    alone = tuple(words) if len(lengths) < 2 else ()
    return Anagrams(letters, alone, kept, count + len(known), complete, lengths, known, language)


def _known_phrases(letters: str, lengths: tuple[int, ...], rules: HouseRules) -> tuple[str, ...]:
    return tuple(
        listing.written.lower()
        for listing in ([] if own_list() else anagrams_listed(letters))
        if listing.is_phrase and listing.score >= _LEAST_SCORE and listing.word != letters
        if lengths in ((), listing.lengths)
        if not any(map(rules.bars, listing.written.split()))
    )


def _phrases(
    letters: str, lengths: tuple[int, ...], entries: list[Entry], known: tuple[str, ...]
) -> Iterator[set[_Ranked]]:
    """In batches, and without those that are `known`."""
    spellings = _by_bag(entries, letters, lengths)
    had = [sorted(re.split("[ -]", phrase.replace("'", ""))) for phrase in known]
    if lengths:
        sized = [
            [bag for bag, some in spellings.items() if len(some[0].word) == n]
            for n in sorted(lengths, reverse=True)
        ]
        batches = _partitions_of(_bag(letters, letters), sized) if len(lengths) > 1 else iter(())
    else:
        batches = _partitions(_bag(letters, letters), list(spellings))
    for batch in batches:
        yield {
            _ranked(choice, lengths)
            for bags in batch
            for choice in product(*(spellings[bag] for bag in bags))
            if not _only_respaces(letters, choice)
            if not (had and sorted(entry.word for entry in choice) in had)
        }


def _best(batches: Iterator[set[_Ranked]], meter: Meter) -> tuple[list[str], int, bool]:
    """Also how many there are, and whether that is all."""
    best: list[_Ranked] = []
    count, complete = 0, True
    for phrases in batches:
        count, best = count + len(phrases), [*best, *phrases]
        if len(best) > 2 * MOST_KEPT:
            best = nsmallest(MOST_KEPT, best)
        if not (complete := meter.allows(say("{n} so far.", n=count))):
            break
    return [phrase for _, phrase in nsmallest(MOST_KEPT, best)], count, complete


def _by_bag(entries: list[Entry], letters: str, lengths: tuple[int, ...]) -> dict[int, list[Entry]]:
    """The words fit for a phrase. Most short ones would only be padding."""
    rarest = RARE if len(lengths) == 2 else COMMON
    shortest_rarest = COMMON if lengths else COMMONEST
    spellings = defaultdict(list)
    for entry in entries:
        if entry.rarity <= (rarest if len(entry.word) > 2 else shortest_rarest):
            spellings[_bag(entry.word, letters)].append(entry)
    return spellings


def _bag(word: str, letters: str) -> int:
    """A letter's place is where it first comes in the phrase."""
    return sum(1 << 6 * letters.index(letter) for letter in word)


def _partitions(whole: int, bags: list[int]) -> Iterator[list[tuple[int, ...]]]:
    """For each first bag, the one or two that finish the job. Each set of bags comes once."""
    places = {bag: place for place, bag in enumerate(bags)}
    for place, first in enumerate(bags):
        rest = whole - first
        pairs = [(first, rest)] if places.get(rest, -1) >= place else []
        guarded = rest | _GUARDS
        fitting = [bag for bag in bags[place:] if (guarded - bag) & _GUARDS == _GUARDS]
        yield [
            *pairs,
            *((first, b, rest - b) for b in fitting if places.get(rest - b, -1) >= places[b]),
        ]


def _partitions_of(
    whole: int, sized: list[list[int]], chosen: tuple[int, ...] = ()
) -> Iterator[list[tuple[int, ...]]]:
    """One bag from each list, longest first. Bags of a length rise, so each set comes once."""
    firsts, *others = sized
    for first in firsts:
        rest = whole - first
        guarded = rest | _GUARDS
        least = [first if bags == firsts else 0 for bags in others]
        fitting = [
            [bag for bag in bags if bag >= low and (guarded - bag) & _GUARDS == _GUARDS]
            for bags, low in zip(others, least, strict=True)
        ]
        if len(fitting) > 1 and all(fitting):
            yield from _partitions_of(rest, fitting, (*chosen, first))
        else:
            yield [(*chosen, first, rest)] if len(fitting) == 1 and rest in fitting[0] else []


def _only_respaces(letters: str, choice: tuple[Entry, ...]) -> bool:
    if any(entry.word not in letters for entry in choice):
        return False
    return any("".join(entry.word for entry in order) == letters for order in permutations(choice))


def _ranked(choice: tuple[Entry, ...], lengths: tuple[int, ...]) -> _Ranked:
    """Fewer words first, then commoner ones, then a longer shortest word."""
    words = sorted((entry.word for entry in choice), key=lambda word: (-len(word), word))
    rank = len(words), max(entry.rarity for entry in choice), -len(words[-1])
    if lengths:
        places = sorted(range(len(lengths)), key=lambda place: -lengths[place])
        words = [word for _, word in sorted(zip(places, words, strict=True))]
    return rank, " ".join(words)
