"""What is stored of a game, and what passes between it and the workers."""

from collections.abc import Iterator
from typing import TypeAlias

from msgspec import Struct

from bot.core.scrambles import Run, Scrambled
from bot.core.values import Origin
from solvers.sliding import Board

KIND = "slide"
RESTARTED = 0  # In a trail. No tile has this number.


class Way(Struct, frozen=True, tag="Way"):
    """Moves that lead home, for hints. It is kept for as long as the player follows it."""

    moves: tuple[int, ...]
    shortest: bool


class Dealing(Struct, frozen=True, tag="Dealing"):
    origin: Origin
    again: str  # The data of a button that deals another.


class Playing(Struct, frozen=True, tag="Playing"):
    origin: Origin
    again: str
    dealt: Scrambled
    board: Board
    since: float | None  # When the clock last started. None while it is stopped.
    banked: float = 0  # The seconds before that.
    is_shared: bool = False
    message: int = 0
    moves: int = 0
    undoing: tuple[int, ...] = ()  # For each tap, the tile whose tap takes it back.
    trail: tuple[int, ...] | None = ()  # Every tile that ever slid, or None if too many have.
    hints: int = 0
    way: Way | None = None
    hinting: bool = False  # The first move of `way` is on show.
    awaited: str = ""  # The button that a worker is busy with.

    def seconds(self, now: float) -> float:
        return self.banked + (0 if self.since is None else max(now - self.since, 0))

    @property
    def run(self) -> Run:
        return Run(round(1000 * self.banked), self.moves)

    def boards(self) -> Iterator[Board]:
        """Each unsolved board that the game has been at, undone ones included."""
        board = self.dealt.board
        for tile in self.trail or ():
            yield board
            board = self.dealt.board if tile == RESTARTED else board.after([tile])


Game: TypeAlias = Dealing | Playing
