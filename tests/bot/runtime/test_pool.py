import asyncio
import multiprocessing
import signal

import psutil
import pytest

from bot.core.events import Failure
from bot.core.jobs import Job
from bot.runtime.workers.child import Workload
from bot.runtime.workers.lanes import Lane, Ticket
from bot.runtime.workers.pool import JobError, Pool
from tests.bot.runtime import unruly
from tests.support.clock import eventually
from tests.support.process import is_gone
from tests.support.stage import settings_for


class Order:
    def __init__(self, pool, payload, owner=1, puzzle="toy", seconds=None, **more):
        self.notes = []
        job = Job(puzzle, "solve", payload, **more)
        ticket = Ticket(job, owner, lambda _, note: self.notes.append(note), seconds=seconds)
        pool.submit(ticket)
        self.result = ticket.result

    async def worker(self):
        """The process that has most recently begun this long job."""
        self.notes.clear()
        pids = await eventually(lambda: [note for note in self.notes if note.isdigit()])
        return psutil.Process(int(pids[-1]))

    async def failure(self):
        with pytest.raises(JobError) as caught:
            await self.result
        return caught.value.why


def pool_of(clock, *puzzles, workers=1):
    workload = Workload(unruly.perform, unruly.prepare, puzzles or ("toy",))
    return Pool(workload, settings_for(WORKERS=workers, PACING="on"), clock)


@pytest.fixture
async def pool(clock):
    async with pool_of(clock) as pool:
        yield pool


async def test_long_jobs_run_at_low_priority_and_leave_the_quick_worker_free(pool):
    worker = await Order(pool, "long").worker()
    quick = psutil.Process(int(await Order(pool, "quick").result))
    assert worker.nice() > quick.nice()


async def test_cancelling_keeps_the_worker_warm(pool):
    first = Order(pool, "long")
    worker = await first.worker()
    first.result.cancel()
    assert await Order(pool, "long").worker() == worker


async def test_a_killed_worker_is_replaced_and_its_asker_served(pool, tmp_path):
    order = Order(pool, f"long:{tmp_path / 'done'}")
    worker = await order.worker()
    worker.kill()
    await eventually(lambda: is_gone(worker))
    (tmp_path / "done").touch()
    assert int(await order.result) != worker.pid


async def test_an_idle_worker_that_dies_costs_nobody_anything(pool):
    long = Order(pool, "long")
    searching = await long.worker()
    for _ in range(4):
        psutil.Process(int(await Order(pool, "quick").result)).kill()
    assert await long.worker() == searching


async def test_a_job_is_not_blamed_for_workers_that_were_already_dead(clock):
    async with pool_of(clock, workers=2) as pool:
        workers = set()
        while len(workers) < 3:
            workers.update(await asyncio.gather(*(Order(pool, "quick").result for _ in range(8))))
        for pid in workers:
            psutil.Process(int(pid)).kill()
        assert await Order(pool, "quick").result not in workers


async def test_workers_past_the_first_few_start_only_when_needed(clock):
    before = len(multiprocessing.active_children())
    async with pool_of(clock, workers=20) as pool:
        await Order(pool, "quick").result
        assert len(multiprocessing.active_children()) - before == 3
        orders = [Order(pool, "long", owner) for owner in range(4)]
        assert len({await order.worker() for order in orders}) == 4
        assert len(multiprocessing.active_children()) - before == 5


async def test_a_stuck_job_is_killed_and_its_asker_told(pool, clock):
    order = Order(pool, "deaf")
    worker = await order.worker()
    clock.advance(16)
    assert await order.failure() == Failure.STUCK
    assert await Order(pool, "long").worker() != worker
    assert is_gone(worker)


async def test_a_frozen_quick_worker_is_replaced_and_its_asker_served(pool, clock):
    await Order(pool, "long", owner=2).worker()
    frozen = psutil.Process(int(await Order(pool, "quick").result))
    frozen.send_signal(signal.SIGSTOP)
    order = Order(pool, "quick")
    await eventually(lambda: pool._workers[0].ticket)
    clock.advance(6)
    assert (int(await order.result) != frozen.pid, is_gone(frozen)) == (True, True)


@pytest.mark.parametrize("payload", ["die", "raise"])
async def test_a_job_gets_three_tries(pool, payload, caplog):
    assert await Order(pool, payload).failure() == Failure.BROKEN
    await eventually(lambda: len(caplog.records) == 3)
    assert await Order(pool, "quick").result


async def test_a_failure_is_logged_without_the_users_words(pool, caplog):
    await Order(pool, "raise:my secret").failure()
    assert "RuntimeError" in caplog.text
    assert "unruly.py" in caplog.text
    assert "my secret" not in caplog.text


async def test_one_user_can_neither_fill_the_queue_nor_starve_another(pool):
    running = Order(pool, "long")
    await running.worker()
    waiting = [Order(pool, "long"), Order(pool, "long")]
    assert await Order(pool, "long").failure() == Failure.USER_QUEUE_FULL
    other = Order(pool, "long", owner=2)
    await eventually(lambda: other.notes)
    running.result.cancel()
    await other.worker()
    assert [order.notes for order in waiting] == [["Waiting for a turn."]] * 2


async def test_a_puzzle_that_cannot_be_prepared_does_not_stop_the_others(clock):
    async with pool_of(clock, "unbuildable", "toy") as pool:
        assert await Order(pool, "quick").result
        assert await Order(pool, "quick", puzzle="unbuildable").result


async def test_no_worker_outlives_the_pool(clock):
    async with pool_of(clock) as pool:
        worker = await Order(pool, "deaf").worker()
    assert is_gone(worker)


async def test_users_take_turns():
    lane = Lane()
    for owner in (1, 1, 1, 2, 2, 3):
        lane.add(Ticket(Job("toy", "solve"), owner, print, result=asyncio.Future()))
    assert [lane.take(bool).owner for _ in range(6)] == [1, 2, 3, 1, 2, 1]


async def test_a_worker_that_has_grown_is_replaced_once_it_has_rested(pool, clock):
    await eventually(lambda: pool.status().ready == 2)
    before = set(multiprocessing.active_children())
    swollen = psutil.Process(int(await Order(pool, "swell").result))
    clock.advance(16)
    await eventually(lambda: is_gone(swollen) and pool.status().ready == 2)
    assert len(before - set(multiprocessing.active_children())) == 1
