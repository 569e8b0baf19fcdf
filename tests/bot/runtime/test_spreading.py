import asyncio

import pytest
from msgspec import json

from bot.core.events import Failure
from bot.core.jobs import Job
from bot.runtime.workers.child import Workload
from bot.runtime.workers.lanes import Ticket
from bot.runtime.workers.pool import JobError, Pool
from bot.runtime.workers.spreading import result_of
from tests.bot.runtime import unruly
from tests.bot.runtime.test_pool import Order
from tests.support.clock import FakeClock, eventually
from tests.support.stage import settings_for


@pytest.fixture(scope="module")
def clock():
    return FakeClock()


@pytest.fixture(scope="module")
async def shared_pool(clock):
    workload = Workload(unruly.perform, unruly.prepare, ("toy",))
    async with Pool(workload, settings_for(WORKERS=2, PACING="on", SECONDS=8), clock) as pool:
        await eventually(lambda: pool.status().ready == 3)
        yield pool


@pytest.fixture
async def pool(shared_pool):
    yield shared_pool
    await eventually(lambda: not shared_pool.scheduler.long_demand, 10)


class Sum:
    def __init__(self, pool, clock, pieces, owner=1, *, gate=None, seconds=None):
        self.notes = []
        job = Job("sum", "solve", str(pieces)).supplied(word_list=gate and bytes(gate))
        ticket = Ticket(job, owner, lambda _, note: self.notes.append(note), seconds=seconds)
        self.task = asyncio.create_task(result_of(ticket, pool, clock))

    async def pieces(self):
        return json.decode(await self.task)[1:]

    async def under_way(self):
        await eventually(lambda: any("parts done" in note for note in self.notes))
        return self


async def test_every_piece_is_run_once_and_both_workers_take_part(pool, clock):
    results = await Sum(pool, clock, 40).pieces()
    assert sorted(number for number, _, _ in results) == list(range(40))
    assert {seconds for _, _, seconds in results} == {2}
    assert len({pid for _, pid, _ in results}) == 2


async def test_a_smaller_budget_holds_for_the_pieces(pool, clock):
    assert {seconds for _, _, seconds in await Sum(pool, clock, 4, seconds=2).pieces()} == {0.5}


async def test_no_piece_starts_after_the_budget_though_it_was_queued(pool, clock, tmp_path):
    count = await Sum(pool, clock, 1000, gate=tmp_path / "go").under_way()
    clock.advance(6)
    others = [Order(pool, "long", owner) for owner in (2, 3)]
    await eventually(lambda: all(other.notes for other in others))
    (tmp_path / "go").touch()
    for other in others:
        await other.worker()
    assert pool.status().waiting == 1
    clock.advance(2)
    assert 2 <= len(await count.pieces()) <= 4
    for other in others:
        other.result.cancel()


async def test_waiting_for_the_first_turn_is_free_and_is_mentioned(pool, clock):
    others = [Order(pool, "long", owner) for owner in (2, 3)]
    for other in others:
        await other.worker()
    count = Sum(pool, clock, 10)
    await eventually(lambda: "Waiting for a turn." in count.notes)
    clock.advance(9)
    for other in others:
        other.result.cancel()
    assert len(await count.pieces()) == 10


async def test_a_split_job_takes_one_place_in_its_users_queue(pool, clock):
    others = [Order(pool, "long", owner) for owner in (2, 3)]
    for other in others:
        await other.worker()
    counts = []
    for _ in range(2):
        counts.append(Sum(pool, clock, 10))
        await eventually(lambda: counts[-1].notes)
    with pytest.raises(JobError) as caught:
        await Sum(pool, clock, 10).pieces()
    assert (caught.value.why, pool.status().waiting) == (Failure.USER_QUEUE_FULL, 2)
    for other in others:
        other.result.cancel()
    assert [len(await count.pieces()) for count in counts] == [10, 10]


async def test_another_user_does_not_wait_for_the_end(pool, clock):
    long = await Sum(pool, clock, 100_000).under_way()
    assert len(await Sum(pool, clock, 10, owner=2).pieces()) == 10
    assert not long.task.done()
    long.task.cancel()


async def test_cancelling_stops_every_piece(pool, clock, tmp_path):
    count = await Sum(pool, clock, 10, gate=tmp_path / "never").under_way()
    count.task.cancel()
    await eventually(lambda: pool.scheduler.long_demand == 0)
