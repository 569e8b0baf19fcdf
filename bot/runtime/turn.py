"""One transaction's worth of events: each new state is stored with the effects that it owes."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from msgspec.structs import replace

from bot.core import effects as do
from bot.core.addresses import Address, Origin
from bot.core.events import Event, Finished, Migrated, Recorded, Scheduled, StandingsChanged
from bot.core.games import OpenGame
from bot.core.preferences import first_day_of
from bot.core.results import Result
from bot.core.text import Text
from bot.locales import reading_in
from bot.modes import daily, daily_post, relay, request
from bot.modes.machines import MACHINES
from bot.runtime.games import Games
from bot.runtime.spacing import Spacing
from bot.runtime.store import OwedMessage, Records, StoredJob
from bot.runtime.store.boards import Ending

Outgoing = OwedMessage | tuple[Address, do.React]


class Turn:
    """Collects what must be set going once the transaction has committed."""

    def __init__(
        self,
        records: Records,
        now: float,
        live_jobs: Mapping[Address, StoredJob],
        games: Games,
        spacing: Spacing,
        has_boards: bool,
        languages: Mapping[int, str],
    ):
        self.records, self.now, self._live_jobs = records, now, live_jobs
        self.games = games  # As they stood before this turn.
        self._spacing, self._has_boards = spacing, has_boards
        self.outgoing: list[Outgoing] = []
        self.changed: dict[Address, OpenGame | None] = {}
        self.jobs: dict[Address, StoredJob | None] = {}  # None for one that has ended.
        self.asked_again: list[do.AskAgain] = []
        self.toast: Text | None = None
        self.refusal: Text | None = None
        self.set_a_timer = False
        self._known_languages = languages
        self.languages: dict[int, str] = {}  # Of each chat that this turn has asked about, or set.
        self.new_menus: dict[int, str | None] = {}  # A language for each chat's, or the usual.

    async def language_of(self, chat: int) -> str:
        if chat not in self.languages:
            known = self._known_languages.get(chat)
            self.languages[chat] = known or (await self.records.preferences.of(chat)).language
        return self.languages[chat]

    def job_at(self, address: Address) -> StoredJob | None:
        return self.jobs.get(address, self._live_jobs.get(address))

    def requests_of(self, user: int) -> list[Address]:
        jobs = (job for job in self._live_jobs.values() if job.address.kind == request.KIND)
        return [job.address for job in jobs if job.owner == user]

    async def carry_out(self, intent: do.Intent) -> None:
        for address, item in intent:
            if isinstance(item, do.Effect):
                await self.apply(address, item)
            else:
                await self.tell(address, item)

    async def move_chat(self, old: int, new: int) -> None:
        """A group has become a supergroup. Being told twice does no harm."""
        moved = await self.records.move_chat(old, new)
        self.languages[new] = (await self.records.preferences.of(new)).language
        for before in moved:
            address, job = replace(before, chat=new), self.job_at(before)
            self.changed[before] = None
            if job and job.job:
                await self.apply(before, do.StopJob())
                await self.apply(address, do.RunJob(job.job, job.owner))
            await self.tell(address, Migrated())

    async def leave_chat(self, chat: int) -> None:
        """We were kicked or blocked, so nothing more is posted there unasked."""
        chosen = await self.records.preferences.of(chat)
        if chosen.daily_post:
            await self.records.preferences.put(chat, replace(chosen, daily_post=False))
            stop = Scheduled(Origin(chat, private=chat > 0), None)
            await self.tell(daily_post.address_of(chat), stop)

    async def state_at(self, address: Address) -> Any:
        stored = await self.records.state(address)
        return MACHINES[address.kind].decode(*stored) if stored else None

    async def tell(self, address: Address, event: Event) -> None:
        machine, before = MACHINES[address.kind], await self.state_at(address)
        with reading_in(await self.language_of(address.chat)):  # For the names that it shows.
            after, effects = machine.step(address, before, event, self.now)
        if after is None and before is not None:
            await self.records.drop_state(address)
        elif after != before:
            await self.records.save_state(address, machine.version, machine.encode(after))
        self.changed[address] = after and machine.open_game(after)
        for effect in effects:
            await self.apply(address, effect)

    async def apply(self, address: Address, effect: do.Effect) -> None:
        match effect:
            case do.Show(chat=int(chat)):
                await self.apply(relay.address_in(chat, address), replace(effect, chat=None))
            case do.Show():
                message = await self.records.spellings.shorten(effect.message, self.now)
                show = replace(
                    effect, message=message, language=await self.language_of(address.chat)
                )
                self.outgoing.append(await self.records.owe(address, show))
            case do.React():
                self.outgoing.append((address, effect))
            case do.RunJob():
                await self.apply(address, do.StopJob())
                job_here = effect.job.shown(language=await self.language_of(address.chat))
                if job_here.needs_house_rules:
                    chosen = await self.records.preferences.of(address.chat)
                    job_here = replace(job_here, house_rules=chosen.house_rules)
                self.jobs[address] = await self.records.add_job(
                    address, replace(effect, job=job_here)
                )
            case do.StopJob() if job := self.job_at(address):
                await self.records.drop_job(job.id)
                self.jobs[address] = None
            case do.SetTimer(name, due, can_wait):
                due = self._spacing.first_free(due, self.now) if can_wait else due
                await self.records.set_timer(address, name, due)
                self.set_a_timer = True
            case do.ClearTimer(name):
                await self.records.clear_timer(address, name)
            case do.Toast(text, is_refusal):
                self.toast, self.refusal = text, text if is_refusal else None
            case do.KeepEnding(name, state, text, players) if self._has_boards:
                machine = MACHINES[address.kind]
                ending = Ending((machine.version, machine.encode(state)), text)
                await self.records.boards.keep(name, ending, players, self.now)
            case do.Tell(other, event):
                await self.tell(other, event)
            case do.AskAgain():
                self.asked_again.append(effect)
            case do.SaveWordList(user, content, if_kept, if_full):
                kept = await self.records.word_lists.put(user, content)
                await self.apply(address, if_kept if kept else if_full)
            case do.RecordRound(results, others):
                await self.records.results.add_round(results)
                await self.records.ratings.add_round(results, others)
            case do.ReadDailies(then):
                first = first_day_of("week", then.day - timedelta(1))
                finishes = await self.records.dailies.finishes(address.chat, first, then.day)
                await self.tell(address, replace(then, finishes=finishes))
            case do.RecordFinish(result) if result.mode == "daily":
                await self.tell(address, Recorded(await self.records.dailies.add(result, self.now)))
                for group in await self.records.dailies.groups_of(result.player.id):
                    await self.tell(daily_post.address_of(group), StandingsChanged())
            case do.RecordFinish(result):
                await self._record(address, result)

    async def _record(self, address: Address, result: Result) -> None:
        if group := self.games.named(daily.KIND, address.key):
            result = replace(result, chat=group.chat)
        await self.tell(address, Recorded(await self.records.results.add_finish(result)))
        if group and result.won:
            await self.tell(group, Finished(result))
