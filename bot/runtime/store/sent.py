"""The messages that we have sent, so that they can be edited and replied to."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import json
from msgspec.structs import asdict
from sqlalchemy import bindparam, delete, exists, select, update

from bot.core.addresses import Address
from bot.core.effects import ANSWER
from bot.core.messages import Subject
from bot.runtime.store.schema import sent, states
from bot.runtime.store.session import Session
from bot.runtime.store.statements import ADDRESS, having, saving

_MOST_PUZZLES = 40
_SUBJECT: json.Decoder[Subject | None] = json.Decoder(Subject | None)

_ALL = select(sent.c.message, sent.c.has_photo, sent.c.subject, sent.c.slot)
_OF, _AT = _ALL.where(having(sent, *ADDRESS, "slot")), _ALL.where(having(sent, "chat", "message"))
_IS_A_PUZZLE = sent.c.subject.is_not(None) | (having(sent, "kind") & (sent.c.slot == ANSWER))
_PUZZLES = (
    _ALL.where(having(sent, "chat"), _IS_A_PUZZLE)
    .order_by(sent.c.shown_at.desc(), sent.c.message.desc())
    .limit(_MOST_PUZZLES)
)
_CHANGE = update(sent).filter_by(chat=bindparam("in_chat"), message=bindparam("which"))


class SentMessage(NamedTuple):
    message: int
    has_media: bool
    subject: Subject | None = None
    slot: str = ""


class SentMessages:
    def __init__(self, session: Session) -> None:
        self._run, self._rows, self._saving = session.execute, session.rows, saving(session, sent)

    async def of(self, address: Address, slot: str) -> SentMessage | None:
        return next(map(_message, await self._rows(_OF, **asdict(address), slot=slot)), None)

    async def at(self, chat: int, message: int) -> SentMessage | None:
        return next(map(_message, await self._rows(_AT, chat=chat, message=message)), None)

    async def puzzles_in(self, chat: int, games: str) -> list[SentMessage]:
        """The latest that have a subject or are of the kind `games`, as last sent or edited."""
        return list(map(_message, await self._rows(_PUZZLES, chat=chat, kind=games)))

    async def save(self, address: Address, slot: str, one: SentMessage, now: float) -> None:
        subject = one.subject and json.encode(one.subject).decode()
        shown = {"has_photo": one.has_media, "subject": subject}
        # A turned page is the same message under another address, and has a subject of its own.
        await self._rows(_CHANGE, **shown, in_chat=address.chat, which=one.message)
        place = {**asdict(address), "slot": slot, "message": one.message}
        await self._rows(self._saving, **place, **shown, shown_at=now)

    async def forget_subjects(self, chat: int) -> None:
        await self._run(update(sent).filter_by(chat=chat).values(subject=None))

    async def forget_before(self, moment: float) -> None:
        """Those whose machine has ended."""
        live = exists().where(*(states.c[name] == sent.c[name] for name in ("chat", "kind", "key")))
        await self._run(delete(sent).where(sent.c.shown_at < moment, ~live))


def _message(row: Sequence[Any]) -> SentMessage:
    message, has_photo, subject, slot = row
    return SentMessage(message, bool(has_photo), _SUBJECT.decode(subject or "null"), slot)
