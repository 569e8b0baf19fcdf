"""What a user feels: start-up, time to reply, and memory, beside a bot that does no work.

Each bot is its own process, and talks to the local Bot API over loopback with pacing off.
"""

import asyncio
import os
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from random import Random
from statistics import median
from subprocess import DEVNULL

import psutil

from bot.playground import Playground, serve
from bot.playground.people import Person
from bot.runtime.clock import Clock
from bot.runtime.resources import default_workers
from solvers import numbers, sudoku

OURS, PEER = ("bot", "run"), ("benchmarks.bare_bot",)
ROUNDS = 100
LONG = "/numbers 999983 999979 999961 999959 999953 999931 999917 999907 999883 999863 = 123456789"


@asynccontextmanager
async def started(
    module: Iterable[str], cache: str, *, paced: bool = False
) -> AsyncIterator[tuple[Playground, int]]:
    async with serve(Clock(), 0, flood_limits=paced) as server:
        with tempfile.TemporaryDirectory() as data:
            environment = {k: v for k, v in os.environ.items() if k != "DATABASE_URL"} | {
                "TELEGRAM_BOT_TOKEN": server.token,
                "TELEGRAM_API_URL": server.url,
                "PUZZLEBOT_DATA_DIR": data,
                "PUZZLEBOT_CACHE_DIR": cache,
                "PUZZLEBOT_PACING": "on" if paced else "off",
                "PUZZLEBOT_PORT": "0",
            }
            process = await asyncio.create_subprocess_exec(
                sys.executable, "-m", *module, env=environment, stderr=DEVNULL
            )
            try:
                yield server, process.pid
            finally:
                process.terminate()
                await process.wait()


async def milliseconds_to_reply(server: Playground, text: str, awaited: str = "") -> float:
    """From the update's arrival at the Bot API to that of the reply, with its picture if any."""
    user = server.world.add_user("Asker")
    person, began = Person(server.world, user, user), time.perf_counter()
    person.say(text)

    def answered() -> bool:
        replies = list(person.chat.messages.values())[1:]
        return any("photo" in reply or (awaited and awaited in reply["text"]) for reply in replies)

    await asyncio.wait_for(server.world.until(answered), 120)
    return 1000 * (time.perf_counter() - began)


def megabytes(pid: int) -> float:
    front = psutil.Process(pid)
    family = [front, *front.children(recursive=True)]
    return float(sum(process.memory_full_info().pss for process in family)) / 1e6


async def prepare(cache: str) -> None:
    environment = {**os.environ, "PUZZLEBOT_CACHE_DIR": cache}
    command = sys.executable, "-m", "bot", "prepare"
    await (await asyncio.create_subprocess_exec(*command, env=environment, stdout=DEVNULL)).wait()


async def measure(module: Iterable[str], deals: list[str], grids: list[str]) -> dict[str, float]:
    figures = {}
    with tempfile.TemporaryDirectory() as empty:
        async with started(module, empty) as (server, _):
            figures["first answer, no cache (ms)"] = await milliseconds_to_reply(server, deals[0])
        cache = os.environ.get("PUZZLEBOT_CACHE_DIR") or empty
        if module is OURS:
            await prepare(cache)
        async with started(module, cache) as (server, pid):
            figures["first answer, prepared (ms)"] = await milliseconds_to_reply(server, deals[0])
            await asyncio.sleep(6)  # For every worker to load everything.
            for name, texts in (("numbers", deals), ("sudoku", grids)):
                times = [await milliseconds_to_reply(server, text) for text in texts]
                figures[f"{name}, median (ms)"] = median(times)
            figures["idle memory, PSS (MB)"] = megabytes(pid)

            for _ in range(2 * default_workers()):
                await milliseconds_to_reply(server, LONG, "Searching")
            for name, texts in (("/help", ["/help"] * 30), ("numbers", deals[:30])):
                times = [await milliseconds_to_reply(server, text, "I solve") for text in texts]
                figures[f"{name} under load, worst (ms)"] = max(times)
    return figures


async def main() -> None:
    rng = Random(1)
    deals = [f"/numbers {numbers.generate(None, rng)}" for _ in range(ROUNDS)]
    grids = [str(sudoku.generate("expert", rng)) for _ in range(ROUNDS)]
    ours, peer = await measure(OURS, deals, grids), await measure(PEER, deals, grids)
    print(f"{'':34}{'puzzlebot':>10}{'bare bot':>10}{'ratio':>8}")
    for name, figure in ours.items():
        print(f"{name:34}{figure:10.1f}{peer[name]:10.1f}{figure / peer[name]:8.1f}")


if __name__ == "__main__":
    asyncio.run(main())
