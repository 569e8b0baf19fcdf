"""Gathering what `/status` shows."""

import asyncio
from dataclasses import dataclass
from pathlib import Path

from bot.commands.status import Report
from bot.runtime.clock import Clock
from bot.runtime.logs import RecentProblems
from bot.runtime.resources import memory_in_use, memory_limit
from bot.runtime.settings import Settings
from bot.runtime.turn import Turn
from bot.runtime.version import version
from bot.runtime.workers.interface import Workers
from bot.telegram.inbox import Inbox
from bot.telegram.outbox import Outbox


@dataclass(frozen=True)
class Reporter:
    settings: Settings
    inbox: Inbox
    outbox: Outbox
    workers: Workers
    problems: RecentProblems
    clock: Clock
    started: float

    async def report(self, turn: Turn) -> Report:
        return Report(
            version=version(),
            uptime=self.clock.steady() - self.started,
            is_behind=self.inbox.is_behind,
            is_shedding=self.inbox.gate.is_swamped,
            link_trouble=self.inbox.trouble,
            messages_owed=self.outbox.owed,
            games=len(turn.games),
            workers=self.workers.status(),
            memory=await asyncio.to_thread(memory_in_use),
            memory_limit=memory_limit(),
            database="SQLite" if isinstance(self.settings.database, Path) else "PostgreSQL",
            database_size=await turn.records.size(),
            problems=self.problems.latest(),
            now=self.clock.steady(),
        )
