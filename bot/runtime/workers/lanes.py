"""Queues in which users take turns."""

import asyncio
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from bot.core.jobs import Job
from bot.core.text import Text

OnProgress = Callable[[float, str], None]


@dataclass(eq=False)
class Ticket:
    job: Job
    owner: int
    on_progress: OnProgress
    tries: int = 1
    guaranteed: bool = False  # It was accepted once, so no queue may refuse it now.
    seconds: float | None = None  # If less than the usual budget.
    result: asyncio.Future[bytes] = field(default_factory=asyncio.Future)
    is_long: bool = False  # It needs no trial.
    only_a_trial: bool = False  # If it overruns, that is its result: an `OverranError`.
    needs_kernels: bool = False  # It was too much for a worker that only interprets them.
    piece_of: "Ticket | None" = None
    began: float | None = None  # Its latest run, by the steady clock.
    is_running: bool = False
    times_lost: int = 0  # On other machines.

    def tell(self, fraction: float, note: Text) -> None:
        self.on_progress(fraction, note.plain(self.job.reply.language))


class Lane:
    def __init__(self) -> None:
        self._waiting: dict[int, list[Ticket]] = {}  # In the order of the users' turns.

    def __iter__(self) -> Iterator[Ticket]:
        return (ticket for tickets in self._waiting.values() for ticket in tickets)

    def __len__(self) -> int:
        return sum(map(len, self._waiting.values()))

    def jobs(self, owner: int | None = None) -> int:
        """How many wait, of one user's or of all. The pieces of a job count as one."""
        tickets = self if owner is None else self._waiting.get(owner, ())
        return len({ticket.piece_of or ticket for ticket in tickets})

    def add(self, ticket: Ticket) -> None:
        self._waiting.setdefault(ticket.owner, []).append(ticket)

    def discard(self, ticket: Ticket) -> None:
        tickets = self._waiting.get(ticket.owner, [])
        if ticket in tickets:
            tickets.remove(ticket)
            if not tickets:
                del self._waiting[ticket.owner]

    def take(self, suits: Callable[[Ticket], bool]) -> Ticket | None:
        """The first ticket that suits. Its owner goes to the back."""
        ticket = next(filter(suits, self), None)
        if ticket:
            self.discard(ticket)
            self.send_to_back(ticket.owner)
        return ticket

    def send_to_back(self, owner: int) -> None:
        if owner in self._waiting:
            self._waiting[owner] = self._waiting.pop(owner)
