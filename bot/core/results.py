"""One player's finish of any game, and what the store can say of it."""

from collections import Counter
from collections.abc import Collection, Iterable
from datetime import date, timedelta
from typing import Literal

from msgspec import Struct

from bot.core.addresses import Player
from bot.core.preferences import moment_when_over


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
    quicker: int = 0  # Of those solvers, how many took less time.
    solvers: int = 0
    best_before: Run | None = None
    leaderboard: Leaderboard = Leaderboard()


def streak(solved: Collection[date], now: float) -> int:
    """Days in a row. It is the same in every time zone, and lasts while any could add to it."""
    last, days = max(solved, default=date.min), 0
    if not solved or now >= moment_when_over(last + timedelta(1)):
        return 0
    while last - timedelta(days) in solved:
        days += 1
    return days


def daily_points(finishes: Iterable[Result]) -> list[tuple[Player, int]]:
    """Among a group's members, the most first: 3 for the quickest at a puzzle, and 1 for others."""
    points: Counter[Player] = Counter()
    taken = set()
    for one in sorted(finishes, key=lambda one: one.milliseconds):
        counts, puzzle = one.won and not one.helped, (one.day, one.game, one.league)
        points[one.player] += counts * (1 if puzzle in taken else 3)
        taken |= {puzzle} if counts else set()
    return points.most_common()
