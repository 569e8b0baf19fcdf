"""One transaction's worth of events: each new state is stored with the effects that it owes."""

from collections.abc import Mapping

from bot.game import effects as do
from bot.game.events import Event
from bot.game.machines import MACHINES
from bot.game.questions import OpenQuestion
from bot.game.values import Address
from bot.runtime.store import Letter, Records, StoredJob

Outgoing = Letter | tuple[int, do.React]


class Turn:
    """Collects what must be set going once the transaction has committed."""

    def __init__(self, records: Records, now: float, live_jobs: Mapping[Address, StoredJob]):
        self.records, self.now, self._live_jobs = records, now, live_jobs
        self.outgoing: list[Outgoing] = []
        self.questions: dict[Address, OpenQuestion | None] = {}
        self.jobs: dict[Address, StoredJob | None] = {}  # None for one that has ended.
        self.toast: str | None = None
        self.set_a_timer = False

    def job_at(self, address: Address) -> StoredJob | None:
        return self.jobs.get(address, self._live_jobs.get(address))

    def working_for(self, chat: int, user: int) -> list[Address]:
        jobs = self._live_jobs.values()
        return [job.address for job in jobs if (job.address.chat, job.owner) == (chat, user)]

    async def tell(self, address: Address, event: Event) -> None:
        machine, stored = MACHINES[address.kind], await self.records.state(address)
        before = machine.decode(*stored) if stored else None
        after, effects = machine.step(address, before, event, self.now)
        if after is None and before is not None:
            await self.records.drop_state(address)
        elif after != before:
            await self.records.save_state(address, machine.version, machine.encode(after))
        if after != before:
            self.questions[address] = after and machine.open_question(after)
        for effect in effects:
            await self.apply(address, effect)

    async def apply(self, address: Address, effect: do.Effect) -> None:
        match effect:
            case do.Show():
                self.outgoing.append(await self.records.add_letter(address, effect))
            case do.React():
                self.outgoing.append((address.chat, effect))
            case do.RunJob():
                await self.apply(address, do.StopJob())
                self.jobs[address] = await self.records.add_job(address, effect)
            case do.StopJob() if job := self.job_at(address):
                await self.records.drop_job(job.id)
                self.jobs[address] = None
            case do.SetTimer(name, due):
                await self.records.set_timer(address, name, due)
                self.set_a_timer = True
            case do.ClearTimer(name):
                await self.records.clear_timer(address, name)
            case do.Toast(text):
                self.toast = text
