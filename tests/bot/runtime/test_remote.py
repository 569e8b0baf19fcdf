"""On a real broker, with real workers. Here and on each machine, one process takes long jobs."""

import asyncio
import os
import signal
import subprocess
import sys
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import psutil
import pytest
from msgspec import json

from bot.cli import worker as command
from bot.core.events import Failure
from bot.core.jobs import Supplies, Upload
from bot.runtime.errors import SetupError
from bot.runtime.workers import forking
from bot.runtime.workers.child import Workload
from bot.runtime.workers.opening import workers_for
from bot.runtime.workers.remote.messages import Timing
from bot.runtime.workers.remote.release import release_of
from tests.bot.runtime import unruly
from tests.bot.runtime.test_pool import Order
from tests.bot.runtime.test_spreading import Sum
from tests.support.broker import PASSWORD, running_broker
from tests.support.clock import FakeClock, eventually
from tests.support.process import is_gone
from tests.support.stage import settings_for

WORKLOAD = Workload(unruly.perform, unruly.prepare, ("toy",))
PATIENT = Timing(beat=0.05, silence=600)  # So only a closed connection shows a loss.
IMPATIENT = Timing(beat=0.05, silence=0.7)


class Machine:
    def __init__(self, process, log):
        self.process, self.log = process, log

    def runs(self, worker):
        return owner_of(psutil.Process(int(getattr(worker, "pid", worker)))) == self.process.pid


def is_local(worker):
    return owner_of(worker) == os.getpid()


def owner_of(worker):
    return (worker.parent() if forking.IS_POSSIBLE else worker).ppid()


@asynccontextmanager
async def machine_for(server, folder, farewell=0.1, **more):
    ours = {"PUZZLEBOT_BROKER_URL": server.url, "PUZZLEBOT_WORKERS": "1"}
    environment = {**os.environ, **ours, "PUZZLEBOT_LOG_LEVEL": "debug", **more}
    arguments = sys.executable, "-m", "tests.bot.runtime.remote_worker", str(farewell)
    with (folder / "log").open("a") as log:
        process = await asyncio.create_subprocess_exec(*arguments, env=environment, stderr=log)
    try:
        yield Machine(process, folder / "log")
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


def cluster_for(url, timing=PATIENT):
    settings = settings_for(WORKERS=1, PACING="on", BROKER_URL=url, SECONDS=77)
    return workers_for(WORKLOAD, settings, FakeClock(), timing)


async def at_width(cluster, width):
    await eventually(lambda: (cluster.width, cluster.status().ready) == (width, 2 * width))


@pytest.fixture(scope="module")
async def server(tmp_path_factory):
    async with running_broker(tmp_path_factory.mktemp("broker")) as server:
        yield server


@pytest.fixture(scope="module")
async def machine(server, tmp_path_factory):
    async with machine_for(server, tmp_path_factory.mktemp("machine")) as machine:
        yield machine


@pytest.fixture(scope="module")
async def shared_cluster(server, machine):
    async with cluster_for(server.url) as cluster:
        yield cluster


@pytest.fixture
async def cluster(shared_cluster):
    await at_width(shared_cluster, 2)
    await eventually(lambda: not shared_cluster._pool.scheduler.long_demand)
    return shared_cluster


@pytest.fixture
async def hold(tmp_path):
    """Starts a long job, which ends once `hold.gate` exists or the test is over."""
    orders = []

    def hold(cluster, owner, **more):
        orders.append(Order(cluster, f"long:{hold.gate}", owner, **more))
        return orders[-1]

    hold.gate = tmp_path / "gate"
    yield hold
    for order in orders:
        order.result.cancel()


@pytest.fixture
async def local_job(cluster, hold):
    """It fills the local pool, so that the next long job travels."""
    order = hold(cluster, 100)
    assert is_local(await order.worker())
    return order


async def test_a_quick_job_stays_here_while_a_worker_is_idle(cluster):
    for _ in range(10):
        assert is_local(psutil.Process(int(await Order(cluster, "quick").result)))
    assert cluster.status() == (4, 0, "")


async def test_a_rush_of_quick_jobs_overflows_with_its_budgets(cluster, machine):
    for asked, given in ((None, 77), (3, 3)):
        orders = [Order(cluster, "budget", owner, seconds=asked) for owner in range(8)]
        results = [json.decode(await order.result) for order in orders]
        assert {machine.runs(pid) for pid, _ in results} == {True, False}
        assert {seconds for _, seconds in results} == {given}


async def test_progress_and_cancelling_cross_and_the_worker_stays_warm(
    cluster, machine, hold, local_job
):
    first = hold(cluster, 1)
    worker = await first.worker()
    assert machine.runs(worker)
    first.result.cancel()
    second = hold(cluster, 1)
    assert await second.worker() == worker
    hold.gate.touch()
    assert int(await second.result) == worker.pid


async def test_a_job_cancelled_on_its_way_is_stopped(cluster, machine, hold, local_job):
    for turns in range(1, 30, 4):
        count = Sum(cluster, FakeClock(), 5, gate=hold.gate)
        await eventually(lambda: cluster._dispatch._loans)
        for _ in range(turns):
            await asyncio.sleep(0)
        count.task.cancel()
        await eventually(lambda: not cluster._dispatch._loans)
    assert machine.runs(await hold(cluster, 1).worker())


async def test_turns_and_limits_hold_across_machines(cluster, machine, hold, local_job):
    waiting = [hold(cluster, 100), hold(cluster, 100)]
    await eventually(lambda: all(order.notes for order in waiting))
    assert await hold(cluster, 100).failure() == Failure.USER_QUEUE_FULL
    assert machine.runs(await hold(cluster, 1).worker())
    assert [order.notes for order in waiting] == [["Waiting for a turn."]] * 2
    crowd = [hold(cluster, owner) for owner in range(2, 16)]
    await eventually(lambda: all(order.notes for order in crowd))
    assert await hold(cluster, 16).failure() == Failure.QUEUE_FULL
    quick = await asyncio.gather(*(Order(cluster, "quick", 17).result for _ in range(6)))
    assert {machine.runs(pid) for pid in quick} == {True, False}


async def test_a_count_spreads_over_a_machine_that_joins_and_outlives_it(cluster, server, tmp_path):
    count = await Sum(cluster, FakeClock(), 60, gate=tmp_path / "go").under_way()
    async with machine_for(server, tmp_path):
        await eventually(lambda: len(cluster._dispatch._loans) == 2)
        assert cluster.width == 3
    await at_width(cluster, 2)
    (tmp_path / "go").touch()
    pieces = await count.pieces()
    assert sorted(number for number, _, _ in pieces) == list(range(60))
    assert len({pid for _, pid, _ in pieces}) == 2
    await eventually(lambda: not server.ask("KEYS", "saq:*"))


async def test_a_process_killed_there_is_replaced_there(cluster, machine, hold, local_job):
    order = hold(cluster, 1)
    worker = await order.worker()
    worker.kill()
    await eventually(lambda: is_gone(worker))
    hold.gate.touch()
    assert int(await order.result) != worker.pid


async def test_a_failure_crosses_and_the_log_keeps_secrets(cluster, machine):
    orders = [Order(cluster, "raise:my secret", owner) for owner in range(4)]
    assert {await order.failure() for order in orders} == {Failure.BROKEN}
    log = machine.log.read_text()
    assert "RuntimeError" in log
    assert "my secret" not in log
    assert PASSWORD not in log


async def test_a_picture_never_reaches_the_broker(cluster):
    picture = {"upload": Upload("id", "photo.jpg", 5), "supplies": Supplies(file=b"photo")}
    orders = [Order(cluster, "quick", owner, **picture) for owner in range(8)]
    assert all([is_local(psutil.Process(int(await order.result))) for order in orders])


async def test_a_job_is_in_the_broker_only_until_it_starts(
    cluster, server, machine, hold, local_job
):
    server.ask("FLUSHALL")
    order = hold(cluster, 1)
    assert machine.runs(await order.worker())
    (stored,) = server.ask("KEYS", "saq:job:*")
    assert b"long:" not in server.ask("GET", stored)
    assert not server.ask("KEYS", "puzzlebot-*[0-9]")
    hold.gate.touch()
    await order.result
    await eventually(lambda: not server.ask("KEYS", "*"))


async def test_jobs_outlast_a_broker_that_dies_and_work_returns_to_it(
    cluster, server, machine, hold, local_job, caplog
):
    order = hold(cluster, 1)
    worker = await order.worker()
    await server.stop()
    await at_width(cluster, 1)
    await eventually(lambda: "broker cannot be used" in cluster.status().trouble)
    assert await Order(cluster, "quick").result
    local_job.result.cancel()
    assert is_local(await order.worker())
    await server.start()
    await at_width(cluster, 2)
    assert not cluster.status().trouble
    assert await hold(cluster, 2).worker() == worker
    assert PASSWORD not in caplog.text + machine.log.read_text()


async def test_a_full_broker_counts_as_down(cluster, server):
    server.ask("CONFIG", "SET", "maxmemory", "1")
    assert all(await asyncio.gather(*(Order(cluster, "quick").result for _ in range(8))))
    await eventually(lambda: "OutOfMemory" in cluster.status().trouble)
    server.ask("CONFIG", "SET", "maxmemory", "0")
    await at_width(cluster, 2)


@pytest.mark.parametrize("frozen", ["server", "machine"])
async def test_silence_is_a_loss(server, machine, hold, frozen):
    process = {"server": server, "machine": machine}[frozen].process
    async with cluster_for(server.url, IMPATIENT) as cluster:
        await at_width(cluster, 2)
        process.send_signal(signal.SIGSTOP)
        try:
            assert all(await asyncio.gather(*(Order(cluster, "quick").result for _ in range(8))))
            await eventually(lambda: cluster.status().trouble and cluster.width == 1)
        finally:
            process.send_signal(signal.SIGCONT)
        await at_width(cluster, 2)


async def test_a_job_that_the_broker_forgets_is_taken_back(server, machine):
    async with cluster_for(server.url, IMPATIENT) as cluster:
        await at_width(cluster, 2)
        machine.process.send_signal(signal.SIGSTOP)
        orders = [Order(cluster, "quick") for _ in range(8)]
        await eventually(lambda: server.ask("KEYS", "saq:job:*") or not cluster._dispatch._loans)
        expiries = [server.ask("PTTL", key) for key in server.ask("KEYS", "puzzlebot-*")]
        server.ask("FLUSHALL")
        machine.process.send_signal(signal.SIGCONT)
        assert -1 not in expiries  # Which means never.
        assert all([await order.result for order in orders])


async def test_a_job_stops_when_its_bot_has_gone(cluster, server, machine, hold, local_job):
    async with cluster_for(server.url) as other:
        await at_width(other, 2)
        await hold(other, 1).worker()
        worker = await hold(other, 2).worker()
    assert await hold(cluster, 1).worker() == worker


async def test_a_machine_of_another_release_is_named_and_gets_no_job(cluster, server, tmp_path):
    (words := tmp_path / "words").write_text("cat\n")
    async with machine_for(server, tmp_path, PUZZLEBOT_WORDS=str(words)) as stranger:
        await eventually(lambda: "another release" in cluster.status().trouble)
        await eventually(lambda: len(psutil.Process(stranger.process.pid).children(True)) == 3)
        pids = await asyncio.gather(*(Order(cluster, "quick").result for _ in range(20)))
        assert (cluster.width, any(map(stranger.runs, pids))) == (2, False)
    await eventually(lambda: not cluster.status().trouble)


@pytest.mark.parametrize("finishes", [True, False])
async def test_sigterm_finishes_a_job_or_hands_it_back(cluster, server, hold, tmp_path, finishes):
    others = [Order(cluster, "long", owner) for owner in (1, 2)]
    unwanted = {"DATABASE_URL": "nonsense", "TELEGRAM_BOT_TOKEN": "nonsense"}
    async with AsyncExitStack() as stack:
        for other in others:
            stack.callback(other.result.cancel)
            await other.worker()
        leaving = machine_for(server, tmp_path, 600 if finishes else 0.1, **unwanted)
        leaver = await stack.enter_async_context(leaving)
        worker = await (order := hold(cluster, 3)).worker()
        leaver.process.terminate()
        await at_width(cluster, 2)
        if finishes:
            hold.gate.touch()
        assert (await leaver.process.wait(), is_gone(worker)) == (0, True)
    hold.gate.touch()
    assert (int(await order.result) == worker.pid) == finishes
    assert "Traceback" not in leaver.log.read_text()


@pytest.mark.parametrize(
    ("change", "trouble"),
    [((PASSWORD, "mistyped"), "refuses the password"), (("\n", "/1"), "No remote worker")],
)
async def test_a_wrong_address_leaves_the_local_pool(server, machine, caplog, change, trouble):
    async with cluster_for(f"{server.url}\n".replace(*change)) as cluster:
        assert await Order(cluster, "quick").result
        await eventually(lambda: trouble in cluster.status().trouble)
        assert cluster.width == 1
    assert "mistyped" not in caplog.text


@pytest.mark.parametrize("url", ["redis://:se/cret@127.0.0.1", "redis://127.0.0.1?secret=1"])
async def test_a_malformed_address_is_refused_unquoted(server, url):
    with pytest.raises(SetupError, match="PUZZLEBOT_BROKER_URL must") as caught:
        await cluster_for(url).__aenter__()
    assert "cret" not in str(caught.value)


async def test_a_missing_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "saq", None)
    with pytest.raises(SetupError, match=r"puzzlebot\[broker\]"):
        await cluster_for("unix:///unused").__aenter__()


def test_a_worker_needs_a_broker():
    with pytest.raises(SetupError, match="PUZZLEBOT_BROKER_URL"):
        command.main(None)


def test_without_a_broker_its_libraries_are_never_imported():
    program = """if True:
        import asyncio, sys
        from bot.runtime.workers.opening import Clock, Pool, Settings, Workload, workers_for
        async def main():
            toy = Workload(id, id, ("toy",))
            async with workers_for(toy, Settings.read({}), Clock()) as workers:
                print(type(workers) is Pool, {"saq", "redis"} & set(sys.modules))
        asyncio.run(main())
    """
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "True set()\n"


def test_the_release_follows_the_code_but_not_its_place(tmp_path, monkeypatch):
    releases = []
    for place, code in (("a", "x = 1"), ("b", "x = 1"), ("c", "x = 2")):
        (tmp_path / place / "__pycache__").mkdir(parents=True)
        (tmp_path / place / "__pycache__" / "rules.pyc").write_text(place)
        (tmp_path / place / "rules.py").write_text(code)
        monkeypatch.setattr("solvers.__path__", [str(tmp_path / place)])
        releases.append(release_of(WORKLOAD))
    assert releases[0] == releases[1] != releases[2]
