"""Dealing letters as the television programme does, and setting conundrums."""

from difflib import SequenceMatcher
from functools import cache
from itertools import permutations
from random import Random
from typing import NamedTuple

from solvers.errors import NotationError
from solvers.letters.rules import TELEVISION_LETTERS, Rack
from solvers.letters.solver import solve
from solvers.levels import check_level
from solvers.wording import say
from solvers.words import Entry, look_up
from solvers.words.entries import COMMON, FAMILIAR, INFLECTED
from solvers.words.house_rules import USUAL_RULES, HouseRules
from solvers.words.inflections import possible_bases
from solvers.words.languages import ENGLISH, language_named
from solvers.words.lookup import letter_counts, of_length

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

_TILES = 200  # In all, in a language with no programme whose piles we know.
_MOST_DEALS = 2000  # An operator's own list may have no word that suits.
_LONGEST_GIVEAWAY = 3  # Letters in a row that a scramble may share with its answer.


class Conundrum(NamedTuple):
    rack: Rack
    answer: str


def generate(
    level: str | None = None,
    rng: Random | None = None,
    *,
    vowels: int | None = None,
    language: str = ENGLISH,
) -> Rack:
    """Nine letters, of which 3 to 5 are `vowels`. The level sets the longest common word."""
    check_level(level, LEVELS)
    if vowels not in (None, *VOWEL_COUNTS):
        raise NotationError(say("A round has 3, 4 or 5 vowels."))
    rng, lengths = rng or Random(), _LONGEST_COMMON_WORD[level] if level else range(4, 10)
    # A rack seldom has a long word of the forms that other languages set, so it starts from one.
    is_seeded = level and language != ENGLISH
    seeds = [e.word for n in lengths for e in of_length(n, COMMON, language)] if is_seeded else []
    for _ in range(_MOST_DEALS):
        count = vowels or rng.choices(VOWEL_COUNTS, list(_VOWELS_CHOSEN.values()))[0]
        letters = _topped_up(rng.choice(seeds) if seeds else "", count, language, rng)
        if len(letters) > TELEVISION_LETTERS:
            continue
        rack = Rack("".join(rng.sample(letters, len(letters))), language)
        if next((len(entry.word) for entry in solve(rack) if entry.common), 0) in lengths:
            return rack
    raise NotationError(say("The word list has too few common words for such a round."))


@cache
def piles(language: str) -> tuple[dict[str, int], dict[str, int]]:
    """Vowels and consonants: as on television for English, or else as in the common words."""
    if language == ENGLISH:
        return _VOWELS, _CONSONANTS
    counts, vowels = letter_counts(TELEVISION_LETTERS, language), language_named(language).vowels
    total = sum(counts.values())
    tiles = {letter: round(_TILES * count / total) for letter, count in counts.items()}
    return (
        {letter: count for letter, count in tiles.items() if letter in vowels},
        {letter: count for letter, count in tiles.items() if letter not in vowels},
    )


def _topped_up(word: str, vowels: int, language: str, rng: Random) -> list[str]:
    """Its letters, and others from each pile. They are too many if it has too many of one."""
    letters = list(word)
    for pile, wanted in zip(piles(language), (vowels, TELEVISION_LETTERS - vowels), strict=True):
        letters += _draw(pile, max(wanted - sum(letter in pile for letter in word), 0), rng)
    return letters


def _draw(pile: dict[str, int], count: int, rng: Random) -> list[str]:
    return rng.sample(list(pile), count, counts=pile.values())


def conundrum(
    rng: Random | None = None,
    level: str | None = None,
    *,
    rules: HouseRules = USUAL_RULES,
    language: str = ENGLISH,
) -> Conundrum:
    """A nine-letter word with no anagram, scrambled into two short words.

    It is a familiar one, unless the level says how rare.
    """
    check_level(level, CONUNDRUM_LEVELS)
    rng, rarities = rng or Random(), _RARITIES[level] if level else range(FAMILIAR + 1)
    bars = rules.in_language(language).bars
    common = [one for one in of_length(TELEVISION_LETTERS, COMMON, language) if not bars(one.word)]
    words = [entry for entry in common if entry.rarity in rarities] or common
    for entry in rng.sample(words, len(words)):
        if scrambles := scrambles_of(entry.word, language):
            return Conundrum(Rack(rng.choice(scrambles), language), entry.word)
    raise NotationError(say("The word list has no word that makes a conundrum."))


def scrambles_of(word: str, language: str = ENGLISH) -> list[str]:
    """None at all, if `word` would make a poor conundrum."""
    entries = solve(Rack(word, language))
    singulars = possible_bases(word, "noun") if language == ENGLISH else [word[:-1]]
    is_plural = word.endswith("s") and any(look_up(one, language=language) for one in singulars)
    if is_plural or sum(len(entry.word) == len(word) for entry in entries) != 1:
        return []
    known = {*range(FAMILIAR + 1)} | ({INFLECTED} if language != ENGLISH else set())
    pieces = [entry for entry in entries if entry.rarity in known and 3 <= len(entry.word) <= 6]
    return [
        text for text in _pairs(pieces, word) if _longest_shared(text, word) <= _LONGEST_GIVEAWAY
    ]


def _pairs(pieces: list[Entry], word: str) -> list[str]:
    joined = (first.word + second.word for first, second in permutations(pieces, 2))
    return [text for text in joined if len(text) == len(word) and sorted(text) == sorted(word)]


def _longest_shared(first: str, second: str) -> int:
    return SequenceMatcher(None, first, second).find_longest_match().size
