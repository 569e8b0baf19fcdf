"""The queries for what outlasts a game: scores, daily results, and each chat's preferences."""

import secrets
from datetime import date
from typing import NamedTuple

from msgspec import json
from sqlalchemy import delete, exists, func, insert, select, tuple_, update

from bot.core.effects import FinishDaily, Record
from bot.core.preferences import ALL_TIME, Preferences, periods_of
from bot.core.questions import NumbersQuestion, Question
from bot.core.values import DailyResult, Player
from bot.modes import daily
from bot.runtime.store.schema import dailies, daily_results, players, preferences, results, totals
from bot.runtime.store.session import Session
from bot.runtime.store.slides import Slides
from bot.runtime.store.statements import moving

_TALLIES = ("points", "wins", "rounds")
_MOST_PRUNED_AT_ONCE = 20_000  # Every other turn waits meanwhile.
_DAYS_THAT_CAN_BE_OPEN = 4  # Time zones span three dates, and an attempt lasts into a fourth.


class Total(NamedTuple):
    player: Player
    points: int
    wins: int
    rounds: int


class Scores:
    def __init__(self, session: Session) -> None:
        self._run, self._adding = session.execute, session.upsert
        self.slides = Slides(session)

    async def record(self, chat: int, record: Record) -> None:
        """Each period has its running totals, so a leaderboard never has to add up rounds."""
        known = self._adding(players)
        names = [{"user": one.player.id, "name": one.player.name} for one in record.scores]
        await self._run(
            known.on_conflict_do_update(
                index_elements=["user"], set_={"name": known.excluded.name}
            ),
            names,
        )
        rows = [
            {"chat": chat, "user": one.player.id, "points": one.points, "wins": int(one.won)}
            for one in record.scores
        ]
        times = [{"day": record.day, "seconds": one.seconds} for one in record.scores]
        await self._run(
            insert(results), [row | time for row, time in zip(rows, times, strict=True)]
        )
        periods = periods_of(record.day).values()
        await self._add(
            [{**row, "period": period, "rounds": 1} for row in rows for period in periods]
        )

    async def _add(self, rows: list[dict[str, object]]) -> None:
        adding = self._adding(totals)
        sums = {name: totals.c[name] + adding.excluded[name] for name in _TALLIES}
        await self._run(
            adding.on_conflict_do_update(index_elements=["chat", "period", "user"], set_=sums), rows
        )

    async def rename(self, player: Player) -> None:
        await self._run(update(players).where(players.c.user == player.id).values(name=player.name))

    async def top(self, chat: int, period: str, most: int) -> list[Total]:
        query = (
            select(totals, players.c.name)
            .join(players, players.c.user == totals.c.user)
            .where(totals.c.chat == chat, totals.c.period == period)
            .order_by(totals.c.points.desc(), totals.c.wins.desc(), totals.c.rounds, totals.c.user)
        )
        rows = await self._run(query.limit(most))
        return [Total(Player(row.user, row.name), row.points, row.wins, row.rounds) for row in rows]

    async def total(self, player: Player, chat: int | None) -> tuple[Total, int | None]:
        """In one chat or in all, with the seconds of the quickest win."""
        sums = select(*(func.coalesce(func.sum(totals.c[name]), 0) for name in _TALLIES))
        sums = sums.where(totals.c.user == player.id, totals.c.period == ALL_TIME)
        quickest = select(func.min(results.c.seconds))
        quickest = quickest.where(results.c.user == player.id, results.c.wins == 1)
        if chat is not None:
            sums, quickest = (
                sums.where(totals.c.chat == chat),
                quickest.where(results.c.chat == chat),
            )
        return Total(player, *(await self._run(sums)).one()), (await self._run(quickest)).scalar()

    async def preferences(self, chat: int) -> Preferences:
        query = select(preferences.c.content).where(preferences.c.chat == chat)
        return json.decode((await self._run(query)).scalar() or "{}", type=Preferences)

    async def save_preferences(self, chat: int, chosen: Preferences) -> None:
        await self._run(delete(preferences).where(preferences.c.chat == chat))
        await self._run(insert(preferences).values(chat=chat, content=json.encode(chosen).decode()))

    async def daily(self, day: date) -> tuple[str, NumbersQuestion | None]:
        """The day's secret seed, and its puzzle once that has been dealt."""
        fresh = self._adding(dailies).values(day=day, seed=secrets.token_hex())
        await self._run(fresh.on_conflict_do_nothing())
        row = (await self._run(select(dailies).where(dailies.c.day == day))).one()
        return row.seed, json.decode(row.question or "null", type=NumbersQuestion | None)

    async def note_daily(self, day: date, question: Question) -> None:
        noting = update(dailies).where(dailies.c.day == day)
        await self._run(noting.values(question=json.encode(question).decode()))

    async def latest_dailies(self) -> dict[date, NumbersQuestion]:
        query = (
            select(dailies).where(dailies.c.question.is_not(None)).order_by(dailies.c.day.desc())
        )
        rows = await self._run(query.limit(_DAYS_THAT_CAN_BE_OPEN))
        return {row.day: json.decode(row.question, type=NumbersQuestion) for row in rows}

    async def note_look_up(self, day: date, user: int) -> None:
        """It changes nothing for someone who has solved it already."""
        noting = self._adding(daily_results).values(user=user, day=day)
        await self._run(noting.on_conflict_do_nothing())

    async def finish_daily(self, finish: FinishDaily) -> None:
        """A row that is there already is a look-up, and so gets no place."""
        key = {"user": finish.user, "day": finish.day}
        solved = {"seconds": finish.seconds, "tries": finish.tries}
        if not (await self._run(update(daily_results).filter_by(**key).values(solved))).rowcount:
            counting = update(dailies).filter_by(day=finish.day).returning(dailies.c.solvers)
            place = (await self._run(counting.values(solvers=dailies.c.solvers + 1))).scalar_one()
            await self._run(insert(daily_results).values(**key, **solved, place=place))

    async def daily_result(self, day: date, user: int) -> DailyResult | None:
        query = select(daily_results).where(
            daily_results.c.user == user, daily_results.c.day == day
        )
        row = (await self._run(query)).first()
        if row is None or row.seconds is None:
            return None
        streak = daily.streak(await self.days_solved(user), day)
        return DailyResult(day, row.seconds, row.tries, row.place, streak)

    async def days_solved(self, user: int) -> set[date]:
        ranked = daily_results.c.user == user, daily_results.c.place.is_not(None)
        return set((await self._run(select(daily_results.c.day).where(*ranked))).scalars())

    async def prune(self, before: date) -> None:
        """Drop old rounds and puzzles. Totals, streaks and each player's quickest win stay."""
        other = results.alias()
        is_beaten = exists().where(
            other.c.user == results.c.user,
            other.c.chat == results.c.chat,
            other.c.wins == 1,
            tuple_(other.c.seconds, other.c.id) < tuple_(results.c.seconds, results.c.id),
        )
        old = select(results.c.id).where(results.c.day < before, (results.c.wins == 0) | is_beaten)
        await self._run(delete(results).where(results.c.id.in_(old.limit(_MOST_PRUNED_AT_ONCE))))
        await self._run(delete(dailies).where(dailies.c.day < before))

    async def forget(self, user: int) -> None:
        for table in (players, results, totals, daily_results):
            await self._run(delete(table).where(table.c.user == user))
        await self._run(delete(preferences).where(preferences.c.chat == user))
        await self.slides.forget(user)

    async def move_chat(self, old: int, new: int) -> None:
        """The new chat may have scores already, if it was heard from before the move was."""
        moved = await self._run(delete(totals).where(totals.c.chat == old).returning(totals))
        if rows := [{**row._asdict(), "chat": new} for row in moved]:
            await self._add(rows)
        for table in (results, preferences):
            for statement in moving(table, old, new):
                await self._run(statement)
        await self.slides.move_chat(old, new)
