"""Spreading one job over every idle worker, in pieces small enough to yield to other users."""

import asyncio
from collections.abc import Iterator

from msgspec import json
from msgspec.structs import replace

from bot.game.values import Split
from bot.runtime.clock import Clock
from bot.runtime.workers.interface import Workers
from bot.runtime.workers.lanes import Ticket

_A_SPLIT = b'{"type":"Split"'
_MOST_OF_THE_BUDGET_FOR_A_PIECE = 0.25


async def result_of(ticket: Ticket, pool: Workers, clock: Clock) -> bytes:
    """Run a job. If it answers with a `Split`, run its pieces, and then the job that joins them."""
    pool.submit(ticket)
    result = await ticket.result
    if not result.startswith(_A_SPLIT):
        return result
    split = json.decode(result, type=Split)
    whole = replace(ticket.job, task=split.task, results=(split.so_far,))
    spreading = _Spreading(
        Ticket(whole, ticket.owner, ticket.on_progress), pool, clock, split.pieces
    )
    return await spreading.joined()


class _Spreading:
    def __init__(self, whole: Ticket, pool: Workers, clock: Clock, pieces: int) -> None:
        self._whole, self._pool, self._clock, self._pieces = whole, pool, clock, pieces
        self._results: list[bytes] = []
        self._deadline: float | None = None  # Waiting for the first turn costs nothing.

    async def joined(self) -> bytes:
        numbers = iter(range(self._pieces))
        hands = [asyncio.create_task(self._work(numbers)) for _ in range(self._pool.width)]
        try:
            await asyncio.gather(*hands)
        finally:
            for hand in hands:
                hand.cancel()
        job = self._whole.job
        return await self._run(None, (*job.results, *self._results))

    async def _work(self, numbers: Iterator[int]) -> None:
        for number in numbers:
            if self._seconds_left() <= 0:
                return
            self._results.append(await self._run((number, self._pieces)))
            done = len(self._results)
            self._whole.on_progress(done / self._pieces, f"{done} of {self._pieces} parts done.")

    def _seconds_left(self) -> float:
        return self._deadline - self._clock.steady() if self._deadline else self._pool.seconds

    async def _run(self, piece: tuple[int, int] | None, results: tuple[bytes, ...] = ()) -> bytes:
        job = replace(self._whole.job, piece=piece, results=results, may_be_long=False)
        ticket = Ticket(job, self._whole.owner, lambda *_: None, guaranteed=True)
        most = _MOST_OF_THE_BUDGET_FOR_A_PIECE * self._pool.seconds
        if piece:
            ticket.seconds = max(min(self._seconds_left(), most), 0.01)
        self._pool.submit(ticket)
        submitted = self._clock.steady()
        result = await ticket.result
        began = max(submitted, self._clock.steady() - most)
        self._deadline = self._deadline or began + self._pool.seconds
        return result
