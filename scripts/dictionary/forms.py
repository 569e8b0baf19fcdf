"""How words are made from one another: inflections, and the root that a family shares."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property

from scripts.dictionary.sources import zipf
from scripts.dictionary.wordnet import WordNet
from solvers.words.inflections import PARTS_OF_SPEECH, possible_bases

_DOUBLES = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")  # HOP makes HOPPED, so HOPED is from HOPE.
_SUFFIXES = ("ily", "y"), ("iness", "y"), ("ly", ""), ("ness", ""), ("less", ""), ("ful", "")
_SHORT_VERBS = {"be", "do", "go", "ax", "up"}


def regular_forms(stem: str) -> set[str]:
    """Every plural, tense, comparative and agent that it could have. Most are not words."""
    stems = {stem, stem.removesuffix("e"), stem + stem[-1], re.sub("e?y$", "i", stem)}
    endings = "es", "ed", "ing", "ings", "er", "ers", "est"
    return {stem, f"{stem}s", *(one + ending for one in stems for ending in endings)}


class Forms:
    def __init__(self, wordnet: WordNet, words: Collection[str]) -> None:
        self._wordnet, self._words = wordnet, words

    @cached_property
    def bases(self) -> dict[str, tuple[str, str]]:
        """Each inflected word's base and part of speech."""
        return {word: base for word in self._words if (base := next(self._bases_of(word), None))}

    @cached_property
    def inflections(self) -> dict[str, list[str]]:
        forms = defaultdict(list)
        for word, (base, _) in sorted(self.bases.items()):
            forms[base].append(word)
        return dict(forms)

    def root(self, word: str) -> str:
        """EAT for EATEN, EATER and EATERS."""
        word = self.bases.get(word, (word,))[0]
        shorter = self._derived_from(word)
        return self.root(shorter) if shorter else word

    def _derived_from(self, word: str) -> str:
        kin = [
            other
            for other in self._wordnet.related(word)
            if 3 <= len(other) < len(word) and word.startswith(re.sub("[ey]$", "", other))
        ]
        kin += [
            stem
            for ending, was in _SUFFIXES
            if word.endswith(ending) and len(stem := word.removesuffix(ending) + was) > 3
        ]
        return next((other for other in kin if other in self._words), "")

    def _bases_of(self, word: str) -> Iterator[tuple[str, str]]:
        is_headword = bool(self._wordnet.parts_of(word))
        for part in PARTS_OF_SPEECH:
            base = self._wordnet.irregular.get((word, part), word)
            if base != word and base in self._words and (part == "verb" or not is_headword):
                yield base, part
        for part in PARTS_OF_SPEECH:
            if (word, part) not in self._wordnet.irregular:
                yield from ((base, part) for base in self._regular(word, part, is_headword))
        if not is_headword and zipf(word) < 4.5:
            for part in ("noun", "verb"):
                bases = (base for base in possible_bases(word, part) if len(base) > 2)
                yield from ((base, part) for base in bases if base in self._words)

    def _regular(self, word: str, part: str, is_headword: bool) -> list[str]:
        if is_headword and (part == "adjective" or word.endswith(("eed", "us", "is"))):
            return []
        bases = [
            base
            for base in possible_bases(word, part)
            if part in self._wordnet.parts_of(base)
            and base in self._words
            and (len(base) > 2 or base in _SHORT_VERBS)
            and not (_DOUBLES.fullmatch(base) and not word.endswith("s"))
        ]
        return sorted(bases, key=lambda base: (word != f"{base}s", -zipf(base)))
