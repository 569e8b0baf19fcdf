"""One file for each user, such as their own word list, within a quota for everyone together."""

from sqlalchemy import delete, func, insert, select

from bot.runtime.store.schema import shelves
from bot.runtime.store.session import Session

QUOTA_BYTES = 2**30


class WordLists:
    def __init__(self, session: Session) -> None:
        self._run = session.execute

    async def of(self, user: int) -> bytes | None:
        query = select(shelves.c.content).where(shelves.c.user == user)
        return (await self._run(query)).scalar()

    async def put(self, user: int, content: bytes | None) -> bool:
        """False if there is no room, and then what they had stays."""
        others = select(func.sum(shelves.c.size)).where(shelves.c.user != user)
        if content and ((await self._run(others)).scalar() or 0) + len(content) > QUOTA_BYTES:
            return False
        await self._run(delete(shelves).where(shelves.c.user == user))
        if content:
            await self._run(insert(shelves).values(user=user, size=len(content), content=content))
        return True
