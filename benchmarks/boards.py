"""How soon a touch board's move is stored, and what 200 players do to replies in the chat.

The peers are a bare SQLite commit on the same disk, and the same replies with nobody playing.
"""

import asyncio
import sqlite3
import time
from contextlib import closing
from random import Random
from statistics import median, quantiles

import aiohttp

from benchmarks.load.players import Board
from benchmarks.load.rig import Rig, rigged
from benchmarks.races import Watcher
from bot.playground.people import Person

PLAYERS, SECONDS = 200, 40
QUESTION = "/numbers 100 25 3 2 7 9 target {}"


class Player(Board):
    async def timed_move(self, rng: Random) -> float:
        began = time.perf_counter()
        await self.move(rng)
        return 1000 * (time.perf_counter() - began)

    async def play(self, rng: Random) -> list[float]:
        start, times = time.perf_counter() + rng.random(), []
        for second in range(SECONDS):
            await asyncio.sleep(start + second - time.perf_counter())
            times.append(await self.timed_move(rng))
        return times


async def replies(rig: Rig, watcher: Watcher, seconds: float) -> list[float]:
    user, times = rig.server.world.add_user("Asker"), list[float]()
    end = time.perf_counter() + seconds
    while (began := time.perf_counter()) < end:
        Person(rig.server.world, user, user).say(QUESTION.format(101 + len(times)))
        times.append(1000 * ((await watcher.arrivals(user).get())[0] - began))
        await asyncio.sleep(0.1)
    return times


def bare_commits(rig: Rig) -> list[float]:
    times = []
    with closing(sqlite3.connect(rig.file.with_name("peer.sqlite3"))) as database:
        database.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE t(x)"
        )
        for _ in range(200):
            began = time.perf_counter()
            with database:
                database.execute("INSERT INTO t VALUES (?)", ["x" * 2000])
            times.append(1000 * (time.perf_counter() - began))
    return times


async def main() -> None:
    async with (
        rigged(PUZZLEBOT_APP_URL="https://example.com") as rig,
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session,
    ):
        players, watcher = [Player(rig, session) for _ in range(PLAYERS)], Watcher(rig.server)
        rng = Random(1)
        for player in players:
            await player.sit_down()
        await rig.until_idle()
        rows = {"a bare SQLite commit": bare_commits(rig)}
        rows["a chat reply, with nobody playing"] = await replies(rig, watcher, SECONDS / 4)
        rows["a move, alone"] = [await players[n % 5].timed_move(rng) for n in range(200)]
        before, began = sum(rig.bot.process.cpu_times()[:2]), time.perf_counter()
        asking = asyncio.create_task(replies(rig, watcher, SECONDS))
        played = await asyncio.gather(*(player.play(rng) for player in players))
        moves, took = [one for times in played for one in times], time.perf_counter() - began
        rows[f"a move, among {PLAYERS} players"] = moves
        rows[f"a chat reply, among {PLAYERS} players"] = await asking
        spent = sum(rig.bot.process.cpu_times()[:2]) - before
        if any([await player.moves_lost() for player in players]):
            raise SystemExit("A move was lost.")
    print(f"{'ms':36}{'median':>8}{'99th':>8}{'count':>8}")
    for name, times in rows.items():
        slow = quantiles(times, n=100, method="inclusive")[-1]
        print(f"{name:36}{median(times):8.1f}{slow:8.1f}{len(times):8}")
    print(f"{len(moves) / took:.0f} moves a second.", end=" ")
    print(
        f"The front process spent {1000 * spent / len(moves):.1f} ms of CPU a move, chat included."
    )


if __name__ == "__main__":
    asyncio.run(main())
