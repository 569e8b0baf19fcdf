"""Finishes of daily puzzles, and the groups in whose standings they show."""

from datetime import date

from sqlalchemy import delete, func, insert, select

from bot.core.addresses import Player
from bot.core.results import Result, Standing, streak
from bot.runtime.store.results import result_of, row_of
from bot.runtime.store.schema import members, players, results
from bot.runtime.store.session import Session

_IS_RANKED = results.c.place.is_not(None)


class Dailies:
    def __init__(self, session: Session) -> None:
        self._run, self._adding = session.execute, session.upsert

    async def add(self, result: Result, now: float) -> Standing:
        today = select(func.count(results.c.place) + 1)
        today = today.filter_by(**_puzzle_of(result))
        place = (await self._run(today)).scalar_one() if result.won and not result.helped else None
        await self._run(insert(results), row_of(result) | {"place": place})
        return await self._standing(result, place, now)

    async def standing(self, game: str, day: date, player: Player, now: float) -> Standing | None:
        query = select(results).filter_by(mode="daily", game=game, day=day, user=player.id)
        row = (await self._run(query)).first()
        return None if row is None else await self._standing(result_of(row, player), row.place, now)

    async def record_of(self, user: int, now: float) -> tuple[int, int]:
        """How many they have solved, and their streak."""
        days = (await self._run(select(results.c.day).filter_by(user=user).where(_IS_RANKED))).all()
        return len(days), streak({day for (day,) in days}, now)

    async def finishes(self, chat: int, first: date, last: date) -> tuple[Result, ...]:
        """Those of a group's members, or of the person whose chat it is."""
        users = select(members.c.user).filter_by(chat=chat) if chat < 0 else [chat]
        query = (
            select(results, players.c.name)
            .outerjoin(players, players.c.user == results.c.user)
            .where(results.c.mode == "daily", results.c.user.in_(users))
            .where(results.c.day.between(first, last))
        )
        rows = await self._run(query.order_by(results.c.id))
        return tuple(result_of(row, Player(row.user, row.name or "")) for row in rows)

    async def groups_of(self, user: int) -> list[int]:
        return list((await self._run(select(members.c.chat).filter_by(user=user))).scalars())

    async def join(self, chat: int, user: int) -> bool:
        """Whether they are new."""
        adding = self._adding(members).values(chat=chat, user=user).on_conflict_do_nothing()
        return bool((await self._run(adding.returning(members.c.user))).all())

    async def leave(self, chat: int, user: int) -> None:
        await self._run(delete(members).filter_by(chat=chat, user=user))

    async def _standing(self, result: Result, place: int | None, now: float) -> Standing:
        """Someone who was forgotten has no time, and so is left out of the count."""
        is_quicker = results.c.milliseconds < result.milliseconds
        counts = select(func.count().filter(is_quicker), func.count()).select_from(results)
        counts = counts.filter_by(**_puzzle_of(result))
        quicker, solvers = (await self._run(counts.where(_IS_RANKED, results.c.user != 0))).one()
        _, days = await self.record_of(result.player.id, now)
        return Standing(result, place, days, quicker, solvers)


def _puzzle_of(result: Result) -> dict[str, object]:
    return {"mode": "daily", "game": result.game, "day": result.day, "league": result.league}
