"""What a worker can be asked about letters."""

from msgspec import Struct

from bot.core.rules import Challenge, Order
from bot.core.tasks import Payload, Task, as_json
from solvers import letters
from solvers.letters.notation import parse_word
from solvers.letters.phrases import parse_phrase

NAME = "letters"


class Declared(Struct, frozen=True):
    letters: str
    word: str


def _gist(text: str) -> str:
    return "".join(sorted(text))


_RACK = Payload(letters.parse, lambda rack: rack.letters, gist=lambda rack: _gist(rack.letters))
_PHRASE = Payload(parse_phrase, may_be_long=lambda _: True, gist=_gist)
_ORDER = as_json(Order, gist=lambda order: _gist(order.given))

SOLVE = Task(NAME, "solve", _RACK)
ALL = Task(NAME, "all", _RACK, on_buttons=True)
CONUNDRUM = Task(NAME, "conundrum", _RACK)
ANAGRAM = Task(NAME, "anagram", _PHRASE, on_buttons=True)
WORD = Task(NAME, "word", Payload(parse_word))
CHECK = Task(NAME, "check", as_json(Declared))
DEAL = Task(NAME, "deal", _ORDER)
SET = Task(NAME, "set", _ORDER)
RIVAL = Task(NAME, "rival", as_json(Challenge))
BUZZ = Task(NAME, "buzz", RIVAL.payload)
