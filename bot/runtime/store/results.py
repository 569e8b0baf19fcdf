"""Recording finishes, and the running totals that outlive them."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from sqlalchemy import delete, exists, insert, select, tuple_, update

from bot.core.addresses import Player
from bot.core.preferences import periods_of
from bot.core.results import Result, Standing
from bot.runtime.store.leaderboards import TALLIES, Leaderboards
from bot.runtime.store.schema import members, players, ratings, results, totals
from bot.runtime.store.session import Session

_LEADERS_AT_A_FINISH = 5
_MOST_PRUNED_AT_ONCE = 20_000  # Every other turn waits meanwhile.
_STORED = (
    "chat",
    "game",
    "mode",
    "day",
    "milliseconds",
    "won",
    "points",
    "moves",
    "league",
    "helped",
)


class Results:
    def __init__(self, session: Session) -> None:
        self._run, self._adding = session.execute, session.upsert
        self._leaderboards = Leaderboards(session)

    async def add_round(self, scored: Sequence[Result]) -> None:
        """Each period has its running totals, so a leaderboard never has to add up rounds."""
        await self._add(scored)
        rows = [
            {"chat": one.chat, "period": period, "user": one.player.id, "game": one.game}
            | {"points": one.points, "wins": int(one.won), "rounds": 1}
            for one in scored
            for period in periods_of(one.day).values()
        ]
        await self._add_to_totals(rows)

    async def add_finish(self, result: Result) -> Standing:
        """That of a solo game, which is kept only if it could be a best time."""
        user, counts = result.player.id, result.won and not result.helped
        if not result.league:
            return Standing(result)
        league = result.game, result.league
        before = await self._leaderboards.best_of(*league, user)
        if counts:
            await self._add([result])
        table = await self._leaderboards.best_times(*league, None, user, _LEADERS_AT_A_FINISH)
        return Standing(result, best_before=before, leaderboard=table)

    async def has_any_in(self, chat: int) -> bool:
        return (await self._run(select(totals).filter_by(chat=chat).limit(1))).first() is not None

    async def rename(self, player: Player) -> None:
        await self._run(update(players).where(players.c.user == player.id).values(name=player.name))

    async def prune(self, before: date) -> None:
        """Dailies stay, and each player's quickest win of every sort."""
        this, other = results.c, results.alias().c
        is_beaten = exists().where(
            *(other[name] == this[name] for name in ("user", "chat", "game", "mode", "league")),
            other.won,
            tuple_(other.milliseconds, other.moves, other.id)
            < tuple_(this.milliseconds, this.moves, this.id),
        )
        old = select(this.id).where(this.day < before, this.mode != "daily", ~this.won | is_beaten)
        await self._run(delete(results).where(this.id.in_(old.limit(_MOST_PRUNED_AT_ONCE))))

    async def forget(self, user: int) -> None:
        """A place among a day's solvers stays taken, by nobody, or it would be given twice."""
        placed = update(results).where(results.c.user == user, results.c.place.is_not(None))
        await self._run(placed.values(user=0, chat=0, milliseconds=0, moves=0))
        for table in (players, results, totals, members, ratings):
            await self._run(delete(table).where(table.c.user == user))

    async def move_chat(self, old: int, new: int) -> None:
        """The new chat may have scores already, if it was heard from before the move was."""
        await self._run(update(results).where(results.c.chat == old).values(chat=new))
        moved = await self._run(delete(totals).where(totals.c.chat == old).returning(totals))
        if rows := [{**row._asdict(), "chat": new} for row in moved]:
            await self._add_to_totals(rows)

    async def name(self, named: Sequence[Player]) -> None:
        known = self._adding(players)
        naming = known.on_conflict_do_update(
            index_elements=["user"],
            set_={"name": known.excluded.name},
            where=known.excluded.name != "",
        )
        await self._run(naming, [{"user": one.id, "name": one.name} for one in named])

    async def _add(self, finishes: Sequence[Result]) -> None:
        await self.name([one.player for one in finishes])
        await self._run(insert(results), list(map(row_of, finishes)))

    async def _add_to_totals(self, rows: list[dict[str, object]]) -> None:
        adding = self._adding(totals)
        sums = {name: totals.c[name] + adding.excluded[name] for name in TALLIES}
        key = [column.name for column in totals.primary_key]
        await self._run(adding.on_conflict_do_update(index_elements=key, set_=sums), rows)


def row_of(result: Result) -> dict[str, object]:
    return {"user": result.player.id, **{name: getattr(result, name) for name in _STORED}}


def result_of(row: Any, player: Player) -> Result:
    return Result(player, **{name: getattr(row, name) for name in _STORED})
