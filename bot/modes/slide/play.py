"""What a button does to a game. One that is not allowed raises `IllegalError`.

Only Pause touches the clock. Undo and Restart take back moves, but never time.
"""

from msgspec.structs import replace

from bot.modes.slide import keypad
from bot.modes.slide.state import RESTARTED, Playing, Way
from solvers import IllegalError

_MOST_TAPS_TO_UNDO = 500
_LONGEST_TRAIL = 10_000


def tapped(game: Playing, key: str, at: float) -> Playing:
    if game.awaited == keypad.SOLVE:
        raise IllegalError("One moment: I'm finding the way home.")
    if key == keypad.RESUME:
        return replace(game, since=at) if game.since is None else game
    if game.since is None:
        raise IllegalError("The game is paused. Tap Resume.")
    match key:
        case keypad.PAUSE:
            return stopped(game, at)
        case keypad.UNDO:
            return _undone(game)
        case keypad.RESTART:
            return _restarted(game)
        case keypad.HINT:
            return hinted(game, game.way) if game.way else replace(game, awaited=key)
        case keypad.SOLVE:
            return replace(game, awaited=key)
    return _pushed(game, keypad.tile_of(key))


def stopped(game: Playing, at: float) -> Playing:
    return replace(game, banked=game.seconds(at), since=None, awaited="")


def hinted(game: Playing, way: Way) -> Playing:
    return replace(game, way=way, hinting=True, hints=game.hints + (not game.hinting), awaited="")


def _pushed(game: Playing, tile: int) -> Playing:
    """A tap names a tile and not a place, so it means the same on a keyboard that lags behind."""
    if not 0 < tile < game.board.cells:
        raise IllegalError("Tap a tile in the same row or column as the gap.")
    moves = game.board.moves_for_tap(tile)
    if not moves:
        raise IllegalError(f"{tile} is not in the same row or column as the gap.")
    undoing = (*game.undoing, moves[0])[-_MOST_TAPS_TO_UNDO:]
    return replace(_slid(game, moves), moves=game.moves + len(moves), undoing=undoing)


def _undone(game: Playing) -> Playing:
    if not game.undoing:
        raise IllegalError("There is no move to undo.")
    moves = game.board.moves_for_tap(game.undoing[-1])
    return replace(_slid(game, moves), moves=game.moves - len(moves), undoing=game.undoing[:-1])


def _restarted(game: Playing) -> Playing:
    if not game.moves:
        raise IllegalError("This is the start.")
    game = _trailed(game, (RESTARTED,))
    return replace(game, board=game.dealt.board, moves=0, undoing=(), way=None)


def _slid(game: Playing, moves: tuple[int, ...]) -> Playing:
    way = game.way if game.way and game.way.moves[: len(moves)] == moves else None
    rest = way and replace(way, moves=way.moves[len(moves) :])
    return replace(_trailed(game, moves), board=game.board.after(moves), way=rest)


def _trailed(game: Playing, moves: tuple[int, ...]) -> Playing:
    trail = game.trail
    trail = (*trail, *moves) if trail is not None and len(trail) < _LONGEST_TRAIL else None
    return replace(game, trail=trail, hinting=False, awaited="")
