"""Leaderboards and personal records, as queries on results and totals."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import func, or_, select

from bot.core.addresses import Player
from bot.core.preferences import ALL_TIME, periods_of
from bot.core.results import Leaderboard, Placing, Run
from bot.runtime.store.schema import players, results, totals
from bot.runtime.store.session import Session

TALLIES = ("points", "wins", "rounds")

_SUMS = [func.coalesce(func.sum(totals.c[name]), 0).label(name) for name in TALLIES]
_SUMS_OF_ROUNDS = [
    func.sum(results.c.points).label("points"),
    func.count().filter(results.c.won).label("wins"),
    func.count().label("rounds"),
]
_RUN = results.c.milliseconds, results.c.moves


class Total(NamedTuple):
    player: Player
    points: int
    wins: int
    rounds: int


class Leaderboards:
    def __init__(self, session: Session) -> None:
        self._run = session.execute

    async def most_points(
        self, chat: int, period: str, day: date, game: str, most: int
    ) -> list[Total]:
        """In one game, or with none named in all. A year is the sum of its months."""
        table, sums = (results, _SUMS_OF_ROUNDS) if period == "day" else (totals, _SUMS)
        when = {
            "day": (results.c.day == day) & (results.c.mode == "round"),
            "year": totals.c.period.like(f"{day.year}-__"),
        }.get(period, totals.c.period == periods_of(day).get(period))
        points, wins, rounds = sums
        query = (
            select(table.c.user, players.c.name, *sums)
            .join_from(table, players, players.c.user == table.c.user)
            .where(table.c.chat == chat, when, *[table.c.game == game] * bool(game))
            .group_by(table.c.user, players.c.name)
            .order_by(points.desc(), wins.desc(), rounds, table.c.user)
        )
        rows = await self._run(query.limit(most))
        return [Total(Player(user, name), *sums) for user, name, *sums in rows]

    async def points_by_day(self, user: int, chat: int | None, first: date) -> dict[date, int]:
        query = select(results.c.day, func.sum(results.c.points)).where(results.c.day >= first)
        query = query.filter_by(user=user, **({"chat": chat} if chat else {}))
        return {day: int(points) for day, points in await self._run(query.group_by(results.c.day))}

    async def total(self, player: Player, chat: int | None) -> tuple[Total, int | None]:
        """In one chat or in all, with the milliseconds of the quickest win."""
        whose = {"user": player.id} | ({"chat": chat} if chat else {})
        sums = await self._run(select(*_SUMS).filter_by(period=ALL_TIME, **whose))
        total = Total(player, *sums.one())
        quickest = select(func.min(results.c.milliseconds)).filter_by(
            mode="round", won=True, **whose
        )
        return total, (await self._run(quickest)).scalar()

    async def best_of(self, game: str, league: str, user: int) -> Run | None:
        query = select(*_RUN).filter_by(mode="solo", game=game, league=league, user=user)
        row = (await self._run(query.order_by(*_RUN).limit(1))).first()
        return None if row is None else Run(*row)

    async def best_times(
        self, game: str, league: str, chat: int | None, reader: int, most: int
    ) -> Leaderboard:
        """A name shows only to its owner, and to those who have a time in the same group."""
        attempt = (
            func.row_number().over(partition_by=results.c.user, order_by=_RUN).label("attempt")
        )
        runs = select(results.c.user, *_RUN, attempt).filter_by(
            mode="solo", game=game, league=league
        )
        own = (runs.filter_by(chat=chat) if chat else runs).subquery()
        place = func.row_number().over(order_by=(own.c.milliseconds, own.c.moves, own.c.user))
        bests = select(own, place.label("place"), func.count().over().label("players"))
        table = bests.where(own.c.attempt == 1).subquery()
        query = select(table, players.c.name).join(players, players.c.user == table.c.user)
        query = query.where(or_(table.c.place <= most, table.c.user == reader))
        rows = (await self._run(query.order_by(table.c.place))).all()
        known = {row.user for row in rows} if chat else await self._rivals(reader)
        named = {row.user: Player(row.user, row.name) for row in rows if row.user in known}
        placings = (Placing(r.place, named.get(r.user), Run(r.milliseconds, r.moves)) for r in rows)
        return Leaderboard(tuple(placings), rows[0].players if rows else 0)

    async def _rivals(self, user: int) -> set[int]:
        own = results.alias()
        groups = select(own.c.chat).filter_by(user=user, mode="solo")
        query = select(results.c.user).where(results.c.mode == "solo", results.c.chat.in_(groups))
        return {user, *(await self._run(query.distinct())).scalars()}
