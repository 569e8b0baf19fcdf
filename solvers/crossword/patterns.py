"""Patterns as people write them: with runs of any length, word lengths and phrases."""

import re
from typing import NamedTuple

from solvers.crossword.notation import pattern_as_typed
from solvers.crossword.rules import MAX_SIDE
from solvers.errors import LimitError, NotationError
from solvers.text import composed
from solvers.wording import say
from solvers.words.alphabets import GAP, RUN

_LENGTHS = re.compile(
    r"(?<![,\s])[,\s]*+"
    r"(?:\( ?(\d{1,3}(?:[-, ]+\d{1,3})*)(?: letters)? ?\)|\b(\d{1,3})(?:[ -]letters?)?)$"
)


class Pattern(NamedTuple):
    words: tuple[str, ...]  # Capitals, with ? for one letter and * for any number.
    lengths: tuple[int, ...] = ()  # Of each word, where `words` do not say. One is of them all.

    def __str__(self) -> str:
        lengths = f" ({','.join(map(str, self.lengths))})" if self.lengths else ""
        return " ".join(self.words) + lengths

    @property
    def letters(self) -> str:
        return "".join(self.words)

    @property
    def sizes(self) -> range:
        """The numbers of letters that a match may have."""
        least = sum(self.lengths) or len(self.letters.replace(RUN, ""))
        is_open = RUN in self.letters and not self.lengths
        return range(max(least, 1), (MAX_SIDE if is_open else least) + 1)


def read_pattern(text: str) -> Pattern:
    """Read `c?t`, `c*word`, `n?w ?o?k` or `s* (4,3)`. Where stars touch, each is one letter."""
    body, lengths = " ".join(composed(text).split()), tuple[int, ...]()
    if stated := _LENGTHS.search(body):
        body, lengths = body[: stated.start()], tuple(map(int, re.findall(r"\d+", stated[0])))
    body = body or RUN * bool(lengths)
    pattern_as_typed(body.replace(RUN, GAP))  # Refuses a stray sign, and too few or many letters.
    parts = body.strip("\"'`“” ").split()
    if max(map(len, parts)) == 1 and len(parts) > 2:  # Letters, set apart.
        parts = ["".join(parts).replace(RUN, GAP)]
    words = (_word(part.replace(RUN, GAP) if 2 * RUN in body else part) for part in parts)
    return _checked(Pattern(tuple(filter(None, words)), lengths))


def _word(part: str) -> str:
    pieces = (piece.strip("'’`\"") for piece in part.split(RUN))
    return RUN.join(piece and pattern_as_typed(piece).replace("*", GAP) for piece in pieces)


def _checked(pattern: Pattern) -> Pattern:
    words, lengths = pattern
    if 0 in lengths or sum(lengths) > MAX_SIDE:
        raise LimitError(say("I match from 1 to {n} letters.", n=MAX_SIDE))
    is_by_word = len(words) > 1 and len(lengths) > 1
    pairs = zip(words, lengths, strict=False) if is_by_word else [(pattern.letters, sum(lengths))]
    agrees = all(_can_have(*pair) for pair in pairs) and not (
        is_by_word and len(words) != len(lengths)
    )
    if lengths and not agrees:
        raise NotationError(
            say(
                "{pattern} cannot have a length of {lengths}.",
                pattern=" ".join(words),
                lengths=",".join(map(str, lengths)),
            )
        )
    return pattern


def _can_have(word: str, length: int) -> bool:
    least = len(word.replace(RUN, ""))
    return least == length or (RUN in word and least < length)
