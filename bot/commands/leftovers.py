"""Naming the words of a request that were not used."""

import re

from solvers import NotationError
from solvers.text import plain, quoted

_FILLER = re.compile(
    r"\b(?:please|pls|thanks|now|show|me|my|the|this|that|it|for|of|game|round|search|puzzle)\b"
)


def check_nothing_left(text: str, advice: str, known: str = "") -> None:
    """`known` is a pattern for the words that the command does understand."""
    text = re.sub(rf"\b(?:{known})\b", " ", plain(text)) if known else plain(text)
    if left := re.findall(r"\w+", _FILLER.sub(" ", text)):
        raise NotationError(f"I don't know what {quoted(' '.join(left))} means here. {advice}.")
