"""What touch boards need: the moves that they have sent, and how their games ended."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import json
from sqlalchemy import bindparam, delete, insert, select

from bot.core.text import Text
from bot.runtime.store.schema import endings, moves
from bot.runtime.store.session import Session

_REFUSAL = select(moves.c.refusal).where(moves.c.digest == bindparam("digest"))
_NOTING = insert(moves)


class Ending(NamedTuple):
    state: tuple[int, str]
    text: Text


class Boards:
    def __init__(self, session: Session) -> None:
        self._run, self._adding = session.execute, session.upsert

    async def refusal_of(self, digest: str) -> Text | None:
        """None if the move is new, and empty if it was made."""
        if (row := (await self._run(_REFUSAL, {"digest": digest})).first()) is None:
            return None
        return json.decode(row.refusal, type=Text) if row.refusal else Text()

    async def note_move(self, digest: str, refusal: Text, now: float) -> None:
        stored = json.encode(refusal).decode() if refusal else None
        await self._run(_NOTING, {"digest": digest, "refusal": stored, "at": now})

    async def keep(self, name: str, ending: Ending, players: Iterable[int], now: float) -> None:
        (version, state), text = ending.state, json.encode(ending.text).decode()
        named = f" {' '.join(map(str, players))} "
        values = {"version": version, "state": state, "text": text, "players": named, "at": now}
        adding = self._adding(endings).values(name=name, **values)
        await self._run(adding.on_conflict_do_update(index_elements=["name"], set_=values))

    async def ending(self, name: str) -> Ending | None:
        row = (await self._run(select(endings).filter_by(name=name))).first()
        if row is None:
            return None
        return Ending((row.version, row.state), json.decode(row.text, type=Text))

    async def forget(self, user: int) -> None:
        await self._run(delete(endings).where(endings.c.players.contains(f" {user} ")))

    async def forget_some_before(self, moment: float) -> bool:
        """A few at a time, since every other turn waits. False once none is left."""
        await self._run(delete(endings).where(endings.c.at < moment))
        some = select(moves.c.digest).where(moves.c.at < moment).limit(2000)
        return bool((await self._run(delete(moves).where(moves.c.digest.in_(some)))).rowcount)
