"""Spreading one job over every idle worker, in pieces small enough to yield to other users."""

import asyncio

from msgspec import json
from msgspec.structs import replace

from bot.core.jobs import Split
from bot.core.text import plural
from bot.runtime.clock import Clock
from bot.runtime.workers.interface import Workers
from bot.runtime.workers.lanes import Ticket
from bot.runtime.workers.scheduler import WAITING

_A_SPLIT = b'{"type":"Split"'
_MOST_OF_THE_BUDGET_FOR_A_PIECE = 0.25
_LEAST_SECONDS_FOR_A_PIECE = 0.01
_SECONDS_BETWEEN_LOOKS = 0.25  # For new workers, and at the time.


async def result_of(ticket: Ticket, pool: Workers, clock: Clock) -> bytes:
    """Run a job. If it answers with a `Split`, run its pieces, and then the job that joins them."""
    pool.submit(ticket)
    result = await ticket.result
    if not result.startswith(_A_SPLIT):
        return result
    split = json.decode(result, type=Split)
    job = replace(ticket.job, task=split.task, may_be_long=False)
    whole = Ticket(job, ticket.owner, ticket.on_progress, 1, ticket.guaranteed, ticket.seconds)
    results = await _Spreading(whole, split.pieces, pool, clock).results()
    whole.job, whole.guaranteed = job.supplied(results=(split.so_far, *results)), True
    pool.submit(whole)
    return await whole.result


class _Spreading:
    """It keeps a piece out for each worker. The budget runs from when the first one starts."""

    def __init__(self, whole: Ticket, pieces: int, pool: Workers, clock: Clock) -> None:
        self._whole, self._pieces, self._pool, self._clock = whole, pieces, pool, clock
        self._seconds = min(whole.seconds or pool.seconds, pool.seconds)
        self._began: float | None = None
        self._sent = 0
        self._out: list[Ticket] = []
        self._results: list[bytes] = []

    async def results(self) -> list[bytes]:
        try:
            self._send_more()
            while self._out:
                futures = [piece.result for piece in self._out]
                await asyncio.wait(
                    futures, timeout=_SECONDS_BETWEEN_LOOKS, return_when=asyncio.FIRST_COMPLETED
                )
                self._collect()
                self._report()
                self._send_more()
        finally:
            for piece in self._out:
                if not piece.result.cancel() and not piece.result.cancelled():
                    piece.result.exception()  # Or asyncio would log it as overlooked.
        return self._results

    def _collect(self) -> None:
        if self._began is None and any(piece.began is not None for piece in self._out):
            self._began = self._clock.steady()
        for piece in list(self._out):
            if piece.result.done():
                self._results.append(piece.result.result())
                self._out.remove(piece)
            elif not piece.is_running:
                piece.seconds = self._seconds_for_a_piece()
                if self._spent() >= self._seconds:
                    piece.result.cancel()
                    self._out.remove(piece)

    def _report(self) -> None:
        done = len(self._results)
        share = max(done / self._pieces, min(self._spent() / self._seconds, 1))
        note = plural(
            "{done} of {n} part done.", "{done} of {n} parts done.", self._pieces, done=done
        )
        self._whole.tell(share, WAITING if self._began is None else note)

    def _send_more(self) -> None:
        room = self._pool.width - len(self._out) if self._spent() < self._seconds else 0
        for number in range(self._sent, min(self._sent + room, self._pieces)):
            job = self._whole.job.supplied(piece=(number, self._pieces))
            piece = Ticket(job, self._whole.owner, lambda *_: None, is_long=True)
            piece.piece_of, piece.seconds = self._whole, self._seconds_for_a_piece()
            # The first stands for them all at the door of the queue, where it may be refused.
            piece.guaranteed = self._whole.guaranteed or number > 0
            self._sent += 1
            self._out.append(piece)
            self._pool.submit(piece)
            if piece.result.done():
                return

    def _spent(self) -> float:
        return 0 if self._began is None else self._clock.steady() - self._began

    def _seconds_for_a_piece(self) -> float:
        most = _MOST_OF_THE_BUDGET_FOR_A_PIECE * self._seconds
        return max(min(self._seconds - self._spent(), most), _LEAST_SECONDS_FOR_A_PIECE)
