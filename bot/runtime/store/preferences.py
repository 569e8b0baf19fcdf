"""Each chat's settings."""

from msgspec import json
from sqlalchemy import delete, insert, select

from bot.core.preferences import Preferences
from bot.runtime.store.schema import preferences
from bot.runtime.store.session import Session


class StoredPreferences:
    def __init__(self, session: Session) -> None:
        self._run = session.execute

    async def of(self, chat: int) -> Preferences:
        query = select(preferences.c.content).filter_by(chat=chat)
        return json.decode((await self._run(query)).scalar() or "{}", type=Preferences)

    async def put(self, chat: int, chosen: Preferences | None) -> None:
        await self._run(delete(preferences).filter_by(chat=chat))
        if chosen:
            await self._run(
                insert(preferences), {"chat": chat, "content": json.encode(chosen).decode()}
            )
