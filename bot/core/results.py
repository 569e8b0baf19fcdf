"""One player's finish of any game, and what the store can say of it."""

from collections.abc import Collection
from datetime import date, timedelta
from typing import Literal

from msgspec import Struct

from bot.core.addresses import Player


class Result(Struct, frozen=True):
    player: Player
    chat: int
    game: str
    mode: Literal["round", "daily", "solo"]
    day: date
    milliseconds: int
    won: bool
    points: int = 0
    moves: int = 0  # Or tries.
    league: str = ""
    helped: bool = False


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
    result: Result
    place: int | None = None  # Among the day's solvers.
    streak: int = 0
    best_before: Run | None = None
    leaderboard: Leaderboard = Leaderboard()


def streak(solved: Collection[date], today: date) -> int:
    """Days in a row. Today's still being open does not break it."""
    day, days = today if today in solved else today - timedelta(1), 0
    while day - timedelta(days) in solved:
        days += 1
    return days
