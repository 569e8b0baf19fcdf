"""Each user's own word list, within a quota for everyone together."""

from sqlalchemy import delete, func, insert, select

from bot.runtime.store.schema import word_lists
from bot.runtime.store.session import Session

QUOTA_BYTES = 2**30


class WordLists:
    def __init__(self, session: Session) -> None:
        self._run = session.execute

    async def of(self, user: int) -> bytes | None:
        query = select(word_lists.c.content).where(word_lists.c.user == user)
        return (await self._run(query)).scalar()

    async def put(self, user: int, content: bytes | None) -> bool:
        """False if there is no room, and then what they had stays."""
        others = select(func.sum(word_lists.c.size)).where(word_lists.c.user != user)
        if content and ((await self._run(others)).scalar() or 0) + len(content) > QUOTA_BYTES:
            return False
        await self._run(delete(word_lists).where(word_lists.c.user == user))
        if content:
            # Not within the statement, which SQLAlchemy keeps.
            row = {"user": user, "size": len(content), "content": content}
            await self._run(insert(word_lists), row)
        return True
