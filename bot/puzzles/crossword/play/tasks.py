"""What a worker can be asked for a game. None has a gist: a deal gives no other game away."""

from msgspec import Struct

from bot.core.jobs import Upload
from bot.core.rules import Challenge, Order
from bot.core.tasks import Task, as_json

NAME = "crossword"
FILE = "file "  # As the start of `Order.given`, Telegram's id for a file follows it.


class Board(Struct, frozen=True, omit_defaults=True):
    """A game's, to draw."""

    entries: str
    width: int
    circled: tuple[int, ...] = ()
    lit: tuple[int, ...] = ()
    wrong: tuple[int, ...] = ()
    sure: tuple[int, ...] = ()
    revealed: tuple[int, ...] = ()


def _file_of(order: Order) -> Upload | None:
    is_one = order.given.startswith(FILE)
    return Upload(order.given.removeprefix(FILE), "", 0) if is_one else None


DEAL = Task(NAME, "deal", as_json(Order), file=_file_of)
BOARD = Task(NAME, "board", as_json(Board))
RIVAL = Task(NAME, "rival", as_json(Challenge))
