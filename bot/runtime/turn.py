"""One transaction's worth of events: each new state is stored with the effects that it owes."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from bot.core import effects as do
from bot.core.events import DailyRecorded, Event, Moved, Scheduled, SlideRecorded
from bot.core.questions import OpenQuestion
from bot.core.values import Address, Job, Order, Origin
from bot.modes import daily_post, relay, request
from bot.modes.machines import MACHINES
from bot.runtime.store import OwedMessage, Records, StoredJob

Outgoing = OwedMessage | tuple[Address, do.React]


class Turn:
    """Collects what must be set going once the transaction has committed."""

    def __init__(self, records: Records, now: float, live_jobs: Mapping[Address, StoredJob]):
        self.records, self.now, self._live_jobs = records, now, live_jobs
        self.outgoing: list[Outgoing] = []
        self.questions: dict[Address, OpenQuestion | None] = {}
        self.jobs: dict[Address, StoredJob | None] = {}  # None for one that has ended.
        self.asked_again: list[tuple[int, do.AskAgain]] = []
        self.toast: str | None = None
        self.set_a_timer = False

    def job_at(self, address: Address) -> StoredJob | None:
        return self.jobs.get(address, self._live_jobs.get(address))

    def working_for(self, chat: int, user: int) -> list[Address]:
        return [address for address in self.requests_of(user) if address.chat == chat]

    def requests_of(self, user: int) -> list[Address]:
        jobs = (job for job in self._live_jobs.values() if job.address.kind == request.KIND)
        return [job.address for job in jobs if job.owner == user]

    async def carry_out(self, items: Iterable[tuple[Address, Event | do.Effect]]) -> None:
        for address, item in items:
            if isinstance(item, do.Effect):
                await self.apply(address, item)
            else:
                await self.tell(address, item)

    async def move_chat(self, old: int, new: int) -> None:
        """A group has become a supergroup. Being told twice does no harm."""
        for before in await self.records.move_chat(old, new):
            address, job = replace(before, chat=new), self.job_at(before)
            self.questions[before] = None
            if job and job.job:
                await self.apply(before, do.StopJob())
                await self.apply(address, do.RunJob(job.job, job.owner))
            await self.tell(address, Moved())

    async def leave_chat(self, chat: int) -> None:
        """We were kicked or blocked, so nothing more is posted there unasked."""
        chosen = await self.records.scores.preferences(chat)
        if chosen.daily_post:
            await self.records.scores.save_preferences(chat, replace(chosen, daily_post=False))
            stop = Scheduled(Origin(chat, private=chat > 0), None)
            await self.tell(Address(chat, daily_post.KIND, ""), stop)

    async def tell(self, address: Address, event: Event) -> None:
        machine, stored = MACHINES[address.kind], await self.records.state(address)
        before = machine.decode(*stored) if stored else None
        after, effects = machine.step(address, before, event, self.now)
        if after is None and before is not None:
            await self.records.drop_state(address)
        elif after != before:
            await self.records.save_state(address, machine.version, machine.encode(after))
        self.questions[address] = after and machine.open_question(after)
        for effect in effects:
            await self.apply(address, effect)

    async def apply(self, address: Address, effect: do.Effect) -> None:
        match effect:
            case do.Show(chat=int(chat)):
                await self.apply(relay.address_in(chat, address), replace(effect, chat=None))
            case do.Show():
                message = await self.records.spellings.shorten(effect.message, self.now)
                letter = await self.records.add_letter(address, replace(effect, message=message))
                self.outgoing.append(letter)
            case do.React():
                self.outgoing.append((address, effect))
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
            case do.Tell(other, event):
                await self.tell(other, event)
            case do.AskAgain():
                self.asked_again.append((address.chat, effect))
            case do.SaveWordList(user, content, if_kept, if_full):
                kept = await self.records.shelves.put(user, content)
                await self.apply(address, if_kept if kept else if_full)
            case _ if isinstance(effect, do.ScoreEffect):
                await self._keep_score(address, effect)

    async def _keep_score(self, address: Address, effect: do.ScoreEffect) -> None:
        scores = self.records.scores
        match effect:
            case do.Record():
                await scores.record(address.chat, effect)
            case do.DealDaily(day, owner):
                seed, dealt = await scores.daily(day)
                job = Job(
                    "numbers",
                    str(dealt.puzzle) if dealt else "",
                    "deal",
                    order=Order("medium", seed=seed),
                )
                await self.apply(address, do.RunJob(job, owner))
            case do.NoteDaily(day, question):
                await scores.note_daily(day, question)
            case do.FinishDaily(day, user):
                await scores.finish_daily(effect)
                if result := await scores.daily_result(day, user):
                    await self.tell(address, DailyRecorded(result))
            case do.FinishSlide(player):
                standing = await scores.slides.finish(address.key, effect)
                await self.tell(address, SlideRecorded(player, standing))
