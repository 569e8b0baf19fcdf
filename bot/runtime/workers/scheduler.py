"""Whose job is next, so that a quick one never waits behind a long one.

Every job starts as a trial of a few hundredths of a second, on any idle worker. One that overruns
starts again in the long lane, which a quick worker never serves. Workers here and on other machines
all take from this one scheduler, so turns and limits hold across them.
"""

import asyncio
from collections.abc import Callable

from bot.core.events import Failure
from bot.core.text import say
from bot.runtime.clock import Clock
from bot.runtime.settings import Settings
from bot.runtime.workers.child import OverranError
from bot.runtime.workers.lanes import Lane, Ticket

MOST_TRIES = 3
WAITING = say("Waiting for a turn.")

_QUICK_JOBS, _QUICK_JOBS_A_USER = 1000, 30
_LONG_JOBS_A_WORKER, _LONG_JOBS_A_USER = 8, 2  # Waiting, beside those that run.


class JobError(Exception):
    def __init__(self, why: Failure) -> None:
        super().__init__(why.name)
        self.why = why


def fail(ticket: Ticket, error: Exception) -> None:
    if not ticket.result.done():
        ticket.result.set_exception(error)


class Scheduler:
    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._settings, self._clock = settings, clock
        self.width_elsewhere = 0
        # Jobs that may be long have their trials last, so a flood of them delays nothing else.
        self._quick, self._doubtful, self._long = Lane(), Lane(), Lane()
        self._running_long: list[Ticket] = []
        self._signals: list[asyncio.Event] = []

    @property
    def width(self) -> int:
        return self._settings.workers + self.width_elsewhere

    @property
    def waiting(self) -> int:
        return len(self._quick) + len(self._doubtful) + self._long.jobs()

    @property
    def long_demand(self) -> int:
        return len(self._long) + len(self._running_long)

    def awaiting_trial(self) -> list[Ticket]:
        return [*self._quick, *self._doubtful]

    def budget_of(self, ticket: Ticket) -> float:
        return min(ticket.seconds or self._settings.seconds, self._settings.seconds)

    def new_signal(self) -> asyncio.Event:
        """It is set whenever there may be work. Bells ring in the order that they were made."""
        self._signals.append(asyncio.Event())
        return self._signals[-1]

    def submit(self, ticket: Ticket) -> None:
        ticket.result.add_done_callback(lambda _: self._lane_of(ticket).discard(ticket))
        self._admit(ticket)

    def take(self, can_do: Callable[[Ticket], bool], *, long_too: bool) -> Ticket | None:
        """The next job for an idle worker, which must `release` it however it ends."""
        ticket = self._next(lambda one: not one.result.done() and can_do(one), long_too)
        if ticket:
            ticket.began, ticket.is_running = self._clock.steady(), True
            if ticket.is_long:
                self._running_long.append(ticket)
        return ticket

    def release(self, ticket: Ticket) -> None:
        ticket.is_running = False
        if ticket in self._running_long:
            self._running_long.remove(ticket)
            self._long.send_to_back(ticket.owner)
            self.ring()

    def move_over(self, ticket: Ticket) -> None:
        """It overran its trial."""
        if ticket.only_a_trial:
            fail(ticket, OverranError())
        else:
            ticket.is_long = True
            self._admit(ticket)

    def requeue(self, ticket: Ticket) -> None:
        ticket.guaranteed = True
        self._admit(ticket)

    def _next(self, suits: Callable[[Ticket], bool], long_too: bool) -> Ticket | None:
        busy = {ticket.owner for ticket in self._running_long}
        if long_too and (ticket := self._long.take(lambda it: it.owner not in busy and suits(it))):
            return ticket
        if ticket := self._quick.take(suits) or self._doubtful.take(suits):
            return ticket
        # Only when nobody else wants it does a worker take a second piece of someone's job.
        return self._long.take(lambda it: bool(it.piece_of) and suits(it)) if long_too else None

    def _lane_of(self, ticket: Ticket) -> Lane:
        if ticket.is_long:
            return self._long
        return self._doubtful if ticket.job.may_be_long else self._quick

    def _admit(self, ticket: Ticket) -> None:
        if not ticket.guaranteed and (why := self._refusal(ticket)):
            fail(ticket, JobError(why))
        elif not ticket.result.done():
            self._lane_of(ticket).add(ticket)
            if ticket.is_long:
                ticket.tell(0, WAITING)
            self.ring()

    def _refusal(self, ticket: Ticket) -> Failure | None:
        lane, most, most_a_user = self._lane_of(ticket), _QUICK_JOBS, _QUICK_JOBS_A_USER
        if ticket.is_long:
            most, most_a_user = _LONG_JOBS_A_WORKER * self.width, _LONG_JOBS_A_USER
        if lane.jobs() >= most:
            return Failure.QUEUE_FULL
        if self._settings.pacing and lane.jobs(ticket.owner) >= most_a_user:
            return Failure.USER_QUEUE_FULL
        return None

    def ring(self) -> None:
        for signal in self._signals:
            signal.set()
