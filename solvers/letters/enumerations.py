"""Word lengths, as a crossword clue gives them: `(4,6)`, `4 6` or `4-6`."""

import re

from solvers.errors import LimitError, NotationError
from solvers.text import plain
from solvers.wording import say

MOST_WORDS = 5

_LENGTHS = r"[(\[]? {0,9}\d{1,2}(?:[-–, +/]{1,3}\d{1,2}){0,19}(?: letters)?(?: *+[)\]])?"
_AT_AN_END = re.compile(rf"\A *{_LENGTHS}(?![\w])|(?<![\d(\[])(?:\bin(?:to)? )?{_LENGTHS}[ .?!]*\Z")


def take_lengths(text: str) -> tuple[tuple[int, ...], str]:
    """The lengths, if it gives any, and the rest of it."""
    text = plain(text).strip()
    if "\n" in text or not (found := _AT_AN_END.search(text)):  # Another line may be a title.
        return (), text
    lengths = tuple(map(int, re.findall(r"\d+", found[0])))
    return lengths, (text[: found.start()] + text[found.end() :]).strip(" ,:")


def with_lengths(letters: str, lengths: tuple[int, ...]) -> str:
    return f"{letters} ({','.join(map(str, lengths))})" if lengths else letters


def check_lengths(letters: str, lengths: tuple[int, ...]) -> None:
    if 0 in lengths:
        raise NotationError(say("A word has one letter at least."))
    if len(lengths) > MOST_WORDS:
        raise LimitError(say("I take the lengths of up to {most} words.", most=MOST_WORDS))
    if lengths and sum(lengths) != len(letters):
        raise NotationError(
            say(
                "Those lengths add up to {total}, but the letters of {letters} come to {count}.",
                total=sum(lengths),
                letters=letters.upper(),
                count=len(letters),
            )
        )
