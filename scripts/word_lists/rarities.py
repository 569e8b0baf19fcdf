"""How rare each form is, on the scale of `solvers.words.entries`, and which forms are kept."""

import math
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fnmatch import translate
from pathlib import Path
from typing import NamedTuple

from wordfreq import get_frequency_dict

from scripts.word_lists.sources import Family
from solvers.words.entries import COMMON, INFLECTED, OFFENSIVE, RARE
from solvers.words.languages import ENGLISH, Language

MOST_FORMS = 470_000
LONGEST = 21

_RARITY_FROM_ZIPF = (4.7, 10), (4.1, 20), (3.5, 35), (3.2, 40), (2.8, COMMON), (2, 52), (1, 70)
_SEEN_IN_PRINT = 60
_A_RACK = 9
_BEYOND_DOUBT = 5e-5
_LEAD_OVER_ITS_FAMILY = 5  # How much commoner than its other forms a word is believed to be.


class Form(NamedTuple):
    """The least of those that fold alike is the one to show."""

    rarity: int
    unusualness: float
    written: str
    is_head: bool
    family_frequency: float


class Rater:
    def __init__(self, language: Language, families: Sequence[Family]) -> None:
        self._language, self._families = language, [one for one in families if not one.is_name]
        self._frequencies: dict[str, float] = get_frequency_dict(language.code, "large")
        self._in_english: dict[str, float] = get_frequency_dict(ENGLISH, "large")
        self._names = {one.head for one in families if one.is_name}
        marked = Path(__file__).with_name("marked") / f"{language.code}.toml"
        self._marked = {
            kind: re.compile("|".join(map(translate, words.split())) or "$").match
            for kind, words in tomllib.loads(marked.read_text("utf-8")).items()
        }
        self._owners: defaultdict[str, set[str]] = defaultdict(set)
        for family in families:
            for form in filter(self._frequency, family.forms):
                self._owners[form.lower()].add(family.head.lower())
        self._totals: defaultdict[str, float] = defaultdict(float)  # Of the forms beyond doubt.
        for form, (head, *rivals) in self._owners.items():
            self._totals[head] += 0 if rivals or self._is_borrowed(form) else self._frequency(form)
        self._offensive = self._forms_marked("offensive")
        self._never_set = self._forms_marked("never_set")

    def rows(self) -> list[tuple[str, int]]:
        """Each written form with its rarity, one for each way of playing it."""
        best: dict[str, Form] = {}
        heads, barred = set(), set()
        for form in (form for family in self._families for form in self._forms_of(family)):
            word = self._language.tiles.folded(form.written)
            if self._is_playable(word):
                best[word] = min(form, best.get(word, form))
                heads |= {word} if form.is_head else set()
                barred |= {word} if self._is_offensive(form, best[word]) else set()
        kept = sorted(best, key=lambda word: _expendability(word, best[word], word in heads))
        return [
            (best[word].written, OFFENSIVE if word in barred else best[word].rarity)
            for word in sorted(kept[:MOST_FORMS])
        ]

    def _is_offensive(self, form: Form, shown: Form) -> bool:
        """But for a rare slur that only folds as an everyday word does."""
        return form.written.lower() in self._offensive and form.unusualness <= shown.unusualness

    def _is_playable(self, word: str) -> bool:
        has_a_vowel = not set(word).isdisjoint(self._language.vowels)
        return has_a_vowel and 2 <= len(word) <= LONGEST and self._language.tiles.spells(word)

    def _forms_marked(self, kind: str) -> set[str]:
        """A form that an innocent word shares is marked only if it is listed itself."""
        is_marked = self._marked[kind]
        marked, innocent = set[str](), set[str]()
        for family in self._families:
            forms = {form.lower() for form in family.forms}
            (marked if is_marked(family.head.lower()) else innocent).update(forms)
        return (marked - innocent) | {form for form in marked | innocent if is_marked(form)}

    def _forms_of(self, family: Family) -> Iterator[Form]:
        if self._marked["not_words"](head := family.head.lower()):
            return
        for form in family.forms:
            if self._marked["not_words"](form.lower()):
                continue
            frequency = self._believed_frequency(form, family)
            rarity = _rarity(frequency)
            if form.lower() in self._never_set:
                rarity = max(rarity, _SEEN_IN_PRINT)
            elif form not in family.fit_to_set:
                rarity = INFLECTED if rarity <= COMMON else max(rarity, _SEEN_IN_PRINT)
            is_head = form == family.head and (len(form) <= _A_RACK or form in family.fit_to_set)
            yield Form(rarity, -frequency, form, is_head, self._totals[head])

    def _believed_frequency(self, form: str, family: Family) -> float:
        """A corpus counts spellings. The family's other forms say how much is this word's own."""
        frequency, head = self._frequency(form), family.head.lower()
        supported = min(frequency, self._totals[head] * _LEAD_OVER_ITS_FAMILY)
        if self._is_borrowed(form):
            return max(supported, frequency / 50)
        if rivals := self._owners.get(form.lower(), set()) - {head}:
            return max(supported, frequency - sum(self._totals[one] for one in rivals) / 3)
        return max(frequency, self._totals[head] / 3) if form == family.head else frequency

    def _frequency(self, form: str) -> float:
        word = form.casefold()
        return max(self._frequencies.get(word, 0), self._frequencies.get(word.replace("ё", "е"), 0))

    def _is_borrowed(self, form: str) -> bool:
        """Whether it may owe its frequency to a name, an abbreviation or quoted English."""
        frequency, word = self._frequency(form), form.lower()
        is_suspect = (word in self._names or len(word) <= 3) and frequency < _BEYOND_DOUBT
        return is_suspect or self._in_english.get(word, 0) > 3 * frequency


def _rarity(frequency: float) -> int:
    zipf = math.log10(frequency) + 9 if frequency else 0
    return next((rarity for least, rarity in _RARITY_FROM_ZIPF if zipf >= least), RARE)


def _expendability(word: str, form: Form, is_head: bool) -> tuple[bool, bool, int, float, str]:
    """Rare inflections go first: those too long for a rack, and then those of the rarest words."""
    is_needed = is_head or form.rarity <= _SEEN_IN_PRINT
    return not is_needed, len(word) > _A_RACK, form.rarity, -form.family_frequency, word
