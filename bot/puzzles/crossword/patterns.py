"""Reading a word with gaps, such as `C?T min 50`, `c*word` or `n?w ?o?k`."""

import re
from typing import NamedTuple

from bot.core.text import say
from bot.locales import ENGLISH
from bot.puzzles.common.languages import request_for, take_language
from bot.puzzles.crossword import steering
from solvers import NotationError
from solvers.crossword.patterns import read_pattern
from solvers.text import quoted
from solvers.words.alphabets import GAP, RUN, widened
from solvers.words.languages import language_of

_GAPPED = r"(?:[a-z?_]*[?_][a-z][a-z?_]*|[a-z]?[?_]{2,})"
_LENGTHS = r"(?: ?\(\d\d?(?:[-, ]+\d\d?)*\))"
# Two gapped words, or a row of gaps and then a word. “??? what” is talk, so the row is longer.
_PHRASE = re.compile(
    widened(
        rf"(?i)(?=.{{5,40}}$)(?=.*[a-z])(?:{_GAPPED}(?: {_GAPPED}){{1,3}}{_LENGTHS}?"
        rf"|{_GAPPED}{_LENGTHS}"
        r"|\?{4,12} (?!what|wh[oy]|how|huh|really|hello|wtf|lol)[a-z]{3,})"
    )
)
# A star within a word too long to be a masked swear word, or anywhere if a length follows.
_WITH_A_RUN = re.compile(
    widened(rf"(?i)(?=.{{6,40}}$)(?:[a-z?]+\*[a-z?]+(?<!ing)|(?=\S*\*)[a-z?*]+{_LENGTHS})")
)
_ONE_WORD = re.compile(widened(r"(?i)(?=.*(?:\?_*[a-z]|__))[a-z?_]{3,25}"))


class Pattern(NamedTuple):
    letters: str
    min_score: int | None = None
    language: str = ENGLISH

    def __str__(self) -> str:
        least = "" if self.min_score is None else f" min {self.min_score}"
        return self.letters + least + f" {request_for(self.language)}" * (self.language != ENGLISH)


def read(text: str, usual: str = ENGLISH) -> Pattern:
    named, text = take_language(text)
    body, *scores = re.split(r"\s+min(?:imum)?\s*(?=\d)", text.strip(), maxsplit=1, flags=re.I)
    pattern = read_pattern(body)
    if len(parts := body.split()) > 1 and (asked := next(filter(_is_a_request, parts), None)):
        raise NotationError(
            say("A pattern takes a score, as in min 50, but not {word}.", word=quoted(asked))
        )
    if GAP not in pattern.letters and RUN not in pattern.letters:
        raise NotationError(say("A pattern needs a ? for each gap. /word looks up a whole word."))
    least = steering.read_score(scores[0]) if scores else None
    return Pattern(str(pattern), least, language_of(pattern.letters, named or usual))


def _is_a_request(word: str) -> bool:
    """Rather than part of a phrase, which may be written in capitals."""
    is_steering = steering.clauses_in(word) or steering.clauses_in(f"{word} 1a")
    return word.islower() and word.isalpha() and bool(is_steering)


def resemblance(text: str) -> float:
    """One word with a gap before its last letter, which no question has."""
    word = text.strip()
    if _PHRASE.fullmatch(word) or _WITH_A_RUN.fullmatch(word):
        is_two_words = word.count(" ") == 1  # Which nobody would send as a grid of two rows.
        return 0.3 if len(re.findall("[?_]", word)) < 2 else 0.95 if is_two_words else 0.45
    if not _ONE_WORD.fullmatch(word):
        return 0
    return 0.4 if len(re.findall("[?_]", word)) > 1 else 0.3
