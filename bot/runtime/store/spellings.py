"""Button data of any length. Telegram holds a key, and we hold the puzzle that it stands for."""

import hashlib
from base64 import urlsafe_b64encode

from msgspec.structs import replace
from sqlalchemy import delete, select

from bot.core.messages import Button, Message
from bot.runtime.store.schema import spellings
from bot.runtime.store.session import Session

_MARK = "~"


class Spellings:
    def __init__(self, session: Session) -> None:
        self._run, self._adding = session.execute, session.upsert

    async def shorten(self, message: Message, now: float) -> Message:
        """`message` with buttons that all fit."""
        kept: dict[str, str] = {}

        def shortened(button: Button) -> Button:
            """A puzzle may have colons of its own, so the last may be too late a place to cut."""
            head, short, key, spelling = button.data, button, "", ""
            while not short.fits and ":" in head:
                head = head.rpartition(":")[0]
                spelling = button.data[len(head) + 1 :]
                key = urlsafe_b64encode(hashlib.sha256(spelling.encode()).digest()[:12]).decode()
                short = replace(button, data=f"{head}:{_MARK}{key}")
            if key:
                kept[key] = spelling
            return short

        buttons = tuple(tuple(map(shortened, row)) for row in message.buttons)
        if kept:
            adding = self._adding(spellings).values(shown_at=now)
            rows = [{"key": key, "content": content} for key, content in kept.items()]
            await self._run(
                adding.on_conflict_do_update(index_elements=["key"], set_={"shown_at": now}), rows
            )
        return replace(message, buttons=buttons)

    async def restore(self, data: str) -> str:
        """A button's whole data, or none at all if its puzzle has been dropped."""
        head, mark, key = data.rpartition(f":{_MARK}")
        if not mark:
            return data
        query = select(spellings.c.content).where(spellings.c.key == key)
        spelling = (await self._run(query)).scalar()
        return f"{head}:{spelling}" if spelling else ""

    async def forget_before(self, moment: float) -> None:
        await self._run(delete(spellings).where(spellings.c.shown_at < moment))
