"""The bot's side of the broker: giving other machines the jobs that its own pool leaves waiting."""

import asyncio
import itertools
import logging
import time
from dataclasses import dataclass, field

from saq.queue.redis import RedisQueue

from bot.runtime.tasks import Tasks
from bot.runtime.workers.child import Workload
from bot.runtime.workers.interface import Status
from bot.runtime.workers.lanes import Ticket
from bot.runtime.workers.pool import Pool
from bot.runtime.workers.remote import messages
from bot.runtime.workers.remote.link import Broker, Link
from bot.runtime.workers.remote.messages import Timing
from bot.runtime.workers.remote.release import release_of
from bot.runtime.workers.scheduler import JobError, Scheduler, fail

log = logging.getLogger(__name__)

_MOST_TIMES_LOST = 2  # Then it stays here.
_MOST_BYTES = 4 * 2**20  # Of a job. Encoding more would hold up the event loop.


class Cluster:
    """The local pool, and whichever machines can be reached."""

    def __init__(self, pool: Pool, workload: Workload, broker: Broker) -> None:
        self._pool, self._broker, self._release = pool, broker, release_of(workload)
        # It rings after the pool's, so a job travels only if no worker here will take it.
        self._signal = pool.scheduler.new_signal()
        self._dispatch: _Dispatch | None = None
        self._tasks = Tasks()

    async def __aenter__(self) -> "Cluster":
        self._tasks.spawn(self._broker.stay_linked(self._use))
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._tasks.cancel()

    def submit(self, ticket: Ticket) -> None:
        self._pool.submit(ticket)

    @property
    def width(self) -> int:
        return self._pool.width

    @property
    def seconds(self) -> float:
        return self._pool.seconds

    def status(self) -> Status:
        here = self._pool.status()
        machines = list(self._dispatch.machines.values()) if self._dispatch else []
        ready = sum(machine.ready for machine in machines)
        trouble = self._broker.trouble
        if strangers := sum(machine.is_stranger for machine in machines):
            trouble = f"Workers with another release or word list are given no jobs: {strangers}."
        elif not ready:
            trouble = f"{trouble or 'No remote worker is ready.'} Only local workers are serving."
        return Status(here.ready + ready, here.waiting, trouble)

    async def _use(self, link: Link) -> None:
        dispatch = _Dispatch(
            link, self._pool.scheduler, self._signal, self._release, self._broker.timing
        )
        self._dispatch = dispatch
        try:
            await link.listen(dispatch.hear, link.lobby)
            for work in (dispatch.share_out(), dispatch.keep_watch(), link.tidy()):
                link.spawn(work)
            await link.until_ended()
        finally:
            for name in list(dispatch.machines):
                dispatch.drop(name)


@dataclass(eq=False)
class _Machine:
    queue: RedisQueue
    is_stranger: bool
    ready: int = 0
    last_seen: float = 0
    tickets: list[Ticket] = field(default_factory=list)

    @property
    def width(self) -> int:
        return max(self.ready - 1, 0)


@dataclass
class _Loan:
    ticket: Ticket
    machine: _Machine
    last_seen: float = field(default_factory=time.monotonic)


class _Dispatch:
    """Who has which job, for as long as one link lasts."""

    def __init__(
        self, link: Link, scheduler: Scheduler, signal: asyncio.Event, release: str, timing: Timing
    ) -> None:
        self._link, self._scheduler, self._signal = link, scheduler, signal
        self._release, self._timing = release, timing
        self.machines: dict[str, _Machine] = {}
        self._loans: dict[str, _Loan] = {}
        self._keys = (f"{link.name}:{number}" for number in itertools.count())

    async def share_out(self) -> None:
        while self._link.is_up:
            self._signal.clear()
            while any(map(self._offer_work, self._idlest_first())):
                pass
            await self._signal.wait()

    async def keep_watch(self) -> None:
        while self._link.is_up:
            await asyncio.sleep(self._timing.beat)
            lost = set(await self._link.absent(*self.machines))
            too_old = time.monotonic() - self._timing.silence
            lost.update(name for name, one in self.machines.items() if one.last_seen < too_old)
            for name in lost:
                log.warning("Worker %s has gone", name)
                self.drop(name)
            for key in [key for key, loan in self._loans.items() if loan.last_seen < too_old]:
                self._take_back(key)
            if lost:
                self._link.spawn(self._link.tidy())

    def hear(self, notice: messages.Notice) -> None:
        match notice:
            case messages.Hello():
                self._greet(notice)
            case messages.Working(key, _, progress) if loan := self._loans.get(key):
                loan.last_seen = time.monotonic()
                if progress:
                    loan.ticket.on_progress(*progress)
            case messages.Working(key, machine):  # It was taken back, or missed its `Stop`.
                self._link.spawn(self._link.tell(machine, messages.Stop(key)))
            case messages.Done(key, result) if key in self._loans:
                if not (future := self._end(key).result).done():
                    future.set_result(result)
            case messages.Overran(key) if key in self._loans:
                self._scheduler.move_over(self._end(key))
            case messages.Failed(key, why) if key in self._loans:
                fail(self._end(key), JobError(why))

    def drop(self, name: str) -> None:
        machine = self.machines.pop(name)
        self._measure_width()
        for key in [key for key, loan in self._loans.items() if loan.machine is machine]:
            self._take_back(key)

    def _greet(self, hello: messages.Hello) -> None:
        name, is_stranger = hello.machine, hello.release != self._release
        if name not in self.machines:
            self.machines[name] = _Machine(self._link.queue(name), is_stranger)
            if is_stranger:
                log.warning("Worker %s has release %s, not %s", name, hello.release, self._release)
            else:
                log.info("Worker %s has joined", name)
        machine = self.machines[name]
        machine.last_seen = time.monotonic()
        if not is_stranger and machine.ready != hello.ready:
            machine.ready = hello.ready
            self._measure_width()
            self._signal.set()

    def _measure_width(self) -> None:
        self._scheduler.width_elsewhere = sum(machine.width for machine in self.machines.values())

    def _idlest_first(self) -> list[_Machine]:
        free = (one for one in self.machines.values() if len(one.tickets) < one.ready)
        return sorted(free, key=lambda one: len(one.tickets) / one.ready)

    def _offer_work(self, machine: _Machine) -> bool:
        long_too = sum(ticket.is_long for ticket in machine.tickets) < machine.width
        ticket = self._scheduler.take(_may_travel, long_too=long_too)
        if ticket:
            self._lend(ticket, machine, next(self._keys))
        return ticket is not None

    def _lend(self, ticket: Ticket, machine: _Machine, key: str) -> None:
        self._loans[key] = _Loan(ticket, machine)
        machine.tickets.append(ticket)
        seconds = self._scheduler.budget_of(ticket)
        remote_job = messages.RemoteJob(ticket.job, seconds, ticket.is_long, ticket.tries)
        self._link.spawn(self._link.send(machine.queue, key, remote_job))
        ticket.result.add_done_callback(lambda _: self._stop(key))

    def _stop(self, key: str) -> None:
        if loan := self._loans.get(key):
            self._end(key)
            self._link.spawn(self._link.tell(loan.machine.queue.name, messages.Stop(key)))

    def _take_back(self, key: str) -> None:
        """That costs it no try, as a job that kills its process leaves the machine standing."""
        ticket = self._end(key)
        ticket.times_lost += 1
        self._scheduler.requeue(ticket)

    def _end(self, key: str) -> Ticket:
        loan = self._loans.pop(key)
        loan.machine.tickets.remove(loan.ticket)
        self._scheduler.release(loan.ticket)
        self._signal.set()
        return loan.ticket


def _may_travel(ticket: Ticket) -> bool:
    """Uploads stay here, as a broker may save to disk, but for a grid that is counted in pieces."""
    job = ticket.job
    if ticket.times_lost >= _MOST_TIMES_LOST or (job.upload and not job.supplies.piece):
        return False
    parts = job.supplies.word_list or b"", job.supplies.file, *job.supplies.results
    return sum(map(len, parts)) <= _MOST_BYTES
