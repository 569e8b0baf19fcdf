"""The board as buttons. At 8×8 it just fills Telegram's eight a row."""

from bot.core.values import Address, Button, game_button
from bot.modes.slide.state import Playing

UNDO, PAUSE, RESUME, HINT, RESTART, SOLVE = "undo", "pause", "resume", "hint", "restart", "solve"

# Those that cost something when hit by mistake are furthest from the tiles.
_CONTROLS = (UNDO, PAUSE), (HINT, RESTART, SOLVE)


def buttons(address: Address, game: Playing) -> tuple[tuple[Button, ...], ...]:
    if game.since is None:
        return ((game_button(address, "Resume", RESUME),),)
    hinted = game.way.moves[0] if game.way and game.hinting else None

    def tile(number: int) -> Button:
        label = f"[{number}]" if number == hinted else str(number or "gap")
        return game_button(address, label, str(number))

    return (
        *(tuple(map(tile, row)) for row in game.board.grid),
        *(tuple(game_button(address, key.capitalize(), key) for key in row) for row in _CONTROLS),
    )


def tile_of(key: str) -> int:
    """0 for the gap, and for anything that a client made up."""
    return int(key) if key.isascii() and key.isdecimal() else 0
