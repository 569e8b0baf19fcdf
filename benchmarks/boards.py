"""How soon a touch board's move is stored, and what 200 players do to replies in the chat.

The peers are a bare SQLite commit on the same disk, and the same replies with nobody playing.
"""

import asyncio
import sqlite3
import time
from contextlib import closing
from itertools import count
from random import Random
from statistics import median, quantiles
from typing import Any

import aiohttp

from benchmarks.load.rig import Rig, rigged
from benchmarks.races import Watcher
from bot.playground.people import Person

PLAYERS, SECONDS = 200, 40
QUESTION = "/numbers 100 25 3 2 7 9 target {}"


class Player:
    def __init__(self, rig: Rig, session: aiohttp.ClientSession, seed: int) -> None:
        user = rig.server.world.add_user(f"Player {seed}")
        init_data = Person(rig.server.world, user, user).init_data(rig.server.token)
        self._headers = {"Authorization": f"tma {init_data}"}
        self._url, self._session = f"{rig.url}/app/api/games", session
        self._random, self._ids = Random(seed), map(str, count())

    async def _call(self, path: str = "", **body: str) -> Any:
        sent = {"id": next(self._ids), **body} if body else None
        method, url = "POST" if body else "GET", self._url + path
        async with self._session.request(method, url, json=sent, headers=self._headers) as reply:
            reply.raise_for_status()
            return await reply.json()

    async def sit_down(self) -> None:
        self._url += "/" + (await self._call(game="sudoku", level="easy"))["id"]
        view = await self._call()
        while "puzzle" not in view:
            view = await self._call(f"?after={view['version']}")
        self._free = [cell for cell, given in enumerate(view["puzzle"]) if given == "."][1:]

    async def move(self) -> float:
        cell, digit = self._random.choice(self._free), self._random.randint(1, 9)
        began = time.perf_counter()
        view = await self._call("/moves", move=f"r{cell // 9 + 1}c{cell % 9 + 1} {digit}")
        if view["entries"][cell] != str(digit):
            raise SystemExit("A move was lost.")
        return 1000 * (time.perf_counter() - began)

    async def play(self) -> list[float]:
        start, times = time.perf_counter() + self._random.random(), []
        for second in range(SECONDS):
            await asyncio.sleep(start + second - time.perf_counter())
            times.append(await self.move())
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
        players, watcher = [Player(rig, session, n) for n in range(PLAYERS)], Watcher(rig.server)
        for player in players:
            await player.sit_down()
        await rig.until_idle()
        rows = {"a bare SQLite commit": bare_commits(rig)}
        rows["a chat reply, with nobody playing"] = await replies(rig, watcher, SECONDS / 4)
        rows["a move, alone"] = [await players[n % 5].move() for n in range(200)]
        before, began = sum(rig.bot.process.cpu_times()[:2]), time.perf_counter()
        asking = asyncio.create_task(replies(rig, watcher, SECONDS))
        played = await asyncio.gather(*(player.play() for player in players))
        moves, took = [one for times in played for one in times], time.perf_counter() - began
        rows[f"a move, among {PLAYERS} players"] = moves
        rows[f"a chat reply, among {PLAYERS} players"] = await asking
        spent = sum(rig.bot.process.cpu_times()[:2]) - before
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
