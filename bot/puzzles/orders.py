"""Reading what sort of puzzle someone wants dealt."""

import re

from bot.game.values import Order

_LARGE = re.compile(r"\b(\d|no|one|two|three|four) ?(?:large|big|l|from the top)\b|^\s*([0-4])\s*$")
_SMALL = re.compile(r"\b(\d|two|three|four|five|six) ?small\b")
_LEVEL = re.compile(r"\b(easy|medium|hard|expert)\b")
_COUNTS = ("no", "one", "two", "three", "four", "five", "six")


def read_order(text: str) -> tuple[Order, str]:
    """A level and a number of large tiles, as in `2 large hard`, and the text that is left."""
    text = text.lower()
    level = _LEVEL.search(text)
    text = _LEVEL.sub(" ", text)
    large, small = _LARGE.search(text), _SMALL.search(text)
    count = _count(large[1] or large[2]) if large else 6 - _count(small[1]) if small else None
    rest = _SMALL.sub(" ", _LARGE.sub(" ", text))
    return Order(level and level[1], count), re.sub(r"\A(?:[\s,.]|and\b|please\b)*\Z", "", rest)


def _count(word: str) -> int:
    return int(word) if word.isdigit() else _COUNTS.index(word)
