"""A worker's part in a game: dealing it, and finding a way home for its hints."""

import re

from msgspec import json

from bot.core.games import Game
from bot.core.rules import Move, Order
from bot.core.tasks import Work
from bot.core.text import say, tagged
from bot.puzzles.common.orders import sole
from bot.puzzles.slide import messages, phrases, tasks, view
from bot.puzzles.slide.boards import read_board
from bot.puzzles.slide.rules import USUAL, SlideDeal, SlideRules, Way, with_defaults
from bot.puzzles.slide.solving import search
from bot.puzzles.slide.touch import SlideTouch
from solvers import IllegalError, sliding
from solvers.sliding import Board

_SECONDS = 0.25  # Within a job's trial, so a player never queues behind long searches.
_SIZE = re.compile(r"\b\d{1,2}\s*(?:[x×*]|by)\s*\d{1,2}\b|\A\D*?\b(\d{1,2})\b(?=\D*\Z)")
_FILLER = re.compile(r"\b(?:board|size|sliding)\b|-")
_NAMED_SIZES = {"15": "4", "24": "5", "35": "6", "48": "7", "63": "8"}  # As in “the 15 puzzle”.


def deal(order: Order, work: Work) -> SlideDeal:
    board, least, exact = sliding.parse(order.given) if order.given else None, 0, False
    if board is None:
        order = with_defaults(order)
        board, least, exact = sliding.scramble(
            order.level, None, *sliding.parse_size(order.options)
        )
    known = least
    if not exact:
        found = search(board, work.budget, _SECONDS)
        known, least = len(found.moves), max(found.lower_bound, least)
    if not known:
        raise IllegalError(say("A game needs a board that can be solved, and is not solved yet."))
    return SlideDeal(
        spelling=str(board),
        title=view.title(board, order.level),
        task=say("Slide the tiles home. A move is a tile's number."),
        body=tagged("pre", messages.grid(board)),
        board=board,
        known=known,
        least=least,
    )


def find_way(board: Board, work: Work) -> Move:
    found = search(board, work.budget, _SECONDS)
    return Move(help=json.encode(Way(found.moves, found.optimal)).decode())


def _take_size(text: str) -> tuple[str, str]:
    """A size is `3x4`, or else the only number."""
    sizes = [one[1] or one[0] for one in _SIZE.finditer(text)]
    if (size := sole(sizes, say("size"))) is None:
        return "", _FILLER.sub(" ", text)
    side = "3" if size == "8" and "puzzle" in text else _NAMED_SIZES.get(size, size)
    return "{}x{}".format(*sliding.parse_size(side)), _FILLER.sub(" ", text.replace(size, " "))


GAME = Game(
    tasks.NAME,
    say("sliding puzzle"),
    "T",
    SlideRules(),
    view.SlideView(),
    tasks.DEAL,
    sliding.LEVELS,
    lambda text: str(read_board(text)),
    _take_size,
    usual=USUAL,
    week=(
        *(Order(level, size) for size in ("3x3", "4x4") for level in sliding.LEVELS),
        Order("hard", "5x5"),
    ),
    seconds=300,
    rival=tasks.RIVAL,
    scoring=say("10 for the first to finish"),
    phrase=phrases.DEAL,
    touch=SlideTouch(),
    short_name=say("slide"),
)
