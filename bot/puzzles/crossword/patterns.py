"""Reading a word with gaps, such as `C?T min 50`."""

import re
from typing import NamedTuple

from bot.core.text import say
from bot.puzzles.crossword import steering
from bot.puzzles.crossword.drafts import gapped
from solvers import NotationError, crossword
from solvers.crossword.rules import OPEN
from solvers.text import quoted


class Pattern(NamedTuple):
    letters: str
    min_score: int | None = None

    def __str__(self) -> str:
        return self.letters if self.min_score is None else f"{self.letters} min {self.min_score}"


def read(text: str) -> Pattern:
    body, *scores = re.split(r"\s+min(?:imum)?\s*(?=\d)", text.strip(), maxsplit=1, flags=re.I)
    letters = crossword.parse_pattern(body)
    if len(parts := body.split()) > 1 and (asked := next(filter(_is_a_request, parts), None)):
        raise NotationError(
            say("A pattern takes a score, as in min 50, but not {word}.", word=quoted(asked))
        )
    if OPEN not in letters:
        raise NotationError(say("A pattern needs a ? for each gap. /word looks up a whole word."))
    return Pattern(gapped(letters), *map(steering.read_score, scores))


def _is_a_request(word: str) -> bool:
    """Rather than part of a phrase, which may be written in capitals."""
    is_steering = steering.clauses_in(word) or steering.clauses_in(f"{word} 1a")
    return word.islower() and word.isalpha() and bool(is_steering)


def resemblance(text: str) -> float:
    """One word with a gap before its last letter, which no question has."""
    word = text.strip()
    if not re.fullmatch(r"[a-zA-Z?_]{3,25}", word) or not re.search(r"\?_*[a-zA-Z]|__", word):
        return 0
    return 0.4 if len(re.findall("[?_]", word)) > 1 else 0.3
