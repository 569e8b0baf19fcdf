"""1,000 groups' daily posts fall due together, under Telegram's limits, while one group races.

The peer is the same group's race just before, with nothing else going out.
"""

import asyncio
import tempfile
import time
from datetime import UTC, datetime

from benchmarks.bot import OURS, milliseconds_to_reply, prepare, started
from benchmarks.races import Watcher, race
from bot.playground.people import Person

GROUPS = 1000
_SECONDS_TO_SET_UP = 150


async def main() -> None:
    with tempfile.TemporaryDirectory() as cache:
        await prepare(cache)
        async with started(OURS, cache, paced=True) as (server, _):
            await milliseconds_to_reply(server, "/numbers 1 2 3")
            world, watcher = server.world, Watcher(server)
            due = (time.time() + _SECONDS_TO_SET_UP) // 60 * 60
            groups = [world.add_group("Club") for _ in range(GROUPS)]
            for group in groups:
                world.chat(group).admins.add(admin := world.add_user("Admin"))
                Person(world, admin, group).say(
                    f"/settings daily {datetime.fromtimestamp(due, UTC):%H:%M}"
                )
                await watcher.arrivals(group).get()
            quiet = await race(server, watcher)
            await asyncio.sleep(due - time.time() - 10)
            busy = await race(server, watcher)
            for group in groups:
                await watcher.arrivals(group).get()
            print(f"All {GROUPS} posts had gone {time.time() - due:.0f} s after they were due.")
    print(f"From the bell to the result: {busy:.0f} ms meanwhile, and {quiet:.0f} ms before.")


if __name__ == "__main__":
    asyncio.run(main())
