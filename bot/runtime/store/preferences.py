"""Each chat's settings."""

from msgspec import json
from sqlalchemy import bindparam, delete, insert, select

from bot.core.preferences import Preferences
from bot.runtime.store.schema import preferences
from bot.runtime.store.session import Session

_OF_A_CHAT = select(preferences.c.content).filter_by(chat=bindparam("chat"))


class StoredPreferences:
    def __init__(self, session: Session) -> None:
        self._run, self._rows = session.execute, session.rows

    async def of(self, chat: int) -> Preferences:
        rows = await self._rows(_OF_A_CHAT, chat=chat)
        return json.decode(rows[0][0] if rows else "{}", type=Preferences)

    async def put(self, chat: int, chosen: Preferences | None) -> None:
        await self._run(delete(preferences).filter_by(chat=chat))
        if chosen:
            await self._run(
                insert(preferences), {"chat": chat, "content": json.encode(chosen).decode()}
            )
