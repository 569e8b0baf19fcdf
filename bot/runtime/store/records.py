"""The queries of one transaction: the engine's own, and the way to all others."""

import logging
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from msgspec import DecodeError, json
from msgspec.structs import asdict
from sqlalchemy import Row, bindparam, delete, insert, null, select, update

from bot.core.addresses import Address
from bot.core.effects import RunJob, Show
from bot.core.jobs import Job
from bot.runtime.store.boards import Boards
from bot.runtime.store.dailies import Dailies
from bot.runtime.store.leaderboards import Leaderboards
from bot.runtime.store.look_ups import LookUps
from bot.runtime.store.preferences import StoredPreferences
from bot.runtime.store.ratings import Ratings
from bot.runtime.store.results import Results
from bot.runtime.store.schema import (
    jobs,
    members,
    owed,
    preferences,
    ratings,
    sent,
    states,
    timers,
    updates,
)
from bot.runtime.store.sent import SentMessages
from bot.runtime.store.session import Session
from bot.runtime.store.spellings import Spellings
from bot.runtime.store.statements import ADDRESS, having, moving, saving
from bot.runtime.store.word_lists import WordLists
from bot.runtime.store.wordings import Wordings

log = logging.getLogger(__name__)

_Stored = TypeVar("_Stored")
# Making a statement costs more than running it, so those that every message needs are made once.
_STATE = select(states.c.version, states.c.content).where(having(states, *ADDRESS))
_DROP_STATE = delete(states).where(having(states, *ADDRESS))
_FINISH_UPDATE = update(updates).where(updates.c.id == bindparam("which")).values(content=null())
_CLEAR_TIMER = delete(timers).where(having(timers, *ADDRESS, "name"))
_NEXT_TIMER = select(timers).order_by(timers.c.due).limit(1)
_ADD_JOB, _DROP_JOB = insert(jobs).returning(jobs.c.id), delete(jobs).where(having(jobs, "id"))
_OWE, _DROP_OWED = insert(owed).returning(owed.c.id), delete(owed).where(having(owed, "id"))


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
    id: int
    address: Address
    show: Show


class Records:
    def __init__(self, session: Session) -> None:
        self._run, self._rows = session.execute, session.rows
        self._save_state, self._set_timer = saving(session, states), saving(session, timers)
        self._add_updates = session.upsert(updates).on_conflict_do_nothing().returning(updates.c.id)
        self.wipe_the_log, self.size = session.wipe_the_log, session.size
        self.results = Results(session)
        self.boards = Boards(session)
        self.dailies = Dailies(session)
        self.ratings = Ratings(session)
        self.leaderboards = Leaderboards(session)
        self.look_ups = LookUps(session)
        self.preferences = StoredPreferences(session)
        self.sent = SentMessages(session)
        self.word_lists = WordLists(session)
        self.spellings = Spellings(session)
        self.wordings = Wordings(session)

    async def add_updates(self, contents: Mapping[int, str], now: float) -> set[int]:
        """Store updates, as on their first try, and return the ids not seen before."""
        rows = [
            {"id": id_, "content": content, "received_at": now, "tries": 1}
            for id_, content in contents.items()
        ]
        return set((await self._run(self._add_updates, rows)).scalars())

    async def unhandled_updates(self) -> list[StoredUpdate]:
        query = select(updates).where(updates.c.content.is_not(None)).order_by(updates.c.position)
        return [StoredUpdate(row.id, row.content, row.tries) for row in await self._run(query)]

    async def count_update_try(self, id_: int) -> None:
        await self._run(
            update(updates).where(updates.c.id == id_).values(tries=updates.c.tries + 1)
        )

    async def finish_update(self, id_: int) -> None:
        await self._rows(_FINISH_UPDATE, which=id_)

    async def state(self, address: Address) -> tuple[int, str] | None:
        rows = await self._rows(_STATE, **asdict(address))
        return next(((version, content) for version, content in rows), None)

    async def all_states(self) -> list[tuple[Address, tuple[int, str]]]:
        return [
            (_address(row), (row.version, row.content)) for row in await self._run(select(states))
        ]

    async def machines_in(self, chat: int) -> list[Address]:
        return [_address(row) for row in await self._run(select(states).filter_by(chat=chat))]

    async def save_state(self, address: Address, version: int, content: str) -> None:
        await self._rows(self._save_state, **asdict(address), version=version, content=content)

    async def drop_state(self, address: Address) -> None:
        await self._rows(_DROP_STATE, **asdict(address))

    async def set_timer(self, address: Address, name: str, due: float) -> None:
        await self._rows(self._set_timer, **asdict(address), name=name, due=due)

    async def clear_timer(self, address: Address, name: str) -> None:
        await self._rows(_CLEAR_TIMER, **asdict(address), name=name)

    async def next_timer(self) -> Timer | None:
        rows = await self._rows(_NEXT_TIMER)
        return next((Timer(Address(*address), name, due) for *address, name, due in rows), None)

    async def add_job(self, address: Address, run: RunJob) -> StoredJob:
        content = json.encode(run.job).decode()
        row = {**asdict(address), "owner": run.owner, "tries": 1, "content": content}
        ((id_,),) = await self._rows(_ADD_JOB, **row)
        return StoredJob(id_, address, run.job, run.owner, tries=1, resumed=False)

    async def drop_job(self, id_: int) -> None:
        await self._rows(_DROP_JOB, id=id_)

    async def all_jobs(self) -> list[StoredJob]:
        return [
            StoredJob(row.id, _address(row), _decoded(row, Job), row.owner, row.tries)
            for row in await self._run(select(jobs).order_by(jobs.c.id))
        ]

    async def add_to_job_tries(self, change: int) -> None:
        await self._run(update(jobs).values(tries=jobs.c.tries + change))

    async def owe(self, address: Address, show: Show) -> OwedMessage:
        row = {**asdict(address), "content": json.encode(show).decode()}
        ((id_,),) = await self._rows(_OWE, **row)
        return OwedMessage(id_, address, show)

    async def drop_owed(self, ids: list[int]) -> None:
        for id_ in ids:
            await self._rows(_DROP_OWED, id=id_)

    async def all_owed(self) -> list[OwedMessage]:
        rows = await self._run(select(owed).order_by(owed.c.id))
        return [
            OwedMessage(row.id, _address(row), show)
            for row in rows
            if (show := _decoded(row, Show))
        ]

    async def forget_some_updates(self, moment: float) -> bool:
        """Drop old ids, a few at a time since every other turn waits. False once none is left."""
        is_old = updates.c.content.is_(None), updates.c.received_at < moment
        some = select(updates.c.position).where(*is_old).limit(2000)
        return bool((await self._run(delete(updates).where(updates.c.position.in_(some)))).rowcount)

    async def forget(self, user: int, now: float) -> None:
        await self.results.forget(user)
        await self.boards.forget(user)
        await self.look_ups.forget(user, now)
        await self.preferences.put(user, None)
        await self.word_lists.put(user, None)
        await self.sent.forget_subjects(user)

    async def move_chat(self, old: int, new: int) -> list[Address]:
        """All but its jobs. Returns the machines that moved, by their old addresses."""
        moved = await self.machines_in(old)
        for table in (states, timers, owed, preferences, members, ratings):
            for statement in moving(table, old, new):
                await self._run(statement)
        await self._run(delete(sent).filter_by(chat=old))  # Message ids do not carry over.
        await self.results.move_chat(old, new)
        return moved


def _address(row: Row[*tuple[Any, ...]]) -> Address:
    return Address(row.chat, row.kind, row.key)


def _decoded(row: Row[*tuple[Any, ...]], kind: type[_Stored]) -> _Stored | None:
    try:
        return json.decode(row.content, type=kind)
    except DecodeError:
        log.error("Stored %s %d cannot be read, so I am setting it aside", kind.__name__, row.id)
        return None
