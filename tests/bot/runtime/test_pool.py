import asyncio
import signal

import psutil
import pytest
from msgspec import json

from bot.core.events import Failure
from bot.core.jobs import Job
from bot.runtime.clock import Clock
from bot.runtime.workers import forking
from bot.runtime.workers.child import Workload
from bot.runtime.workers.lanes import Lane, Ticket
from bot.runtime.workers.pool import JobError, Pool
from bot.workload import WORKLOAD
from tests.bot.runtime import unruly
from tests.support.clock import eventually
from tests.support.process import is_gone
from tests.support.stage import settings_for

only_with_forks = pytest.mark.skipif(not forking.IS_POSSIBLE, reason="workers are spawned here")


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
    workload = Workload(unruly.perform, unruly.prepare, puzzles or ("toy",), None, unruly.interpret)
    return Pool(workload, settings_for(WORKERS=workers, PACING="on"), clock)


def processes_of(pool):
    return {worker.process for worker in pool._workers} - {None}


@pytest.fixture(params=[pytest.param(True, marks=only_with_forks), False], ids=["fork", "spawn"])
def either_way(request, monkeypatch):
    monkeypatch.setattr(forking, "IS_POSSIBLE", request.param)
    return request.param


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


async def test_a_killed_worker_is_replaced_and_its_asker_served(either_way, pool, tmp_path):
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
    async with pool_of(clock, workers=20) as pool:
        await eventually(lambda: pool.status().ready == 3)
        await Order(pool, "quick").result
        assert len(processes_of(pool)) == 3
        orders = [Order(pool, "long", owner) for owner in range(4)]
        assert len({await order.worker() for order in orders}) == 4
        assert len(processes_of(pool)) == 5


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


async def test_no_worker_outlives_the_pool(either_way, clock):
    async with pool_of(clock) as pool:
        worker = await Order(pool, "deaf").worker()
    assert is_gone(worker)


async def test_users_take_turns():
    lane = Lane()
    for owner in (1, 1, 1, 2, 2, 3):
        lane.add(Ticket(Job("toy", "solve"), owner, print, result=asyncio.Future()))
    assert [lane.take(bool).owner for _ in range(6)] == [1, 2, 3, 1, 2, 1]


async def test_a_worker_that_has_grown_is_replaced_once_it_has_rested(either_way, pool, clock):
    await eventually(lambda: pool.status().ready == 2)
    before = processes_of(pool)
    swollen = psutil.Process(int(await Order(pool, "swell").result))
    clock.advance(16)
    await eventually(lambda: is_gone(swollen) and pool.status().ready == 2)
    assert len(before - processes_of(pool)) == 1


@only_with_forks
async def test_a_killed_template_takes_its_workers_and_all_are_replaced(pool, tmp_path):
    order = Order(pool, f"long:{tmp_path / 'done'}")
    worker = await order.worker()
    worker.parent().kill()
    await eventually(lambda: is_gone(worker))
    (tmp_path / "done").touch()
    assert int(await order.result) != worker.pid
    await eventually(lambda: pool.status().ready == 2)


async def test_a_cold_cache_is_filled_by_a_process_that_ends(either_way, clock, tmp_path):
    cold, noted = str(tmp_path), tmp_path / "builder"
    async with pool_of(clock, cold, "toy") as pool:
        waiting = Order(pool, "origins", puzzle=cold)
        too_slow = Order(pool, "long", puzzle=cold, gist="1")
        builder = psutil.Process(
            int(await eventually(lambda: noted.exists() and noted.read_text()))
        )
        assert await Order(pool, "quick").result
        at_once = json.decode(await Order(pool, "origins", puzzle=cold, gist="1").result)
        assert at_once[1:] == [None, True]
        clock.advance(4)
        await eventually(lambda: waiting.notes and too_slow.notes)
        assert {*waiting.notes, *too_slow.notes} == {"I have only just started, and am warming up."}

        (tmp_path / "go").touch()
        worker, loader, interpreted = json.decode(await waiting.result)
        assert (is_gone(builder), interpreted) == (True, False)
        assert loader == (psutil.Process(worker).ppid() if either_way else worker)
        await too_slow.worker()


@only_with_forks
async def test_the_real_template_is_safe_to_fork(kernels):
    async with Pool(WORKLOAD, settings_for(WORKERS=1), Clock()) as pool:
        await eventually(lambda: pool.status().ready == 2, 300)
        template = psutil.Process(pool._template._process.pid)
        assert template.num_threads() == 1
        # Forks share a file's position, which is no matter if it is only there to be mapped.
        mapped = {one.path for one in template.memory_maps()}
        assert {file.path for file in template.open_files() if file.fd > 2} <= mapped
