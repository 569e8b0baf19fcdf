"""What a worker can be asked about letters."""

from msgspec import Struct

from bot.core.rules import Challenge, Order
from bot.core.tasks import P, Payload, Task, as_json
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
_PHRASE = Payload(
    parse_phrase, may_be_long=lambda _: True, gist=lambda text: _gist(text.split()[0])
)
_ORDER = as_json(Order, gist=lambda order: _gist(order.given))


def _task(name: str, payload: Payload[P], *, on_buttons: bool = False) -> Task[P]:
    return Task(NAME, name, payload, on_buttons, needs_house_rules=True)


SOLVE = _task("solve", _RACK)
ALL = _task("all", _RACK, on_buttons=True)
CONUNDRUM = _task("conundrum", _RACK)
ANAGRAM = _task("anagram", _PHRASE, on_buttons=True)
WORD = _task("word", Payload(parse_word))
CHECK = _task("check", as_json(Declared))
DEAL = _task("deal", _ORDER)
SET = _task("set", _ORDER)
RIVAL = _task("rival", as_json(Challenge))
BUZZ = _task("buzz", RIVAL.payload)
