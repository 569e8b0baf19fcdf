"""What a worker can be asked about numbers."""

from msgspec import Struct

from bot.core.rules import Challenge, Order
from bot.core.tasks import Payload, Task, as_json
from solvers import numbers
from solvers.numbers import Puzzle
from solvers.numbers.notation import parse_tiles
from solvers.numbers.rules import TELEVISION_TILES, check_surveyable

NAME = "numbers"


class Working(Struct, frozen=True):
    puzzle: str
    text: str


def _may_be_long(puzzle: Puzzle) -> bool:
    is_big = len(puzzle.tiles) > TELEVISION_TILES or max(puzzle.tiles) > 9999
    return is_big or puzzle.fractions or bool(puzzle.required)


def _gist(puzzle: Puzzle) -> str:
    return f"{sorted(puzzle.tiles)} {puzzle.target}"


def _read_tiles(text: str) -> tuple[int, ...]:
    tiles = parse_tiles(f"{text.partition('=')[0]} targets") or ()
    check_surveyable(tiles)
    return tiles


def spelled(puzzle: Puzzle) -> str:
    """Briefly, to fit a button."""
    return str(puzzle).replace(" target ", "=")


_PUZZLE = Payload(numbers.parse, spelled, _may_be_long, _gist)
_TILES = Payload(_read_tiles, lambda tiles: " ".join(map(str, tiles)))
_ORDER = as_json(
    Order,
    may_be_long=lambda order: bool(order.given) and _may_be_long(numbers.parse(order.given)),
    gist=lambda order: order.given and _gist(numbers.parse(order.given)),
)

SOLVE = Task(NAME, "solve", _PUZZLE)
COUNTLE = Task(NAME, "countle", _PUZZLE)
ALL = Task(NAME, "all", _PUZZLE, on_buttons=True)
HINT = Task(NAME, "hint", _PUZZLE, on_buttons=True)
MAP = Task(NAME, "map", _TILES, on_buttons=True)
CHECK = Task(NAME, "check", as_json(Working))
DEAL = Task(NAME, "deal", _ORDER)
RIVAL = Task(NAME, "rival", as_json(Challenge))
