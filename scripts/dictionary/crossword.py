"""The entries of a crossword, each scored by how gladly an editor would print it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from scripts.dictionary.forms import Forms
from scripts.dictionary.sources import Sources, commonest, own_lines, zipf
from solvers.words.entries import COMMON, RARE

Scored = tuple[str, float]
Curve = dict[float, int]

_BY_SIZE: Curve = {10: 74, 20: 68, 35: 60, 40: 55, 50: 48, 55: 42, 60: 38, 70: 26, 80: 12}
_BY_ZIPF = {0: 8, 1.3: 26, 2: 42, 2.5: 53, 3: 62, 4: 76, 5: 82}
_NAME_BY_ZIPF = {0: 3, 2: 14, 2.6: 30, 3.1: 42, 3.6: 52, 4.2: 62, 5: 68}
_CONTRIVED = re.compile(
    r"non.{5,}|.{3,}(?:nesses|ings|ednes+|ingnes+|edly|lessly)|un.{6,}(?:ing|ly)"
)
_ROMAN = re.compile("m{0,3}(?:c[md]|d?c{0,3})(?:x[cl]|l?x{0,3})(?:i[xv]|v?i{0,3})")
_FAMILIAR_PHRASE, _UNSEEN_WORDS, _WIDELY_LISTED = 56, 150_000, 8
_DOUBTFUL_PHRASE = 46  # Usable, but in no fill that asks for `min 50`.
_PREPOSITIONS = {"as", "at", "by", "for", "from", "into", "of", "to", "upon", "with"}
_DETERMINERS = {"the", "this", "that", "these", "be"}
_PARTICLES = {
    *("a", "an", "the", "to", "of", "in", "on", "at", "it", "up", "by", "for", "as", "is", "no"),
    *("so", "or", "and", "off", "out", "into", "over", "away", "back", "down", "with", "from"),
    *("about", "be", "one", "one's", "i", "me", "my", "you", "your"),
}


def _along(curve: Curve, value: float) -> float:
    """On the straight lines between its points."""
    for (left, low), (right, high) in pairwise(curve.items()):
        if value <= right:
            return low + (high - low) * max(value - left, 0) / (right - left)
    return max(curve.items())[1]


def _is_a_tense(form: str, verb: str) -> bool:
    return verb != "be" and not form.endswith(("er", "est"))


class Scorer:
    def __init__(self, sources: Sources, words: dict[str, int], forms: Forms) -> None:
        self._sources, self._words, self._forms = sources, words, forms
        self._wordnet = sources.wordnet
        self._names = {one.written.lower() for one in sources.scowl if not one.written.islower()}

    def entries(self) -> Iterator[Scored]:
        """One may come more than once, and in several written forms."""
        yield from ((word, self._word(word)) for word in self._words)
        yield from self._names_and_abbreviations()
        yield from self._phrases()
        yield from self._short_pairs()
        yield from self._merely_seen()
        score = 0
        for line in own_lines("staples.txt"):
            if line.isdigit():
                score = int(line)
            else:
                yield from ((entry.replace("_", " "), score) for entry in line.split())

    def roots(self, written: str) -> list[str]:
        words = re.findall("[a-z']+", written.lower())
        chief = [word for word in words if word not in _PARTICLES] or words
        if len(words) == 1 and not written.islower():
            return [words[0].replace("'", "")]
        return [self._forms.root(re.sub("'s$|'", "", word)) for word in chief]

    def _word(self, word: str) -> float:
        size, seen = self._words[word], zipf(word)
        base, part = self._forms.bases.get(word, (word, ""))
        is_defined = part in self._wordnet.parts_of(base) or bool(self._wordnet.parts_of(word))
        is_doubtful = size > COMMON or (size > 20 and not is_defined and seen < 3.7)
        if is_doubtful and (len(word) < 5 or word in self._names):
            seen = min(seen - 0.5, 2.6 if is_defined else 1.8)  # Mostly seen as something else.
        elif part:
            seen = max(seen, min(seen + 0.4, zipf(base))) if seen else 0
        score = (_along(_BY_SIZE, size) + _along(_BY_ZIPF, seen)) / 2
        score += 3 * (is_defined and size > COMMON) - 4 * (not is_defined and size > 35)
        if part and not self._wordnet.parts_of(word):
            score -= 3 + 8 * (zipf(word) < 1.6) + 6 * (zipf(base) - zipf(word) > 2.2)
        if seen < 3 and _CONTRIVED.fullmatch(word):
            score -= 10
        return score - 4 * (len(word) > 9 and seen < 3 and word.endswith("ing"))

    def _names_and_abbreviations(self) -> Iterator[Scored]:
        for written, _, kind, size in self._sources.scowl:
            if kind == "contractions":
                yield written, _along(_NAME_BY_ZIPF, zipf(written) - 0.6) - 8 * (size > COMMON)
            elif written not in self._words and (zipf(written) or (kind != "words" and size <= 70)):
                yield written, self._name(written, size, is_short=kind == "abbreviations")
        for written in self._wordnet.senses:
            if written.isalpha() and written not in self._words and zipf(written):
                yield written, self._name(written, 70, is_short=len(written) < 5)

    def _name(self, written: str, size: int, *, is_short: bool) -> float:
        word = written.lower()
        score = _along(_NAME_BY_ZIPF, zipf(word) + 0.06 * min(len(word) - 4, 5))
        score += 4 * (written in self._wordnet.senses) - max(size - COMMON, 0) / 3.5
        score -= 9 * (is_short or written.isupper()) + 6 * (len(word) < 4 and size > COMMON)
        if word.endswith("s") and word[:-1] in self._names and zipf(word[:-1]) > zipf(word):
            score -= 6
        if _ROMAN.fullmatch(word):
            score = min(score, 36)
        if self._words.get(word, RARE) <= 35:  # The frequency is the ordinary word's.
            return min(score, self._word(word) - 1)
        return score

    def _merely_seen(self) -> Iterator[Scored]:
        """In no dictionary: newer names, brands and slang, among much that is none of them."""
        unwanted = self._sources.misspellings | self._sources.profanities | self._names
        capitalised = {word.lower(): word for word in sorted(self._sources.cspell)}
        for word in commonest(_UNSEEN_WORDS):
            if word.isalpha() and word not in self._words and word not in unwanted:
                score = _along(_NAME_BY_ZIPF, zipf(word) - 0.3) * 0.6
                yield capitalised.get(word, word.capitalize()), min(score, 34)

    def _phrases(self) -> Iterator[Scored]:
        listed = {one for one in self._wordnet.senses if re.search("[ -]", one)}
        for phrase in sorted(listed | self._sources.idioms | self._sources.thesaurus.keys()):
            if (score := self._phrase(phrase)) > 0:
                yield phrase, score
                yield from self._inflected(phrase, score)

    def _phrase(self, phrase: str) -> float:
        """By how many sources have it, and how common its rarest word is."""
        sources, words = self._sources, re.split("[ -]", phrase.lower())
        rarest = min(map(zipf, words))
        if rarest < 2 or re.search(r"^(?:genus|family|order|class) |\bsome(?:one|thing)", phrase):
            return 0
        is_paired = " ".join(words) in sources.pairs
        is_listed = phrase in self._wordnet.senses
        score = 24 + 10 * is_listed + 22 * (phrase in sources.idioms) + 16 * is_paired
        score += 7 * (phrase in self._wordnet.tagged)
        score -= 6 * (words[0] in _DETERMINERS and not is_listed)
        score += 4 * (is_listed and len(words) == 2 and rarest >= 4.3)
        if lists := sources.thesaurus[phrase]:
            score += 9 + 3 * (lists >= 8)
        damped = min(score, _FAMILIAR_PHRASE + (score - _FAMILIAR_PHRASE) / 4)
        return damped - 9 * max(3.3 - rarest, 0)

    def _inflected(self, phrase: str, score: float) -> Iterator[Scored]:
        """ATE UP and TEA SETS."""
        parts, words = self._wordnet.parts_of(phrase), phrase.split()
        if score < 34 or not phrase.islower() or len(words) < 2:
            return
        ends_in_particle = words[-1] in _PARTICLES and "verb" in self._wordnet.parts_of(words[0])
        if "verb" in parts or (not parts and ends_in_particle and words[0] not in _PARTICLES):
            for form in self._forms.inflections.get(words[0], ()):
                if zipf(form) >= max(2.5, zipf(words[0]) - 2.5) and _is_a_tense(form, words[0]):
                    tensed = " ".join((form, *words[1:]))
                    less = score - (4 if len(words) == 2 else 8)
                    is_doubtful = self._is_doubtful(tensed, phrase)
                    yield tensed, min(less, _DOUBTFUL_PHRASE) if is_doubtful else less
        elif "noun" in parts and len(words) == 2:
            for form in self._forms.inflections.get(words[1], ()):
                if self._forms.bases[form][1] == "noun" and zipf(form) > zipf(words[1]) - 1:
                    plural = f"{words[0]} {form}"
                    yield plural, score - (3 if plural in self._sources.pairs else 12)

    def _is_doubtful(self, tensed: str, phrase: str) -> bool:
        """Any verb can stand before a preposition, so SHOPPING AT needs more proof than ATE UP."""
        sources, words = self._sources, phrase.split()
        is_established = sources.thesaurus[phrase] >= _WIDELY_LISTED
        proofs = is_established + (tensed in sources.pairs) + (phrase in sources.idioms)
        return (words[-1] in _PREPOSITIONS and proofs < 2) or "and" in words  # GIVING AND TAKE.

    def _short_pairs(self) -> Iterator[Scored]:
        """Such as IS IT and A LOT, which are only clued by filling a blank."""
        for pair in self._sources.pairs:
            first, second = pair.split()
            is_plain = all(self._words.get(word, RARE) <= 20 for word in (first, second))
            if is_plain and len(pair) <= 7 and not _PARTICLES.isdisjoint((first, second)):
                yield re.sub(r"\bi\b", "I", pair), 22 - len(pair)
