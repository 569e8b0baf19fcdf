"""Every query, as methods of one transaction."""

import logging
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from msgspec import DecodeError, json
from msgspec.structs import asdict
from sqlalchemy import ColumnElement, Row, Table, and_, delete, exists, insert, select, update

from bot.core.effects import RunJob, Show
from bot.core.values import Address, Job, Subject
from bot.runtime.store.schema import jobs, letters, posts, states, timers, updates
from bot.runtime.store.scores import Scores
from bot.runtime.store.session import Session
from bot.runtime.store.spellings import Spellings
from bot.runtime.store.statements import moving
from bot.runtime.store.word_lists import WordLists
from bot.runtime.store.wordings import Wordings

log = logging.getLogger(__name__)

_Stored = TypeVar("_Stored")


class StoredUpdate(NamedTuple):
    id: int
    content: str
    tries: int


class StoredJob(NamedTuple):
    id: int
    address: Address
    job: Job | None  # None if it cannot be read.
    owner: int
    tries: int
    resumed: bool = True  # Left by an earlier run.


class Timer(NamedTuple):
    address: Address
    name: str
    due: float


class OwedMessage(NamedTuple):
    """A message that is owed."""

    id: int
    address: Address
    show: Show


class SentMessage(NamedTuple):
    """A message that was sent."""

    message: int
    has_media: bool
    subject: Subject | None = None


class Records:
    def __init__(self, session: Session) -> None:
        self._run, self._adding = session.execute, session.upsert
        self.wipe_the_log = session.wipe_the_log
        self.scores = Scores(session)
        self.shelves = WordLists(session)
        self.spellings = Spellings(session)
        self.wordings = Wordings(session)

    async def add_updates(self, contents: Mapping[int, str], now: float) -> set[int]:
        """Store updates, as on their first try, and return the ids not seen before."""
        rows = [{"id": id_, "content": content} for id_, content in contents.items()]
        adding = self._adding(updates).values(received_at=now, tries=1).on_conflict_do_nothing()
        return set((await self._run(adding.returning(updates.c.id), rows)).scalars())

    async def unhandled_updates(self) -> list[StoredUpdate]:
        query = select(updates).where(updates.c.content.is_not(None)).order_by(updates.c.position)
        return [StoredUpdate(row.id, row.content, row.tries) for row in await self._run(query)]

    async def count_update_try(self, id_: int) -> None:
        await self._run(
            update(updates).where(updates.c.id == id_).values(tries=updates.c.tries + 1)
        )

    async def finish_update(self, id_: int) -> None:
        await self._run(update(updates).where(updates.c.id == id_).values(content=None))

    async def state(self, address: Address) -> tuple[int, str] | None:
        row = (await self._run(select(states).where(_at(states, address)))).first()
        return None if row is None else (row.version, row.content)

    async def all_states(self) -> list[tuple[Address, tuple[int, str]]]:
        return [
            (_address(row), (row.version, row.content)) for row in await self._run(select(states))
        ]

    async def machines_in(self, chat: int) -> list[Address]:
        return [_address(row) for row in await self._run(select(states).filter_by(chat=chat))]

    async def save_state(self, address: Address, version: int, content: str) -> None:
        await self._upsert(states, asdict(address), version=version, content=content)

    async def drop_state(self, address: Address) -> None:
        await self._run(delete(states).where(_at(states, address)))

    async def set_timer(self, address: Address, name: str, due: float) -> None:
        await self._upsert(timers, {**asdict(address), "name": name}, due=due)

    async def clear_timer(self, address: Address, name: str) -> None:
        await self._run(delete(timers).where(_at(timers, address), timers.c.name == name))

    async def next_timer(self) -> Timer | None:
        row = (await self._run(select(timers).order_by(timers.c.due).limit(1))).first()
        return None if row is None else Timer(_address(row), row.name, row.due)

    async def add_job(self, address: Address, run: RunJob) -> StoredJob:
        content = json.encode(run.job).decode()
        row = {**asdict(address), "owner": run.owner, "tries": 1, "content": content}
        id_ = (await self._run(insert(jobs).returning(jobs.c.id), row)).scalar_one()
        return StoredJob(id_, address, run.job, run.owner, tries=1, resumed=False)

    async def drop_job(self, id_: int) -> None:
        await self._run(delete(jobs).where(jobs.c.id == id_))

    async def all_jobs(self) -> list[StoredJob]:
        return [
            StoredJob(row.id, _address(row), _decoded(row, Job), row.owner, row.tries)
            for row in await self._run(select(jobs).order_by(jobs.c.id))
        ]

    async def add_to_job_tries(self, change: int) -> None:
        await self._run(update(jobs).values(tries=jobs.c.tries + change))

    async def add_letter(self, address: Address, show: Show) -> OwedMessage:
        row = {**asdict(address), "content": json.encode(show).decode()}
        id_ = (await self._run(insert(letters).returning(letters.c.id), row)).scalar_one()
        return OwedMessage(id_, address, show)

    async def drop_letters(self, ids: list[int]) -> None:
        await self._run(delete(letters).where(letters.c.id.in_(ids)))

    async def all_letters(self) -> list[OwedMessage]:
        rows = await self._run(select(letters).order_by(letters.c.id))
        return [
            OwedMessage(row.id, _address(row), show)
            for row in rows
            if (show := _decoded(row, Show))
        ]

    async def post(self, address: Address, slot: str) -> SentMessage | None:
        query = select(posts).where(_at(posts, address), posts.c.slot == slot)
        return _post((await self._run(query)).first())

    async def post_at(self, chat: int, message: int) -> SentMessage | None:
        query = select(posts).where(posts.c.chat == chat, posts.c.message == message)
        return _post((await self._run(query)).first())

    async def slot_at(self, chat: int, message: int) -> str:
        query = select(posts.c.slot).filter_by(chat=chat, message=message)
        return (await self._run(query)).scalar() or ""

    async def latest_with_a_subject(self, chat: int) -> SentMessage | None:
        query = select(posts).where(posts.c.chat == chat, posts.c.subject.is_not(None))
        latest = query.order_by(posts.c.message.desc()).limit(1)
        return _post((await self._run(latest)).first())

    async def save_post(self, address: Address, slot: str, post: SentMessage, now: float) -> None:
        subject = post.subject and json.encode(post.subject).decode()
        shown = {"message": post.message, "has_photo": post.has_media, "subject": subject}
        # A turned page is the same message under another address, and has a subject of its own.
        same = posts.c.chat == address.chat, posts.c.message == post.message
        await self._run(update(posts).where(*same).values(shown))
        await self._upsert(posts, {**asdict(address), "slot": slot}, **shown, shown_at=now)

    async def forget_subjects(self, chat: int) -> None:
        await self._run(update(posts).where(posts.c.chat == chat).values(subject=None))

    async def forget_some_updates(self, moment: float) -> bool:
        """Drop old ids, a few at a time since every other turn waits. False once none is left."""
        is_old = updates.c.content.is_(None), updates.c.received_at < moment
        some = select(updates.c.position).where(*is_old).limit(2000)
        return bool((await self._run(delete(updates).where(updates.c.position.in_(some)))).rowcount)

    async def forget_before(self, moment: float) -> None:
        """Drop old ids of messages whose machine has ended."""
        live = exists().where(
            *(states.c[name] == posts.c[name] for name in ("chat", "kind", "key"))
        )
        await self._run(delete(posts).where(posts.c.shown_at < moment, ~live))
        await self.wordings.forget_before(moment)
        await self.scores.slides.forget_ended_games()

    async def move_chat(self, old: int, new: int) -> list[Address]:
        """All but its jobs. Returns the machines that moved, by their old addresses."""
        moved = await self.machines_in(old)
        for table in (states, timers, letters):
            for statement in moving(table, old, new):
                await self._run(statement)
        await self._run(delete(posts).where(posts.c.chat == old))  # Message ids do not carry over.
        await self.scores.move_chat(old, new)
        return moved

    async def _upsert(self, table: Table, key: dict[str, Any], **values: Any) -> None:
        adding = self._adding(table).values(**key, **values)
        await self._run(adding.on_conflict_do_update(index_elements=list(key), set_=values))


def _at(table: Table, address: Address) -> ColumnElement[bool]:
    return and_(*(table.c[name] == value for name, value in asdict(address).items()))


def _address(row: Row[*tuple[Any, ...]]) -> Address:
    return Address(row.chat, row.kind, row.key)


def _decoded(row: Row[*tuple[Any, ...]], kind: type[_Stored]) -> _Stored | None:
    try:
        return json.decode(row.content, type=kind)
    except DecodeError:
        log.error("Stored %s %d cannot be read, so I am setting it aside", kind.__name__, row.id)
        return None


def _post(row: Row[*tuple[Any, ...]] | None) -> SentMessage | None:
    if row is None:
        return None
    return SentMessage(
        row.message, row.has_photo, json.decode(row.subject or "null", type=Subject | None)
    )
