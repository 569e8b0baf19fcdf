"""A plainer clue for each printable entry that `Suggester` leaves without one."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from scripts.clues.phrasing import Forms, inflected, opening_of, shortened
from scripts.clues.sources import Sense, zipf
from scripts.clues.suggestions import Suggester, written_clues
from solvers.clues.data_files import joined_up
from solvers.clues.terms import STOP_WORDS
from solvers.words.listings import Listing, all_listings

_KNOWN, _PRINTABLE, _FAMILIAR = 25, 40, 55  # Scores in the crossword list.
_MOST_SENSES = 3
_BLANK = "___"
_MANNER = re.compile(r"in an? (\w+) (?:manner|way|fashion)")
_FORM_NAMES = {
    "ed": "past tense",
    "en": "past participle",
    "ing": "-ing form",
    "er": "comparative",
    "est": "superlative",
    "s": "third person",
}


class Fallbacks:
    def __init__(
        self,
        suggester: Suggester,
        senses: Iterable[Sense],
        forms: Forms,
        clued: Mapping[str, Sequence[str]],
    ) -> None:
        self._suggester, self._forms, self._clued = suggester, forms, clued
        self._written = {(word, part): clues for word, part, clues in written_clues()}
        self._senses = defaultdict[str, list[tuple[str, Sense]]](list)
        for sense in senses:
            for word in sense.uses:
                self._senses[joined_up(word)].append((word, sense))
        self._parts = {(word, it.part) for some in self._senses.values() for word, it in some}
        self._bases = defaultdict[str, list[tuple[str, str, str]]](list)
        for (base, part), known in forms.items():
            for tag, form in known.items():
                self._bases[form].append((base, part, tag))
        listings = sorted(all_listings(), key=lambda one: -one.score)
        self._printable = [one for one in listings if one.score >= _PRINTABLE]
        self._phrases = defaultdict[str, list[str]](list)
        self._anagrams = defaultdict[str, list[str]](list)
        for one in listings:
            if one.score >= _FAMILIAR and not one.is_name and not one.is_phrase:
                self._anagrams["".join(sorted(one.word))].append(one.word)
            if one.is_phrase and one.word in self._senses and one.score >= _KNOWN:
                for run in _runs_in(one.written):
                    self._phrases[run].append(one.written)

    def rows(self) -> Iterator[tuple[str, str]]:
        for entry in self._printable:
            if entry.word not in self._clued:
                fair = (it for it in self._clues(entry) if self._is_fair(entry, it))
                if clue := next(fair, None):
                    yield entry.word, clue[0].upper() + clue[1:]

    def _is_fair(self, entry: Listing, clue: str) -> bool:
        return clue.isascii() and self._suggester.is_fair(entry.written, clue)

    def _clues(self, entry: Listing) -> Iterator[str]:
        """The best kind first."""
        for word, sense, tag in self._readings(entry.written)[:_MOST_SENSES]:
            if not self._suggester.is_unwelcome(sense):
                for texts in (self._written.get((word, sense.part), ()), self._texts(word, sense)):
                    fair = [one for one in texts if self._is_fair(entry, one)]
                    yield from self._in_form(fair, sense.part, tag)
        yield from self._as_an_adverb(entry.written)
        for phrase in self._phrases.get(entry.written, ()):
            yield re.sub(rf"\b{re.escape(entry.written)}\b", _BLANK, phrase)
        for word in self._anagrams.get("".join(sorted(entry.word)), ()):
            yield f'anagram of "{word}"'

    def _readings(self, written: str) -> list[tuple[str, Sense, str]]:
        """The commonest first. A name is not clued as a word, nor a word as a name."""
        words, spellings = written.split(), [(written, "", "")]
        for at, parts in ((0, "v"), (len(words) - 1, "na")):
            for base, part, tag in self._bases.get(words[at], ()):
                if part in parts and base != words[at]:
                    spellings.append((" ".join((*words[:at], base, *words[at + 1 :])), part, tag))
        if written.islower() and written.endswith("s") and len(spellings) == 1:
            spellings += ((written[:-1], part, "s") for part in "nv")
        found = [
            (word, sense, tag)
            for spelling, part, tag in spellings
            for word, sense in self._senses.get(joined_up(spelling), ())
            if part in ("", sense.part) and _shape(word) == _shape(spelling)
        ]
        return sorted(found, key=lambda one: -one[1].uses[one[0]])

    def _texts(self, word: str, sense: Sense) -> Iterator[str]:
        mark = ", for short" if word.isupper() else ""
        others = [one for one in sense.words if one != word and not one.isupper()]
        whole = [text for text, _ in shortened(sense.gloss, sense.part, self._forms)]
        definitions = [*whole, *filter(None, [opening_of(sense.gloss, sense.part, self._forms)])]
        yield from (text + mark for text in (*others * bool(mark), *definitions))
        yield from (one for one in others if zipf(one) >= 2.5)
        for text in definitions:
            blanked = re.sub("[A-Za-z]+", lambda it: self._unless_akin(it[0], word), text)
            left = set(re.findall("[a-z]+", blanked.lower())) - STOP_WORDS
            if blanked.count(_BLANK) == 1 and len(left) >= 2:
                yield blanked

    def _as_an_adverb(self, written: str) -> Iterator[str]:
        """From the clue for its adjective, if that is one word."""
        for _, sense, _ in self._readings(written)[:1]:
            if sense.part == "r" and (found := _MANNER.match(sense.gloss)):
                for clue in filter(str.isalpha, self._clued.get(found[1], ())):
                    if (clue.lower(), "a") in self._parts:
                        yield f"in a{'n' * (clue[0] in 'AEIOU')} {clue.lower()} way"

    def _unless_akin(self, word: str, entry: str) -> str:
        """One that merely holds the entry's letters, as `hearing` does `ear`, is no root."""
        is_root = word not in STOP_WORDS and word[:3].lower() in entry.lower()
        return _BLANK if is_root and not self._suggester.is_fair(entry, word) else word

    def _in_form(self, texts: list[str], part: str, tag: str) -> Iterator[str]:
        """A clue that cannot be inflected safely names the form."""
        if tag and part in "nva":
            yield from filter(None, (inflected(text, part, tag, self._forms) for text in texts))
        name = "plural" if part == "n" else _FORM_NAMES.get(tag)
        yield from (f"{text} ({name})" if tag else text for text in texts)


def _shape(written: str) -> tuple[bool, bool, bool]:
    return written.islower(), written.isupper(), " " in written or "-" in written


def _runs_in(phrase: str) -> Iterator[str]:
    """The runs of its words that leave enough of it to go on."""
    words = phrase.split()
    for start in range(len(words)):
        for end in range(start + 1, len(words) + 1):
            left = [one for one in (*words[:start], *words[end:]) if one not in STOP_WORDS]
            if len("".join(left)) >= 4:
                yield " ".join(words[start:end])
