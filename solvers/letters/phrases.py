"""Anagrams of one, two or three words.

A bag of letters is an integer with six bits for each letter's count. The sixth is a guard that a
subtraction clears if it borrows, so one subtraction tests whether a word fits.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nsmallest
from itertools import permutations, product

from solvers.budget import Budget, Meter
from solvers.errors import LimitError, NotationError
from solvers.letters.notation import letters_in
from solvers.letters.rules import BLANK
from solvers.words import Entry
from solvers.words.entries import ALPHABET, COMMONEST
from solvers.words.lookup import made_from

MAX_LETTERS = 20
MOST_KEPT = 1000

_GUARDS = sum(32 << 6 * letter for letter in range(ALPHABET))


@dataclass(frozen=True, slots=True)
class Anagrams:
    """Up to 1,000 `phrases`, best first, of the `count` found. More exist unless `complete`."""

    letters: str
    words: tuple[Entry, ...]
    phrases: tuple[str, ...]
    count: int
    complete: bool


def parse_phrase(text: str) -> str:
    letters = letters_in(text)
    if BLANK in letters:
        raise NotationError("An anagram takes no blanks.")
    if len(letters) > MAX_LETTERS:
        raise LimitError(f"That is {len(letters)} letters, and I take up to {MAX_LETTERS}.")
    return letters


def anagrams(text: str, budget: Budget | None = None) -> Anagrams:
    """Single words from the broad list, and phrases of two or three common words.

    The letters in the order given are no anagram of themselves, and are left out.
    """
    letters = parse_phrase(text)
    entries, meter = made_from(letters), Meter(budget)
    words = [e for e in entries if len(e.word) == len(letters) and e.word != letters]
    spellings = _by_bag(entries)
    best: list[tuple[tuple[int, int, int], str]] = []
    count, complete = 0, True
    for batch in _partitions(_bag(letters), list(spellings)):
        phrases = {
            _ranked(choice)
            for bags in batch
            for choice in product(*(spellings[bag] for bag in bags))
            if not _only_respaces(letters, choice)
        }
        count, best = count + len(phrases), [*best, *phrases]
        if len(best) > 2 * MOST_KEPT:
            best = nsmallest(MOST_KEPT, best)
        if not (complete := meter.allows(f"{count} so far.")):
            break
    kept = tuple(phrase for _, phrase in nsmallest(MOST_KEPT, best))
    return Anagrams(letters, tuple(words), kept, count, complete)


def _by_bag(entries: list[Entry]) -> dict[int, list[Entry]]:
    """The words fit for a phrase. Most short ones would only be padding."""
    spellings = defaultdict(list)
    for entry in entries:
        if entry.common and (len(entry.word) > 2 or entry.rarity <= COMMONEST):
            spellings[_bag(entry.word)].append(entry)
    return spellings


def _bag(word: str) -> int:
    return sum(1 << 6 * (ord(letter) - ord("a")) for letter in word)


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


def _only_respaces(letters: str, choice: tuple[Entry, ...]) -> bool:
    if any(entry.word not in letters for entry in choice):
        return False
    return any("".join(entry.word for entry in order) == letters for order in permutations(choice))


def _ranked(choice: tuple[Entry, ...]) -> tuple[tuple[int, int, int], str]:
    """Fewer words first, then commoner ones, then a longer shortest word."""
    words = sorted((entry.word for entry in choice), key=lambda word: (-len(word), word))
    return (len(words), max(entry.rarity for entry in choice), -len(words[-1])), " ".join(words)
