"""Splitting a message into words, and finding a vocabulary's expressions among them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from rapidfuzz import process
from rapidfuzz.distance import OSA
from text_to_num import alpha2digit

from bot.core.text import Text
from bot.locales import ENGLISH
from bot.understanding import vocabulary
from solvers.words.entries import common_words

BREAK = "|"  # Stands for the punctuation between two clauses.

_TOKEN = re.compile(
    r"""(?:["“«]|(?<!\w)['‘]) (?P<quoted>[^"“”«»]{1,40}?) [?.,!]? (?:["”»]|['’](?!\w))
      | (?P<word> \d+(?:[.:]\d+)+ | \d{1,3}(?:,0\d\d)+ | \d+ | [^\W\d_]+(?:['’][^\W\d_]+)?
                | [=×→☀-➿\U0001F300-\U0001FAFF] )
      | (?P<pause> [,.;:!?\n(—] | \ -+\  )""",
    re.VERBOSE,
)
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
    def __init__(self, text: Text) -> None:
        self.words: set[str] = set()
        self._by_first_word: dict[str, list[_Expression]] = {}
        for written in filter(str.strip, text.plain().split(",")):
            expression = tuple(
                frozenset(one.replace("?", "/").split("/")) for one in written.split()
            )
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


of = cache(Vocabulary)


@cache
def skippable() -> set[str]:
    lists = vocabulary.FILLER, vocabulary.REQUESTS, vocabulary.PLEAS, vocabulary.ASIDES
    return {BREAK}.union(*(of(one).words for one in lists))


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
    for pair in vocabulary.BEFORE_COUNTING.plain().split(", "):
        said, meant = pair.split("=")
        text = re.sub(rf"(?i)\b{said}\b", meant, text)
    return str(alpha2digit(text, ENGLISH[:2], threshold=2))


def split(text: str, known: Mapping[str, int]) -> list[Word]:
    """Of two `known` words, a slip is taken for the lower. Any other emoji only ends a clause."""
    words = []
    for token in _TOKEN.finditer(text):
        typed = token["quoted"] or token["word"] or BREAK
        bare = re.sub("['’,]", "", typed.lower())
        if token["quoted"]:
            words.append(Word(f"“{bare}”", typed, is_quoted=True))
        elif bare in known or bare[0].isalnum():
            meant = _meant(bare, known)
            words.append(Word(meant, typed, is_corrected=meant != bare))
        elif words and words[-1].text != BREAK:
            words.append(Word(BREAK))
    return words


def _meant(word: str, known: Mapping[str, int]) -> str:
    """A slip keeps its first letter, and is no real word. A word can be drawn out: “pleeease”."""
    if word in known or not word.isalpha():
        return word
    for shorter in (re.sub(r"(.)\1\1+", kept, word) for kept in (r"\1", r"\1\1")):
        if shorter in known:
            return shorter
    near = process.extract(word, known.keys(), scorer=OSA.distance, score_cutoff=2, limit=None)
    likely = [(slips, known[one], one) for one, slips, _ in near if _is_a_slip(word, one, slips)]
    meant = min(likely, default=(0, 0, word))[2]
    return word if meant.rstrip("s") != word.rstrip("s") and word in common_words() else meant


def _is_a_slip(typed: str, meant: str, slips: float) -> bool:
    is_a_swap = sorted(typed) == sorted(meant) and len(meant) > 3
    shortest = _SHORTEST_WITH_TWO_SLIPS if slips > 1 else 0 if is_a_swap else _SHORTEST_CORRECTED
    return typed[0] == meant[0] and len(meant) >= shortest
