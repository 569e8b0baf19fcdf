"""What a sliding game's events and effects carry. Like all values, these are stored as JSON."""

from msgspec import Struct

from bot.core.values import Address, Player
from solvers.sliding import Board


class Scrambled(Struct, frozen=True, tag="Scrambled"):
    """A board to play. The shortest way known has `known` moves, and none has under `least`."""

    board: Board
    level: str | None  # None for a board that someone chose, which is on no leaderboard.
    known: int
    least: int

    @property
    def league(self) -> str | None:
        return self.level and league_of(self.board.rows, self.board.columns, self.level)


def league_of(rows: int, columns: int, level: str) -> str:
    """The name of a leaderboard."""
    return f"{rows}×{columns} {level}"


def position_of(tiles: tuple[int, ...]) -> str:
    """How a look-up is matched with a game, whatever goal or spelling it came with."""
    return bytes(tiles).hex()


class Run(Struct, frozen=True, order=True):
    """The quicker is the better, and then the shorter."""

    milliseconds: int
    moves: int


class Placing(Struct, frozen=True):
    place: int
    player: Player | None  # None for a stranger to the reader.
    run: Run


class Leaderboard(Struct, frozen=True):
    """The leaders, and then the reader if they are further down."""

    placings: tuple[Placing, ...] = ()
    players: int = 0


class Standing(Struct, frozen=True):
    """What the store has to say of a finished game."""

    looked_up: bool
    best_before: Run | None
    leaderboard: Leaderboard
    shared_at: Address | None  # The group's scramble, if it is still open.
