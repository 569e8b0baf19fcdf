"""Running turns, and bringing back what comes of their jobs and timers as events."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from bot.core import effects as do
from bot.core import events as on
from bot.core.addresses import Address
from bot.core.jobs import Job
from bot.core.preferences import day_at
from bot.locales import reader
from bot.modes.dealing import APOLOGY
from bot.modes.machines import MACHINES
from bot.runtime import metrics
from bot.runtime.clock import Clock
from bot.runtime.games import Games
from bot.runtime.spacing import Spacing
from bot.runtime.store import Store, StoredJob, StoreUnavailableError, Timer
from bot.runtime.tasks import Tasks
from bot.runtime.turn import Outgoing, Turn
from bot.runtime.uploads import Download, Uploads
from bot.runtime.workers.interface import Workers
from bot.runtime.workers.lanes import OnProgress, Ticket
from bot.runtime.workers.pool import MOST_TRIES, JobError
from bot.runtime.workers.spreading import result_of

log = logging.getLogger(__name__)
_Result = TypeVar("_Result")
Work = Callable[[Turn], Awaitable[object]]

_MOST_LANGUAGES_HELD = 10_000
_SECONDS_TO_REMEMBER = 2 * 24 * 3600
_SECONDS_THAT_LOOK_UPS_ARE_KEPT = 3 * 24 * 3600
_SECONDS_THAT_BUTTONS_WORK = 30 * 24 * 3600
_SECONDS_THAT_ROUNDS_ARE_KEPT = 90 * 24 * 3600
_SECONDS_BETWEEN_TIDYING = 3600
_SECONDS_BETWEEN_STORE_RETRIES = 1
_SECONDS_BETWEEN_PROGRESS_EVENTS = 0.5


class Engine:
    def __init__(
        self,
        store: Store,
        pool: Workers,
        clock: Clock,
        download: Download,
        *,
        has_boards: bool = False,
    ) -> None:
        self._store, self._pool, self._clock = store, pool, clock
        self._uploads, self._has_boards = Uploads(download), has_boards
        self._jobs: dict[Address, StoredJob] = {}
        self._work: dict[Address, asyncio.Task[bytes]] = {}
        self._timers_changed = asyncio.Event()
        self._spacing = Spacing()
        self._languages: dict[int, str] = {}  # Each chat's, as nearly every turn needs one.
        self.tasks = Tasks()
        self.outgoing: asyncio.Queue[Outgoing] = asyncio.Queue()
        self.games = Games()
        self.ask_again: Callable[[Turn, do.AskAgain], Awaitable[None]]  # Set by the inbox.

    async def resume(self) -> None:
        """Take up the games, jobs and messages that the last run left."""

        async def take_up(turn: Turn) -> None:
            await turn.records.add_to_job_tries(1)
            turn.jobs = {job.address: job for job in await turn.records.all_jobs()}
            turn.outgoing += await turn.records.all_owed()
            for address, stored in await turn.records.all_states():
                try:
                    machine = MACHINES[address.kind]
                    turn.changed[address] = machine.open_game(machine.decode(*stored))
                except Exception:  # One game that cannot be read must not stop all the others.
                    log.exception("A stored %s cannot be read, so I am leaving it", address.kind)

        await self.run(take_up)

    async def stop_jobs(self) -> None:
        """They stay in the store, for the next run."""
        for work in self._work.values():
            work.cancel()
        await self.tasks.cancel()

    async def forgive_jobs(self) -> None:
        """A deliberate stop is no fault of the jobs that it interrupts."""
        async with self._store.transaction() as records:
            await records.add_to_job_tries(-1)

    async def run(self, work: Callable[[Turn], Awaitable[_Result]]) -> _Result:
        """Do `work` in one transaction. Once this returns, all that it saw or did is on disk."""
        result = await self.commit(work)
        await self.flush()
        return result

    async def flush(self) -> None:
        while True:
            try:
                return await self._store.flush()
            except StoreUnavailableError as error:
                await self._wait_out(error)

    async def commit(self, work: Callable[[Turn], Awaitable[_Result]]) -> _Result:
        """Like `run`, but nobody outside may be told of it until after a `flush`."""
        while True:
            try:
                async with self._store.transaction() as records:
                    turn = Turn(
                        records,
                        self._clock.now(),
                        self._jobs,
                        self.games,
                        self._spacing,
                        self._has_boards,
                        self._languages,
                    )
                    result = await work(turn)
                    while turn.asked_again:
                        await self.ask_again(turn, turn.asked_again.pop())
            except StoreUnavailableError as error:
                await self._wait_out(error)
            else:
                self._set_going(turn)
                return result

    async def attempt(self, work: Work, give_up: Work, tries: int = MOST_TRIES) -> None:
        """It only commits."""
        if not await self._tried(work, tries):
            await self.commit(give_up)

    async def _wait_out(self, error: StoreUnavailableError) -> None:
        log.error("The database is unavailable, so I will try again: %s", error)
        await self._clock.sleep(_SECONDS_BETWEEN_STORE_RETRIES)

    async def _tried(self, work: Work, tries: int) -> bool:
        """The one error handler: log each failure, and say whether `work` was done in the end."""
        for _ in range(tries):
            try:
                await self.commit(work)
            except Exception:
                log.exception("A turn failed, and was rolled back")
                metrics.FAILED_TURNS.inc()
            else:
                return True
        return False

    async def keep_time(self, hearing: Callable[[], Awaitable[float]]) -> None:
        """Fire each timer when it is due, but only after all that was sent before then."""
        heard_until = 0.0
        while True:
            self._timers_changed.clear()
            timer = await self.run(lambda turn: turn.records.next_timer())
            if timer is None:
                await self._timers_changed.wait()
            elif timer.due > self._clock.now():
                await self._clock.wait(self._timers_changed, until=timer.due)
            elif timer.due > heard_until:
                heard_until = await hearing()
            else:
                await self._fire(timer)

    async def keep_tidy(self) -> None:
        async def forget_updates(turn: Turn) -> bool:
            before = turn.now - _SECONDS_TO_REMEMBER
            had_moves = await turn.records.boards.forget_some_before(before)
            return await turn.records.forget_some_updates(before) or had_moves

        async def forget(turn: Turn) -> None:
            await turn.records.sent.forget_before(turn.now - _SECONDS_TO_REMEMBER)
            await turn.records.wordings.forget_before(turn.now - _SECONDS_TO_REMEMBER)
            await turn.records.look_ups.forget_before(turn.now - _SECONDS_THAT_LOOK_UPS_ARE_KEPT)
            await turn.records.spellings.forget_before(turn.now - _SECONDS_THAT_BUTTONS_WORK)
            await turn.records.results.prune(
                day_at(turn.now - _SECONDS_THAT_ROUNDS_ARE_KEPT, "UTC")
            )

        while True:
            next_time = self._clock.now() + _SECONDS_BETWEEN_TIDYING
            while await self.run(forget_updates):
                pass
            await self.run(forget)
            await self.run(lambda turn: turn.records.wipe_the_log())
            await self._clock.sleep_until(next_time)

    async def _fire(self, timer: Timer) -> None:
        async def clear(turn: Turn, event: on.Event | None = None) -> None:
            if await turn.records.next_timer() == timer:  # Another turn may have moved it.
                await turn.records.clear_timer(timer.address, timer.name)
                if event:
                    await turn.tell(timer.address, event)

        if not await self._tried(partial(clear, event=on.TimerFired(timer.name)), MOST_TRIES):
            await self.attempt(partial(clear, event=on.TimerFailed(timer.name)), clear, tries=1)

    def _set_going(self, turn: Turn) -> None:
        if len(self._languages) > _MOST_LANGUAGES_HELD:
            self._languages.clear()
        self._languages |= turn.languages
        for address, job in turn.jobs.items():
            if self._jobs.pop(address, None):
                self._work.pop(address).cancel()
            if job:
                self._start(job)
        for address, game in turn.changed.items():
            self.games.update(address, game)
        for item in turn.outgoing:
            self.outgoing.put_nowait(item)
        if turn.set_a_timer:
            self._timers_changed.set()

    def _start(self, job: StoredJob) -> None:
        last_news = 0.0

        def on_progress(fraction: float, note: str) -> None:
            nonlocal last_news
            if self._clock.now() - last_news >= _SECONDS_BETWEEN_PROGRESS_EVENTS:
                last_news = self._clock.now()
                self.tasks.spawn(self._report(job, on.JobProgressed(fraction, note)))

        work = asyncio.create_task(self._result_of(job, on_progress))
        self._jobs[job.address], self._work[job.address] = job, work
        self.tasks.spawn(self._see_through(job, work))

    async def _result_of(self, stored: StoredJob, on_progress: OnProgress) -> bytes:
        if stored.job is None or stored.tries > MOST_TRIES:  # Or the bot keeps dying under it.
            raise JobError(on.Failure.BROKEN)
        tries, resumed = stored.tries, stored.resumed
        return await self._perform(Ticket(stored.job, stored.owner, on_progress, tries, resumed))

    async def perform(self, job: Job, owner: int, *, seconds: float) -> bytes:
        """Run a job that belongs to no machine, and so does not outlast a restart."""
        job = job.shown(language=reader())
        return await self._perform(Ticket(job, owner, lambda *_: None, seconds=seconds))

    async def _perform(self, ticket: Ticket) -> bytes:
        job, owner = ticket.job, ticket.owner
        if job.needs_word_list:
            # Shielded, as stopping a job must never cut into a transaction.
            theirs = await asyncio.shield(self.run(lambda turn: turn.records.word_lists.of(owner)))
            job = job.supplied(word_list=theirs)
        async with self._uploads.attached(job, owner) as ticket.job:
            return await result_of(ticket, self._pool, self._clock)

    async def _see_through(self, job: StoredJob, work: Awaitable[bytes]) -> None:
        outcome: on.JobDone | on.JobFailed
        began, puzzle = self._clock.steady(), job.job.puzzle if job.job else ""
        try:
            outcome = on.JobDone(await work)
        except JobError as error:
            outcome = on.JobFailed(error.why)
        except Exception:
            log.exception("A %s job could not be run", puzzle)
            outcome = on.JobFailed(on.Failure.BROKEN)
        how = outcome.why.name.lower() if isinstance(outcome, on.JobFailed) else "done"
        metrics.JOBS.labels(puzzle, how).inc()
        metrics.JOB_SECONDS.labels(puzzle).observe(self._clock.steady() - began)
        await self._report(job, outcome)

    async def _report(self, job: StoredJob, event: on.Event) -> None:
        """Tell a machine about its job, unless it has since stopped or replaced it."""

        async def tell(turn: Turn) -> None:
            if turn.job_at(job.address) is job:
                if not isinstance(event, on.JobProgressed):
                    await turn.apply(job.address, do.StopJob())
                await turn.tell(job.address, event)

        async def apologise(turn: Turn) -> None:
            if turn.job_at(job.address) is job:
                await turn.apply(job.address, do.StopJob())
                await turn.apply(job.address, do.Show(do.ANSWER, APOLOGY))

        await self.attempt(tell, apologise)
