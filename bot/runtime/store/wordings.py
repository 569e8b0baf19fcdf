"""A digest of each recent request, to tell an edit from the same message delivered again."""

from sqlalchemy import delete, select

from bot.runtime.store.schema import wordings
from bot.runtime.store.session import Session


class Wordings:
    def __init__(self, session: Session) -> None:
        self._run, self._rows = session.execute, session.rows
        adding = session.upsert(wordings)
        self._noting = adding.on_conflict_do_update(
            index_elements=["chat", "message"], set_={"digest": adding.excluded.digest}
        )

    async def has(self, chat: int, message: int, digest: str) -> bool:
        query = select(wordings).filter_by(chat=chat, message=message, digest=digest)
        return (await self._run(query)).first() is not None

    async def note(self, chat: int, message: int, digest: str, now: float) -> None:
        row = {"chat": chat, "message": message, "digest": digest, "received_at": now}
        await self._rows(self._noting, **row)

    async def forget_before(self, moment: float) -> None:
        await self._run(delete(wordings).where(wordings.c.received_at < moment))
