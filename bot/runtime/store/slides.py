"""The queries for sliding games: best times, and look-ups. None is peculiar to one database."""

from msgspec import json
from sqlalchemy import and_, delete, exists, func, insert, or_, select

from bot.core.effects import FinishSlide
from bot.core.scrambles import Leaderboard, Placing, Run, Standing, position_of
from bot.core.values import Address, Player
from bot.modes import slide
from bot.runtime.store.schema import players, states
from bot.runtime.store.schema import slide_bests as bests
from bot.runtime.store.schema import slide_look_ups as look_ups
from bot.runtime.store.session import Session
from solvers.sliding import Board

EVERYWHERE = 0  # No chat has this id.
_LEADERS_AT_A_FINISH = 5


class Slides:
    def __init__(self, session: Session) -> None:
        self._run, self._adding = session.execute, session.upsert

    async def shared_at(self, key: str) -> Address | None:
        query = select(states.c.chat).where(states.c.kind == slide.shared.KIND, states.c.key == key)
        chat = (await self._run(query)).scalar()
        return None if chat is None else Address(chat, slide.shared.KIND, key)

    async def note_look_up(self, user: int, board: Board) -> None:
        """Against each of their open games, and any group's scramble that they may yet join.

        Its goal counts too, since a way from the goal to their board is a way home reversed.
        """
        own = and_(states.c.chat == user, states.c.kind == slide.KIND)
        conditions = [own]
        for tiles in (board.tiles, board.goal):
            holds_it = states.c.content.contains(f'"tiles":{json.encode(tiles).decode()}')
            conditions.append(and_(states.c.kind == slide.shared.KIND, holds_it))
        games = (await self._run(select(states.c.key).where(or_(*conditions)).distinct())).scalars()
        positions = {position_of(board.tiles), position_of(board.goal)}
        rows = [{"user": user, "game": key, "position": one} for key in games for one in positions]
        if rows:
            await self._run(self._adding(look_ups).on_conflict_do_nothing(), rows)

    async def finish(self, game: str, finish: FinishSlide) -> Standing:
        player, league = finish.player, finish.league
        theirs = look_ups.c.user == player.id, look_ups.c.game == game
        sent = (await self._run(select(look_ups.c.position).where(*theirs))).scalars()
        looked_up = not finish.positions.isdisjoint(sent.all())
        await self._run(delete(look_ups).where(*theirs))
        shared_at = await self.shared_at(game) if finish.is_shared else None
        if league is None:
            return Standing(looked_up, None, Leaderboard(), shared_at)
        before = await self._best(EVERYWHERE, league, player.id)
        if finish.is_fair and not looked_up:
            await self._run(delete(players).where(players.c.user == player.id))
            await self._run(insert(players).values(user=player.id, name=player.name))
            for chat in (EVERYWHERE, *([shared_at.chat] if shared_at else [])):
                await self._improve(chat, league, player.id, finish.run)
        leaders = await self.leaderboard(EVERYWHERE, league, player.id, _LEADERS_AT_A_FINISH)
        return Standing(looked_up, before, leaders, shared_at)

    async def leaderboard(self, chat: int, league: str, reader: int, most: int) -> Leaderboard:
        """A name shows only to its owner, and to those who have a time in the same group."""
        order = bests.c.milliseconds, bests.c.moves, bests.c.user
        place, count = func.row_number().over(order_by=order), func.count().over()
        ranked = select(bests, place.label("place"), count.label("players"))
        table = ranked.where(bests.c.chat == chat, bests.c.league == league).subquery()
        query = (
            select(table, players.c.name)
            .join(players, players.c.user == table.c.user)
            .where(or_(table.c.place <= most, table.c.user == reader))
        )
        rows = (await self._run(query.order_by(table.c.place))).all()
        known = {row.user for row in rows} if chat != EVERYWHERE else await self._rivals(reader)
        placings = (
            Placing(
                row.place,
                Player(row.user, row.name) if row.user in known else None,
                Run(row.milliseconds, row.moves),
            )
            for row in rows
        )
        return Leaderboard(tuple(placings), rows[0].players if rows else 0)

    async def forget(self, user: int) -> None:
        for table in (bests, look_ups):
            await self._run(delete(table).where(table.c.user == user))

    async def forget_ended_games(self) -> None:
        own = and_(states.c.chat == look_ups.c.user, states.c.kind == slide.KIND)
        is_open = exists().where(
            states.c.key == look_ups.c.game, or_(own, states.c.kind == slide.shared.KIND)
        )
        await self._run(delete(look_ups).where(~is_open))

    async def move_chat(self, old: int, new: int) -> None:
        for row in (await self._run(select(bests).where(bests.c.chat == old))).all():
            await self._improve(new, row.league, row.user, Run(row.milliseconds, row.moves))
        await self._run(delete(bests).where(bests.c.chat == old))

    async def _rivals(self, user: int) -> set[int]:
        own = bests.alias()
        groups = select(own.c.chat).where(own.c.user == user, own.c.chat != EVERYWHERE)
        query = select(bests.c.user).where(bests.c.chat.in_(groups)).distinct()
        return {user, *(await self._run(query)).scalars()}

    async def _best(self, chat: int, league: str, user: int) -> Run | None:
        query = select(bests.c.milliseconds, bests.c.moves)
        row = (await self._run(query.filter_by(chat=chat, league=league, user=user))).first()
        return None if row is None else Run(*row)

    async def _improve(self, chat: int, league: str, user: int, run: Run) -> None:
        best = await self._best(chat, league, user)
        if best is None or run < best:
            key = {"chat": chat, "league": league, "user": user}
            await self._run(delete(bests).filter_by(**key))
            await self._run(
                insert(bests).values(**key, milliseconds=run.milliseconds, moves=run.moves)
            )
