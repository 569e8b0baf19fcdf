"""Reading a request to play: a level and a size, or a file."""

import re

from bot.core.jobs import Upload
from bot.core.messages import Button
from bot.core.rules import Order
from bot.core.text import say
from bot.puzzles.common.orders import sole
from bot.puzzles.common.views import play_button
from bot.puzzles.crossword.play.tasks import FILE, NAME
from solvers import NotationError
from solvers.text import quoted

SIDES = 5, 7

_SIZE = re.compile(r"\b(?:(\d\d?) ?(?:[x×]|by) ?(\d\d?)|([57])(?! ?rounds?\b)|(mini)|(midi))\b")
_A_FILE = re.compile(rf"{FILE}[\w-]+")


def take_options(text: str) -> tuple[str, str]:
    side = sole([_side_in(found) for found in _SIZE.finditer(text)], say("size"))
    return side or "", _SIZE.sub(" ", text)


def _side_in(found: re.Match[str]) -> str:
    side = int(found[1] or found[3] or SIDES[bool(found[5])])
    if side not in SIDES or int(found[2] or side) != side:
        raise NotationError(
            say(
                "I deal crosswords of 5×5 and 7×7, not {size}. To play another size, send its "
                ".puz or .ipuz file.",
                size=quoted(found[0]),
            )
        )
    return f"{side}x{side}"


def side_of(order: Order) -> int:
    return int(order.options[0]) if order.options else SIDES[order.level == "hard"]


def spell(text: str) -> str:
    """Only a file has the clues that a game needs."""
    if not _A_FILE.fullmatch(text):
        raise NotationError(
            say(
                "I can't play {it}. Ask for a level or a size, as in /crossword play 7x7, or "
                "send a .puz or .ipuz file.",
                it=quoted(" ".join(text.split())),
            )
        )
    return text


def order_for(upload: Upload) -> Order:
    return Order(given=given_for(upload.id))


def given_for(file: str) -> str:
    return FILE + file


def button_for(file: str) -> Button:
    return play_button(say("Play"), NAME, given_for(file))
