"""Each chat's settings."""

from msgspec import json
from sqlalchemy import bindparam, delete, insert, select

from bot.core.preferences import Preferences
from bot.runtime.store.schema import preferences
from bot.runtime.store.session import Session

_OF_A_CHAT = select(preferences.c.content).filter_by(chat=bindparam("chat"))


class StoredPreferences:
    def __init__(self, session: Session) -> None:
        self._run = session.execute

    async def of(self, chat: int) -> Preferences:
        stored = (await self._run(_OF_A_CHAT, {"chat": chat})).scalar()
        return json.decode(stored or "{}", type=Preferences)

    async def put(self, chat: int, chosen: Preferences | None) -> None:
        await self._run(delete(preferences).filter_by(chat=chat))
        if chosen:
            await self._run(
                insert(preferences), {"chat": chat, "content": json.encode(chosen).decode()}
            )
