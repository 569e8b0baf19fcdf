"""The messages that we have sent, so that they can be edited and replied to."""

from typing import Any, NamedTuple

from msgspec import json
from msgspec.structs import asdict
from sqlalchemy import Select, delete, exists, select, update

from bot.core.addresses import Address
from bot.core.effects import ANSWER
from bot.core.messages import Subject
from bot.runtime.store.schema import sent, states
from bot.runtime.store.session import Session

_MOST_PUZZLES = 40


class SentMessage(NamedTuple):
    message: int
    has_media: bool
    subject: Subject | None = None
    slot: str = ""


class SentMessages:
    def __init__(self, session: Session) -> None:
        self._run, adding = session.execute, session.upsert(sent)
        changed = {one.name: adding.excluded[one.name] for one in sent.c if not one.primary_key}
        self._saving = adding.on_conflict_do_update(index_elements=sent.primary_key, set_=changed)

    async def of(self, address: Address, slot: str) -> SentMessage | None:
        return await self._first(select(sent).filter_by(**asdict(address), slot=slot))

    async def at(self, chat: int, message: int) -> SentMessage | None:
        return await self._first(select(sent).filter_by(chat=chat, message=message))

    async def puzzles_in(self, chat: int, games: str) -> list[SentMessage]:
        """The latest that have a subject or are of the kind `games`, as last sent or edited."""
        is_a_game = (sent.c.kind == games) & (sent.c.slot == ANSWER)
        query = select(sent).where(sent.c.chat == chat, sent.c.subject.is_not(None) | is_a_game)
        query = query.order_by(sent.c.shown_at.desc(), sent.c.message.desc())
        return list(map(_message, await self._run(query.limit(_MOST_PUZZLES))))

    async def save(self, address: Address, slot: str, one: SentMessage, now: float) -> None:
        subject = one.subject and json.encode(one.subject).decode()
        shown = {"message": one.message, "has_photo": one.has_media, "subject": subject}
        # A turned page is the same message under another address, and has a subject of its own.
        await self._run(
            update(sent).filter_by(chat=address.chat, message=one.message).values(shown)
        )
        await self._run(self._saving, {**asdict(address), **shown, "slot": slot, "shown_at": now})

    async def forget_subjects(self, chat: int) -> None:
        await self._run(update(sent).filter_by(chat=chat).values(subject=None))

    async def forget_before(self, moment: float) -> None:
        """Those whose machine has ended."""
        live = exists().where(*(states.c[name] == sent.c[name] for name in ("chat", "kind", "key")))
        await self._run(delete(sent).where(sent.c.shown_at < moment, ~live))

    async def _first(self, query: Select[*tuple[Any, ...]]) -> SentMessage | None:
        row = (await self._run(query)).first()
        return None if row is None else _message(row)


def _message(row: Any) -> SentMessage:
    subject = json.decode(row.subject or "null", type=Subject | None)
    return SentMessage(row.message, row.has_photo, subject, row.slot)
