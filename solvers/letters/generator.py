"""Dealing letters as the television programme does, and setting conundrums."""

from difflib import SequenceMatcher
from itertools import permutations
from random import Random
from typing import NamedTuple

from solvers.errors import NotationError
from solvers.letters.rules import TELEVISION_LETTERS, Rack
from solvers.letters.solver import solve
from solvers.levels import check_level
from solvers.words import Entry, look_up
from solvers.words.entries import COMMON, FAMILIAR
from solvers.words.house_rules import USUAL_RULES, HouseRules
from solvers.words.inflections import possible_bases
from solvers.words.lookup import of_length

_VOWELS = {"a": 15, "e": 21, "i": 13, "o": 13, "u": 5}
_CONSONANTS = {
    "b": 2,
    "c": 3,
    "d": 6,
    "f": 2,
    "g": 3,
    "h": 2,
    "j": 1,
    "k": 1,
    "l": 5,
    "m": 4,
    "n": 8,
    "p": 4,
    "q": 1,
    "r": 9,
    "s": 9,
    "t": 9,
    "v": 1,
    "w": 1,
    "x": 1,
    "y": 1,
    "z": 1,
}
_VOWELS_CHOSEN = {3: 28, 4: 60, 5: 12}  # How often contestants pick each, in a hundred rounds.
VOWEL_COUNTS = tuple(_VOWELS_CHOSEN)
_LONGEST_COMMON_WORD = {"easy": (8, 9), "medium": (7,), "hard": (6,), "expert": (4, 5)}
LEVELS = tuple(_LONGEST_COMMON_WORD)
_RARITIES = {
    "easy": range(21),
    "medium": range(21, 36),
    "hard": range(36, 41),
    "expert": range(41, 51),
}
CONUNDRUM_LEVELS = tuple(_RARITIES)

_MOST_DEALS = 2000  # An operator's own list may have no word that suits.
_LONGEST_GIVEAWAY = 3  # Letters in a row that a scramble may share with its answer.


class Conundrum(NamedTuple):
    rack: Rack
    answer: str


def generate(
    level: str | None = None, rng: Random | None = None, *, vowels: int | None = None
) -> Rack:
    """Nine letters, of which 3 to 5 are `vowels`. The level sets the longest common word."""
    check_level(level, LEVELS)
    if vowels not in (None, *VOWEL_COUNTS):
        raise NotationError("A round has 3, 4 or 5 vowels.")
    rng, lengths = rng or Random(), _LONGEST_COMMON_WORD[level] if level else range(4, 10)
    for _ in range(_MOST_DEALS):
        count = vowels or rng.choices(VOWEL_COUNTS, list(_VOWELS_CHOSEN.values()))[0]
        letters = _draw(_VOWELS, count, rng) + _draw(_CONSONANTS, TELEVISION_LETTERS - count, rng)
        rack = Rack("".join(rng.sample(letters, len(letters))))
        if next((len(entry.word) for entry in solve(rack) if entry.common), 0) in lengths:
            return rack
    raise NotationError("The word list has too few common words for such a round.")


def _draw(pile: dict[str, int], count: int, rng: Random) -> list[str]:
    return rng.sample(list(pile), count, counts=pile.values())


def conundrum(
    rng: Random | None = None, level: str | None = None, *, rules: HouseRules = USUAL_RULES
) -> Conundrum:
    """A nine-letter word with no anagram, scrambled into two short words.

    It is a familiar one, unless the level says how rare.
    """
    check_level(level, CONUNDRUM_LEVELS)
    rng, rarities = rng or Random(), _RARITIES[level] if level else range(FAMILIAR + 1)
    common = [one for one in of_length(TELEVISION_LETTERS, COMMON) if not rules.bars(one.word)]
    words = [entry for entry in common if entry.rarity in rarities] or common
    for entry in rng.sample(words, len(words)):
        if scrambles := scrambles_of(entry.word):
            return Conundrum(Rack(rng.choice(scrambles)), entry.word)
    raise NotationError("The word list has no word that makes a conundrum.")


def scrambles_of(word: str) -> list[str]:
    """None at all, if `word` would make a poor conundrum."""
    entries = solve(Rack(word))
    is_plural = word.endswith("s") and any(map(look_up, possible_bases(word, "noun")))
    if is_plural or sum(len(entry.word) == len(word) for entry in entries) != 1:
        return []
    pieces = [entry for entry in entries if entry.rarity <= FAMILIAR and 3 <= len(entry.word) <= 6]
    return [
        text for text in _pairs(pieces, word) if _longest_shared(text, word) <= _LONGEST_GIVEAWAY
    ]


def _pairs(pieces: list[Entry], word: str) -> list[str]:
    joined = (first.word + second.word for first, second in permutations(pieces, 2))
    return [text for text in joined if len(text) == len(word) and sorted(text) == sorted(word)]


def _longest_shared(first: str, second: str) -> int:
    return SequenceMatcher(None, first, second).find_longest_match().size
