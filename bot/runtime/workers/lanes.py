"""Queues in which users take turns."""

import asyncio
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from bot.game.values import Job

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


class Lane:
    def __init__(self, capacity: int, capacity_a_user: int) -> None:
        self.capacity, self.capacity_a_user = capacity, capacity_a_user
        self._waiting: dict[int, list[Ticket]] = {}  # In the order of the users' turns.

    def __iter__(self) -> Iterator[Ticket]:
        return (ticket for tickets in self._waiting.values() for ticket in tickets)

    def __len__(self) -> int:
        return sum(map(len, self._waiting.values()))

    def count(self, owner: int) -> int:
        return len(self._waiting.get(owner, ()))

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
