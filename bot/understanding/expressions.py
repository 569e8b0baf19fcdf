"""Splitting a message into words, and finding a vocabulary's expressions among them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from rapidfuzz import process
from rapidfuzz.distance import OSA
from text_to_num import alpha2digit

from bot.core.text import Text
from bot.locales import ENGLISH, for_each_language, reader, spoken
from bot.locales.catalogues import PHRASES, translations
from bot.understanding import vocabulary
from solvers.text import unaccented
from solvers.words.entries import common_words

BREAK = "|"  # Stands for the punctuation between two clauses.

_TOKEN = re.compile(
    r"""(?:["“„]|«\ ?|(?<!\w)['‘]) (?P<quoted>[^"“”„«»]{1,40}?) [?.,!]? (?:["“”]|\ ?»|['’](?!\w))
      | (?P<word> \d+(?:[.:]\d+)+ | \d{1,3}(?:,0\d\d)+ | \d+ | [^\W\d_]+(?:['’][^\W\d_]+)?
                | [=×→☀-➿\U0001F300-\U0001FAFF] )
      | (?P<pause> [,.;:!?\n(—] | \ -+\  )""",
    re.VERBOSE,
)
_COUNTED_BY_THE_LIBRARY = "de", "en", "es", "fr", "it", "nl", "pt"
# Any other language's catalogue spells each number word as `#` and its value, to be added up.
_SPELLED_NUMBER = re.compile(r"(?=#\d)(?:#\d00\b)?(?: ?#[2-9]0\b(?: #[1-9]\b)?| ?#1?\d\b)?(?<=\d)")
_MOST_SKIPPED = 5  # Or in a slot.
_SHORTEST_CORRECTED, _SHORTEST_WITH_TWO_SLIPS = 5, 9

_Expression: TypeAlias = tuple[frozenset[str], ...]  # An empty word is one that may be left out.


class Word(NamedTuple):
    text: str  # As a vocabulary would have it.
    typed: str = ""
    is_quoted: bool = False
    is_corrected: bool = False


class Found(NamedTuple):
    span: range
    numbers: tuple[str, ...] = ()
    slot: range = range(0)
    spelled: int = 0  # How many of its words the expression spells out.


class Vocabulary:
    def __init__(self, text: Text, language: str) -> None:
        self.words: set[str] = set()
        self._by_first_word: dict[str, list[_Expression]] = {}
        for written in filter(
            str.strip, re.sub("['’-]", " ", folded(text.html(language, PHRASES))).split(",")
        ):
            expression = tuple(_alternatives(one, language) for one in written.split())
            self.words.update(*expression)
            for first in expression[0]:
                self._by_first_word.setdefault(first, []).append(expression)
        self._anywhere = [one for sign in ("#", "_", "__", "") for one in self._starting(sign)]

    def at(self, words: Sequence[Word], start: int) -> Iterator[Found]:
        for expression in (*self._starting(words[start].text), *self._anywhere):
            yield from _matches(expression, words, Found(range(start, start)))

    def within(self, words: Sequence[Word]) -> list[Found]:
        return [
            found
            for start, word in enumerate(words)
            if self._anywhere or word.text in self._by_first_word
            for found in self.at(words, start)
        ]

    def _starting(self, word: str) -> Sequence[_Expression]:
        return self._by_first_word.get(word, ())


_vocabulary = cache(Vocabulary)


def of(text: Text) -> Vocabulary:
    return _vocabulary(text, reader())


def folded(text: str) -> str:
    return unaccented(text.lower())


def _alternatives(written: str, language: str) -> frozenset[str]:
    """A typed word stands for one known word or stem, so a stem brings all that it covers."""
    words = written.replace("?", "/").split("/")
    stems = tuple(word[:-1] for word in words if word.endswith("*"))
    covered = (it for it in _all_written(language) if it.startswith(stems)) if stems else ()
    return frozenset((*words, *covered))


@cache
def _all_written(language: str) -> frozenset[str]:
    text = folded(" ".join(translations(language, PHRASES)))
    return frozenset(re.findall(r"\w+\*?", text))


@for_each_language
def skippable() -> set[str]:
    lists = vocabulary.FILLER, vocabulary.REQUESTS, vocabulary.PLEAS, vocabulary.ASIDES
    return {BREAK}.union(*(of(one).words for one in lists))


def is_common(word: str) -> bool:
    return word in common_words(spoken())


def _matches(rest: _Expression, words: Sequence[Word], so_far: Found) -> Iterator[Found]:
    if not rest:
        yield so_far
        return
    for taken in _ways(rest[0], words, so_far):
        yield from _matches(rest[1:], words, taken)


def _ways(wanted: frozenset[str], words: Sequence[Word], so_far: Found) -> Iterator[Found]:
    """Each way in which one word of an expression can go on from `so_far`."""
    start, at = so_far.span.start, so_far.span.stop
    if "" in wanted or "~" in wanted:
        yield so_far
    for end, (text, _, is_quoted, _) in enumerate(words[at : at + _MOST_SKIPPED], at + 1):
        further = so_far._replace(span=range(start, end))
        if "~" in wanted and text in skippable():
            yield further
            continue
        if ("__" in wanted or "_" in wanted) and text != BREAK:
            yield further._replace(slot=range(at, end))
            if "__" in wanted and not is_quoted:
                continue
        elif "#" in wanted and (text.isdecimal() or text in of(vocabulary.ONE).words):
            yield further._replace(numbers=(*so_far.numbers, text if text.isdecimal() else "1"))
        elif text in wanted:
            yield further._replace(spelled=so_far.spelled + 1)
        return


def counted(text: str) -> str:
    """With number words as digits, but for a lone “one”, which is seldom a number."""
    text = respelled(text, vocabulary.BEFORE_COUNTING)
    if reader() in _COUNTED_BY_THE_LIBRARY:
        return str(alpha2digit(text, reader(), threshold=2))
    return _SPELLED_NUMBER.sub(lambda it: str(sum(map(int, re.findall(r"\d+", it[0])))), text)


def respelled(text: str, pairs: Text) -> str:
    for said, meant in _respellings(pairs, reader()):
        text = said.sub(meant, text)
    return text


@cache
def _respellings(pairs: Text, language: str) -> list[tuple[re.Pattern[str], str]]:
    parted = (pair.split("=") for pair in pairs.html(language, PHRASES).split(","))
    return [(re.compile(rf"(?i)\b{re.escape(said.strip())}\b"), meant) for said, meant in parted]


def split(text: str, known: Mapping[str, int]) -> list[Word]:
    """Of two `known` words, a slip is taken for the lower. Any other emoji only ends a clause."""
    words = []
    if reader() != ENGLISH:  # There, an apostrophe joins two words: l'anagramme.
        text = re.sub(r"(?<=\w)['’](?=\w)", " ", text)
    for token in _TOKEN.finditer(text):
        typed = token["quoted"] or token["word"] or BREAK
        bare = re.sub("['’,]", "", folded(typed) if typed.isalnum() else typed.lower())
        if token["quoted"]:
            words.append(Word(f"“{bare}”", typed, is_quoted=True))
        elif bare in known or bare[0].isalnum():
            meant = _meant(bare, known)
            words.append(Word(meant, typed, is_corrected=meant != bare and meant[-1] != "*"))
        elif words and words[-1].text != BREAK:
            words.append(Word(BREAK))
    return words


def _meant(word: str, known: Mapping[str, int]) -> str:
    """A slip keeps its first letter, and is no real word. A word can be drawn out: “pleeease”."""
    if word in known or not word.isalpha():
        return word
    for stem in (f"{word[:end]}*" for end in range(len(word), 1, -1)):
        if stem in known:
            return stem
    for shorter in (re.sub(r"(.)\1\1+", kept, word) for kept in (r"\1", r"\1\1")):
        if shorter in known:
            return shorter
    near = process.extract(word, known.keys(), scorer=OSA.distance, score_cutoff=2, limit=None)
    likely = [(slips, known[one], one) for one, slips, _ in near if _is_a_slip(word, one, slips)]
    meant = min(likely, default=(0, 0, word))[2]
    return word if meant.rstrip("s") != word.rstrip("s") and is_common(word) else meant


def _is_a_slip(typed: str, meant: str, slips: float) -> bool:
    is_a_swap = sorted(typed) == sorted(meant) and len(meant) > 3
    shortest = _SHORTEST_WITH_TWO_SLIPS if slips > 1 else 0 if is_a_swap else _SHORTEST_CORRECTED
    return typed[0] == meant[0] and len(meant) >= shortest and meant[-1] != "*"
