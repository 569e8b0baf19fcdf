import asyncio

import pytest
from msgspec import json

from bot.game.values import Job
from bot.runtime.workers.child import Trade
from bot.runtime.workers.lanes import Ticket
from bot.runtime.workers.pool import Pool
from bot.runtime.workers.spreading import result_of
from tests.bot.runtime import unruly
from tests.support.clock import FakeClock
from tests.support.stage import settings_for


@pytest.fixture(scope="module")
async def pool():
    trade = Trade(unruly.in_pieces, unruly.prepare, ("toy",))
    async with Pool(trade, settings_for(WORKERS=2, PACING="on", SECONDS=8), FakeClock()) as pool:
        yield pool


async def spread(pool, clock, pieces, owner=1, on_progress=lambda *_: None):
    ticket = Ticket(Job("toy", str(pieces)), owner, on_progress)
    return json.decode(await result_of(ticket, pool, clock))[1:]


async def test_every_piece_is_run_once_and_both_workers_take_part(pool, clock):
    workers = set()
    while len(workers) < 2:  # The second may still be starting.
        results = await spread(pool, clock, 40)
        assert sorted(number for number, _, _ in results) == list(range(40))
        assert {seconds for _, _, seconds in results} == {2}
        workers = {pid for _, pid, _ in results}


async def test_no_piece_starts_after_the_budget(pool, clock):
    results = await spread(
        pool, clock, 1000, on_progress=lambda share, _: share and clock.advance(1)
    )
    assert 8 <= len(results) <= 10


async def test_another_user_does_not_wait_for_the_end(pool, clock):
    long = asyncio.create_task(spread(pool, clock, 100_000))
    assert len(await spread(pool, clock, 10, owner=2)) == 10
    assert not long.done()
    long.cancel()
