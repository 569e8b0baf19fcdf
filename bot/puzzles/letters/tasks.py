"""What a worker can be asked about letters."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec import Struct

from bot.core.rules import Challenge, Order
from bot.core.tasks import P, Payload, Task, as_json
from bot.locales import ENGLISH
from bot.puzzles.common.languages import untagged, with_tag
from solvers import letters
from solvers.letters import Rack
from solvers.letters.notation import parse_word
from solvers.letters.phrases import parse_phrase
from solvers.text import composed
from solvers.words.alphabets import LETTER
from solvers.words.languages import language_named

NAME = "letters"


class Declared(Struct, frozen=True):
    letters: str
    word: str
    language: str = ENGLISH


class Asked(NamedTuple):
    """A word or a phrase."""

    text: str
    language: str

    def __str__(self) -> str:
        return with_tag(*self)


def spelled(rack: Rack) -> str:
    return with_tag(rack.letters, rack.language)


def rack_of(spelling: str) -> Rack:
    language, text = untagged(spelling)
    return letters.parse(text, language)


def as_typed(text: str, language: str) -> str:
    """One word, with any accents that tell it from another: élève and élevé play alike."""
    word = parse_word(text, language)
    if language == ENGLISH:
        return word
    folded = language_named(language).tiles.folded
    typed = re.findall(f"{LETTER}+", composed(text).lower())
    return next((one for one in typed if folded(one) == word), word)


def _asked(parse: Callable[[str, str], str], spelling: str) -> Asked:
    language, text = untagged(spelling)
    return Asked(parse(text, language or ENGLISH), language or ENGLISH)


def _gist(text: str) -> str:
    """The same in any language, since its words in one help to find those in another."""
    return "".join(sorted(untagged(text)[1]))


_RACK = Payload(rack_of, spelled, gist=lambda rack: _gist(rack.letters))
_PHRASE = Payload(
    partial(_asked, parse_phrase),
    may_be_long=lambda _: True,
    gist=lambda it: _gist(it.text.split()[0]),
)
_ORDER = as_json(Order, gist=lambda order: _gist(order.given))


def _task(name: str, payload: Payload[P], *, on_buttons: bool = False) -> Task[P]:
    return Task(NAME, name, payload, on_buttons, needs_house_rules=True)


SOLVE = _task("solve", _RACK)
ALL = _task("all", _RACK, on_buttons=True)
CONUNDRUM = _task("conundrum", _RACK)
ANAGRAM = _task("anagram", _PHRASE, on_buttons=True)
WORD = _task("word", Payload(partial(_asked, as_typed)))
CHECK = _task("check", as_json(Declared))
DEAL = _task("deal", _ORDER)
SET = _task("set", _ORDER)
RIVAL = _task("rival", as_json(Challenge))
BUZZ = _task("buzz", RIVAL.payload)
