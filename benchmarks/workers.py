"""What a trip through the broker costs, and what a second machine adds to a crossword count.

It starts its own Valkey or Redis. The other machine is a process here, so it needs two idle cores.
"""

import asyncio
import multiprocessing
import os
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from statistics import median

import psutil
from msgspec import json

from bot.cli import worker
from bot.core.jobs import Job, Split
from bot.runtime.clock import Clock
from bot.runtime.settings import Settings
from bot.runtime.workers.child import Workload
from bot.runtime.workers.interface import Workers
from bot.runtime.workers.lanes import Ticket
from bot.runtime.workers.opening import workers_for
from bot.runtime.workers.remote.messages import USUAL_TIMING
from bot.runtime.workers.spreading import result_of
from solvers import Budget, crossword

SQUARE, OPTIONS = "*****/" * 5, crossword.Options(min_score=60)
PIECES, TRIPS, PICTURE_BYTES = 48, 300, 30_000

brokers = import_module("tests.support.broker")
eventually = import_module("tests.support.clock").eventually


def perform(job: Job, budget: Budget) -> bytes:
    if job.task == "picture":
        return bytes(PICTURE_BYTES)
    if job.task == "hold":
        while not (budget.cancelled and budget.cancelled()):
            time.sleep(0.1)
        return b""
    if piece := job.supplies.piece:
        began = time.process_time()
        tally = crossword.count_part(crossword.parse(SQUARE), piece, budget, options=OPTIONS)
        return json.encode((tally.subtotal, os.getpid(), time.process_time() - began))
    if job.supplies.results:
        return b"[" + b",".join(job.supplies.results[1:]) + b"]"
    return json.encode(Split("count", PIECES))


def prepare(_puzzle: str) -> None:
    crossword.prepare()


WORKLOAD = Workload(perform, prepare, ("crossword",))


def ticket_for(task: str, owner: int = 1, *, is_long: bool = False) -> Ticket:
    return Ticket(Job("crossword", task), owner, lambda *_: None, is_long=is_long)


def cpu_seconds() -> float:
    """Of this process, its workers, the broker and the other machine."""
    family = psutil.Process(), *psutil.Process().children(recursive=True)
    return sum(sum(process.cpu_times()[:2]) for process in family)


async def round_trip(workers: Workers) -> str:
    """Of a job that only returns a picture. It goes to a long worker, so as to choose which."""
    times, cpu = [], cpu_seconds()
    for _ in range(TRIPS):
        began = time.perf_counter()
        workers.submit(ticket := ticket_for("picture", is_long=True))
        await ticket.result
        times.append(1000 * (time.perf_counter() - began))
    cpu = 1000 * (cpu_seconds() - cpu) / TRIPS
    return f"median {median(times):.1f} ms, best {min(times):.1f} ms, CPU {cpu:.1f} ms"


async def count(workers: Workers) -> tuple[int, float, float]:
    """The fills, the seconds by the clock, and the CPU seconds of the busiest process."""
    began = time.perf_counter()
    parts = json.decode(await result_of(ticket_for("split"), workers, Clock()))
    busiest = max(sum(cpu for _, by, cpu in parts if by == pid) for _, pid, _ in parts)
    return sum(fills for fills, _, _ in parts), time.perf_counter() - began, busiest


@asynccontextmanager
async def other_machine(workers: Workers) -> AsyncIterator[None]:
    spawn = multiprocessing.get_context("spawn")
    process = spawn.Process(target=worker.work, args=(WORKLOAD, USUAL_TIMING))
    process.start()
    try:
        await eventually(lambda: workers.width == 2, 600)
        yield
    finally:
        process.terminate()
        await asyncio.to_thread(process.join)


async def measure(workers: Workers) -> None:
    await eventually(lambda: workers.status().ready == 2, 600)
    here, (fills, seconds, cpu) = await round_trip(workers), await count(workers)
    async with other_machine(workers):
        fills_by_two, seconds_by_two, cpu_by_two = await count(workers)
        workers.submit(holding := ticket_for("hold", 2, is_long=True))
        await eventually(lambda: holding.is_running)
        there = await round_trip(workers)
        holding.result.cancel()
    if fills != fills_by_two:
        raise SystemExit(f"One worker counted {fills:,} fills, but two counted {fills_by_two:,}.")
    print(f"Round trip here: {here}. By the broker: {there}.")
    print(
        f"{fills:,} fills in {seconds:.1f} s. With a second machine: "
        f"{seconds / seconds_by_two:.2f}× by the clock, "
        f"{cpu / cpu_by_two:.2f}× by the busier one's CPU time"
    )


async def main(folder: str) -> None:
    async with brokers.running_broker(folder) as server:
        chosen = {"BROKER_URL": server.url, "WORKERS": "1", "SECONDS": "600", "LOG_LEVEL": "error"}
        os.environ.update({f"PUZZLEBOT_{name}": value for name, value in chosen.items()})
        async with workers_for(WORKLOAD, Settings.read(), Clock()) as workers:
            await measure(workers)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        # By its full name, which is how workers will find its functions.
        asyncio.run(import_module("benchmarks.workers").main(scratch))
