"""Reading what sort of puzzle someone wants dealt."""

import re

from bot.core.values import Order
from solvers import AmbiguousError, NotationError
from solvers.numbers.rules import TELEVISION_TILES
from solvers.text import quoted

PLAY = re.compile(r"\b(?:(?:let['’]?s|i want to) )?(?:play|deal|new)\b:?", re.IGNORECASE)

_LARGE = re.compile(r"\b(\d|no|one|two|three|four) ?(?:large|big|l|from the top)\b|^\s*([0-4])\s*$")
_SMALL = re.compile(r"\b(\d|two|three|four|five|six) ?small\b")
_LEVEL = re.compile(r"\b(easy|medium|hard|expert)\b")
_RATING = re.compile(r"^difficulty: \w+$", re.MULTILINE)  # As in a round's own caption.
_ASKING = re.compile(
    r"[\s,.!]|\ban?(?= )|\b(?:and|please|pls|thanks|give|me|start|another|random|one|with|of"
    r"|game|round|puzzle|level|difficulty|numbers|letters|conundrum|tiles)\b:?"
)
_COUNTS = ("no", "one", "two", "three", "four", "five", "six")


def read_order(text: str) -> tuple[Order, str]:
    """A level and a number of large tiles, as in `2 large hard`, and the text that is left."""
    text = text.lower()
    order = Order(sole(_LEVEL.findall(text), "level"), _large(_LEVEL.sub(" ", text)))
    return order, re.sub(r"\A(?:[\s,.]|and\b|please\b)*\Z", "", _without_order(text))


def only_orders(text: str) -> bool:
    """Whether it asks for a deal, and holds no tiles."""
    return not _ASKING.sub("", _without_order(PLAY.sub(" ", text.lower())).strip())


def asks_to_play(text: str) -> bool:
    """Beside tiles, `new` may be only part of a title."""
    return bool(re.search(r"\b(?:play|deal)\b", text, re.IGNORECASE))


def read_deal(text: str) -> tuple[Order, str]:
    """What to deal, or else the tiles to play with."""
    if only_orders(text):
        return read_order(PLAY.sub(" ", text))[0], ""
    check_no_level(text)
    return Order(), text


def check_no_level(tiles: str) -> None:
    if level := _LEVEL.search(_RATING.sub("", tiles.lower())):
        raise NotationError(
            f"{quoted(level[0])} is a level for a puzzle that I deal, so it can't go with "
            f"{quoted(' '.join(_LEVEL.sub(' ', tiles.lower()).split()))}. Give one or the other."
        )


def sole(found: list[str], noun: str) -> str | None:
    """The one choice that was made, however often."""
    first, *others = dict.fromkeys(found or [""])
    if others:
        raise AmbiguousError(
            f"I see both {quoted(first)} and {quoted(others[0])}. Give one {noun}."
        )
    return first or None


def _without_order(text: str) -> str:
    return _SMALL.sub(" ", _LARGE.sub(" ", _LEVEL.sub(" ", text)))


def _large(text: str) -> int | None:
    counts = {_count(one[1] or one[2]): one[0] for one in _LARGE.finditer(text)}
    counts |= {TELEVISION_TILES - _count(one[1]): one[0] for one in _SMALL.finditer(text)}
    sole(list(counts.values()), "choice of six tiles")
    return next(iter(counts), None)


def _count(word: str) -> int:
    return int(word) if word.isdigit() else _COUNTS.index(word)
