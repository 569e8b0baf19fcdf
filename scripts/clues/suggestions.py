"""Clues for each word: written ones, then synonyms, definitions, opposites and blanks."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import product
from pathlib import Path
from typing import NamedTuple

from scripts.clues.phrasing import Forms, inflected, shortened
from scripts.clues.sources import Sense, is_offensive, word_pairs, zipf
from scripts.text_files import listed_in
from solvers.clues.data_files import joined_up

MOST_CLUES, _WORST_COST, _RAREST = 3, 3.8, 2.0
_TOO_WIDE = {"artifact", "creation", "device", "object", "structure", "thing"}
_SUFFIXES = (
    (re.compile(r"(?:y|ly|er|or|ful|less|ness|ish|ment|al|en)$"), ""),
    (re.compile(r"(.)\1(?:y|er|ish|en)$"), r"\1"),
    (re.compile("re$"), "er"),
    (re.compile("our$"), "or"),
)
_WRITTEN_PARTS = {"noun": "n", "verb": "v", "other": ""}
# Not offensive in a dictionary, but unwelcome in a puzzle for the breakfast table.
_UNWELCOME = re.compile(
    r"\b(?:\w*sexual\w*|sex|intercourse|penis|vagina|genital\w*|testic\w*|anus|f[a]?eces|fecal"
    r"|excre\w+|defecat\w+|urin\w+|copulat\w+|prostitut\w+|semen|erotic|orgasm|buttocks|breasts?"
    r"|suicide|nazi|hitler|slaves?|retarded|subnormal|derogatory|disparaging|offensive|obscene"
    r"|vulgar|slur|savages?|primitive|oriental|eskimos?|negroid|caucasoid|insane|deformed"
    r"|effeminate|heroin|rotund|stupid|cocaine|promiscuous|unattractive"
    r"|(?:black|white|colored) (?:person|people|man|woman|race))\b",
    re.IGNORECASE,
)


class Draft(NamedTuple):
    cost: float  # Lower is better.
    text: str


def written_clues() -> Iterator[tuple[str, str, list[str]]]:
    return ((word, _WRITTEN_PARTS[part], clues) for word, part, *clues in _rows("written.tsv"))


def only_suggested() -> Iterator[list[str]]:
    return _rows("suggested.tsv")


def _rows(name: str) -> Iterator[list[str]]:
    return (line.split("\t") for line in listed_in(Path(__file__).with_name(name)))


class Suggester:
    def __init__(self, senses: Mapping[str, Sense], forms: Forms) -> None:
        self._senses, self._forms = senses, forms
        self._uses, self._most_uses = defaultdict[str, float](float), dict[str, float]()
        self._uses_as = defaultdict[tuple[str, str], float](float)
        for sense in senses.values():
            for word, uses in sense.uses.items():
                self._uses[word.lower()] += uses
                self._uses_as[word.lower(), sense.part] += uses
                self._most_uses[word.lower()] = max(uses, self._most_uses.get(word.lower(), 0))
        self._known_roots: dict[str, set[str]] = {}
        self._bases: defaultdict[str, set[str]] = defaultdict(set)
        for (word, _), known in forms.items():
            for form in known.values():
                self._bases[form].add(word)

    def rows(self) -> Iterator[tuple[str, ...]]:
        drafts: defaultdict[str, list[Draft]] = defaultdict(list)
        for entry, draft in (*self._written(), *self._defined(), *self._blanks()):
            if self.is_fair(entry, draft.text):
                drafts[joined_up(entry)].append(draft)
        for entry, some in sorted(drafts.items()):
            best = min(some).cost
            kept = (
                one.text for one in sorted(some) if one.cost <= min(max(best, 1) + 0.8, _WORST_COST)
            )
            if clues := list(dict.fromkeys(text[0].upper() + text[1:] for text in kept)):
                yield entry, *clues[:MOST_CLUES]

    def _written(self) -> Iterator[tuple[str, Draft]]:
        for word, part, clues in written_clues():
            share = self._uses_as[word, part] / (self._uses[word] or 1) if part else 1
            is_adjective = self._uses_as[word, "a"] > 0.6 * self._uses[word]
            for place, clue in enumerate(clues):
                for form, tag, text in self._each_form(word, part or "a" * is_adjective, clue):
                    yield form, Draft(-2 - share + place / 10 + bool(tag), text)

    def _each_form(self, word: str, part: str, clue: str) -> Iterator[tuple[str, str, str]]:
        yield word, "", clue
        for tag, form in self._forms.get((word, part), {}).items():
            if form != word and zipf(form) and (text := inflected(clue, part, tag, self._forms)):
                yield form, tag, text

    def _defined(self) -> Iterator[tuple[str, Draft]]:
        for sense in self._senses.values():
            for word in () if self.is_unwelcome(sense) else sense.uses:
                if zipf(word) < _RAREST or not re.fullmatch("[-a-zA-Z ']{3,21}", word):
                    continue
                if sense.uses[word] < 0.1 * self._uses[word.lower()]:
                    continue
                for cost, clue in self._drafts(word, sense):
                    for form, _, text in self._each_form(word, sense.part, clue):
                        # A form that is a word in its own right, like `news`, is clued as that.
                        rivals = (
                            self._uses[form] if form != word else self._uses_of_bases(word) / 30
                        )
                        share = sense.uses[word] / (self._uses[word.lower()] + 4 * rivals)
                        is_first = sense.uses[word] == self._most_uses[word.lower()]
                        if share >= (0.1 if is_first else 0.25):
                            yield (
                                form,
                                Draft(cost + 2.6 * (1 - share**0.6) + 0.7 * (not is_first), text),
                            )

    def _uses_of_bases(self, word: str) -> float:
        return sum(self._uses.get(base, 0) for base in self._bases.get(word, ()) if base != word)

    def _drafts(self, word: str, sense: Sense) -> Iterator[Draft]:
        is_name = word != word.lower()
        for text, loss in shortened(sense.gloss, sense.part, self._forms):
            rarest = min(map(zipf, re.findall("[a-zA-Z]+", text)), default=0)
            yield Draft(loss + len(text) / 50 + max(0, 3.5 - rarest) + is_name / 2, text)
        for other, uses in sense.uses.items():
            is_plain = other.islower() and other.replace(" ", "").isalpha() and zipf(other) >= 2.8
            if is_plain and not is_name and (len(other) > 3 or zipf(other) >= 4):
                share = uses / self._uses[other]
                doubt = 0.8 * (" " in other) + 0.9 * (uses <= 1) + 0.4 * (sense.uses[word] <= 1)
                yield Draft(
                    0.1 + 1.8 * (1 - share) + 1.2 * max(0, 3.5 - zipf(other)) + doubt, other
                )
        for symbol, key in sense.links:
            kind = self._senses[key]
            is_plain = kind.words[0].islower() and kind.words[0].isalpha()
            if symbol == "@" and sense.is_concrete and is_plain and not is_name:
                share = kind.uses[kind.words[0]] / self._uses[kind.words[0]]
                if share > 0.5 and zipf(kind.words[0]) > 3.2 and kind.words[0] not in _TOO_WIDE:
                    yield Draft(2.2, f"kind of {kind.words[0]}")
        if (opposite := sense.opposites.get(word)) and sense.part in "ar":
            other = self._senses[opposite[0]].words[opposite[1]]
            yield Draft(0.7 + max(0, 3.7 - zipf(other)), f"opposite of {other}")

    def _blanks(self) -> Iterator[tuple[str, Draft]]:
        """From phrases in which the word that is left nearly always has this neighbour."""
        phrases = {
            word.lower(): word
            for one in self._senses.values()
            if not one.offensive
            for word in one.words
        }
        pairs, before, after = word_pairs()
        for first, second, count in pairs:
            if (phrase := phrases.get(f"{first} {second}")) and min(len(first), len(second)) > 2:
                one, other = phrase.split()
                for entry, left, text, share in (
                    (first, second, f"___ {other}", count / before[second]),
                    (second, first, f"{one} ___", count / after[first]),
                ):
                    if share > 0.25 and zipf(left) > 3:
                        yield entry, Draft(3.2 - share, text)

    @staticmethod
    def is_unwelcome(sense: Sense) -> bool:
        return sense.offensive or bool(_UNWELCOME.search(sense.gloss))

    def is_fair(self, entry: str, clue: str) -> bool:
        if is_offensive(f"{entry} {joined_up(entry)} {clue}") or _UNWELCOME.search(clue):
            return False
        own, words = re.findall("[a-z]+", entry.lower()), re.findall("[a-z]+", clue.lower())
        if joined_up(entry) in (clue.lower() if len(entry) < 5 else "".join(words)):
            return False
        return not any(self._share_a_root(one, other) for one in own for other in words)

    def _share_a_root(self, one: str, other: str) -> bool:
        pairs = product(self._roots(one), self._roots(other))
        return any(_are_akin(*sorted(pair, key=len)) for pair in pairs)

    def _roots(self, word: str) -> set[str]:
        """With its American spelling, and any word that is left without its suffix."""
        if word not in self._known_roots:
            bases = {word, *self._bases.get(word, ())}
            stems = {suffix.sub(ending, base) for base in bases for suffix, ending in _SUFFIXES}
            known = {stem for stem in stems if len(stem) > 2 and self._uses.get(stem, 0) >= 1}
            self._known_roots[word] = bases | known
        return self._known_roots[word]


def _are_akin(short: str, long: str) -> bool:
    if len(short) < 3 or short in ("the", "and", "for"):
        return short == long
    shared = next((at for at, letter in enumerate(short) if letter != long[at]), len(short))
    is_stem = shared >= 3 and shared == len(short) - 1 and short[-1] in "ey"
    is_part = short in long if len(short) > 3 else long.startswith(short) or long.endswith(short)
    return is_part or is_stem or shared >= max(4, min(5, len(short) - 1))
