"""What a tap does to a board. It names a tile, not a place, so a keyboard may lag."""

import re
from collections.abc import Mapping
from functools import reduce

from msgspec import Struct, json
from msgspec.structs import replace

from bot.core.rules import GIVE_UP, HINT, UNDO, Deal, Move, Order, Played, Rules, Verdict
from bot.core.text import say
from solvers import IllegalError
from solvers.sliding import Board

RESTART, SOLVE = "restart", "solve"
USUAL = Order("medium", "4x4")

_MOST_TAPS_TO_UNDO = 500
_TILES = re.compile(r"(?i)\s*(?:(?:move|slide|tap|tile) )*\d\d?(?:[ ,]+\d\d?)*[ .]*")


class SlideDeal(Deal, frozen=True, kw_only=True, tag="slide"):
    """The shortest way known has `known` moves, and none has under `least`."""

    board: Board
    known: int
    least: int


class Way(Struct, frozen=True):
    """Moves that lead home, for hints. It is kept for as long as the player follows it."""

    moves: tuple[int, ...]
    shortest: bool


class Sliding(Struct, frozen=True, tag="sliding"):
    board: Board
    moves: int = 0
    undoing: tuple[int, ...] = ()  # For each tap, the tile whose tap takes it back.
    hints: int = 0
    way: Way | None = None
    hinting: bool = False  # The first move of `way` is on show, or a way is awaited.


def with_defaults(order: Order) -> Order:
    return Order(order.level or USUAL.level, order.options or USUAL.options)


class SlideRules(Rules[SlideDeal, Sliding]):
    deal_type, position_type = SlideDeal, Sliding
    is_on_the_buzzer, help_keys = True, (HINT, SOLVE)
    verbs: Mapping[str, str] = {HINT: HINT, UNDO: UNDO, RESTART: RESTART, GIVE_UP: SOLVE}

    def start(self, deal: SlideDeal) -> Sliding:
        return Sliding(deal.board)

    def apply(self, deal: SlideDeal, position: Sliding, move: Move) -> Played[Sliding]:
        if move.help:  # If a tile has moved since the hint was asked for, the way is out of date.
            way = json.decode(move.help, type=Way)
            return Played(_hinted(position, way) if position.hinting else position)
        if move.key == HINT:
            return Played(_hinted(position, position.way))
        if move.key == SOLVE and move.by_owner:
            return Played(position, gave_up=True)
        if move.key == RESTART:
            if not position.moves:
                raise IllegalError(say("This is the start."))
            return Played(Sliding(deal.board, hints=position.hints))
        tiles = re.findall(r"\d+", move.text) if self.is_a_try(deal, move.text) else [move.key]
        after = _undone(position) if move.key == UNDO else reduce(_pushed, tiles, position)
        return Played(after, Verdict(moves=after.moves) if after.board.solved else None)

    def hints_taken(self, position: Sliding) -> int:
        return position.hints

    def is_a_try(self, deal: SlideDeal, text: str) -> bool:
        return bool(_TILES.fullmatch(text))

    def progress(self, deal: SlideDeal, position: Sliding) -> float:
        pairs = zip(position.board.tiles, position.board.goal, strict=True)
        return sum(tile == home != 0 for tile, home in pairs) / (position.board.cells - 1)

    def spelled(self, deal: SlideDeal, position: Sliding) -> str:
        return str(position.board)

    def league(self, order: Order) -> str:
        """A board that someone chose has no level, and so no league."""
        usual = with_defaults(order)
        return f"{usual.options.replace('x', '×')} {usual.level}" * bool(
            order.level or not order.given
        )


def _hinted(position: Sliding, way: Way | None) -> Sliding:
    is_new = way is not None and not (position.way and position.hinting)
    return replace(position, way=way, hinting=True, hints=position.hints + is_new)


def _pushed(position: Sliding, key: str) -> Sliding:
    if key not in map(str, range(1, position.board.cells)):
        raise IllegalError(say("Tap a tile in the same row or column as the gap."))
    if not (moves := position.board.moves_for_tap(int(key))):
        raise IllegalError(say("{tile} is not in the same row or column as the gap.", tile=key))
    undoing = (*position.undoing, moves[0])[-_MOST_TAPS_TO_UNDO:]
    return replace(_slid(position, moves), moves=position.moves + len(moves), undoing=undoing)


def _undone(position: Sliding) -> Sliding:
    if not position.undoing:
        raise IllegalError(say("There is no move to undo."))
    *undoing, tile = position.undoing
    moves = position.board.moves_for_tap(tile)
    return replace(
        _slid(position, moves), moves=position.moves - len(moves), undoing=tuple(undoing)
    )


def _slid(position: Sliding, moves: tuple[int, ...]) -> Sliding:
    way = position.way if position.way and position.way.moves[: len(moves)] == moves else None
    rest = way and replace(way, moves=way.moves[len(moves) :])
    return replace(position, board=position.board.after(moves), way=rest, hinting=False)
