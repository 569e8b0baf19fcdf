"""People who play alone beside the crowd: at the daily in a chat, and on touch boards."""

import asyncio
import re
from collections import Counter, deque
from contextlib import suppress
from itertools import count
from random import Random
from typing import Any

import aiohttp

from benchmarks.load.rig import Rig
from bot.playground.people import Person
from bot.playground.world import World
from solvers import numbers

_BOARDS = 50
_SECONDS_BETWEEN_TRIES = 0.5


class DailyPlayers:
    """Each is new, asks for the numbers daily, and gives a right answer."""

    def __init__(self, world: World, counts: Counter[str]) -> None:
        self._world, self._counts = world, counts
        self.chats: set[int] = set()
        self.asking: dict[int, Person] = {}
        self.answering: set[int] = set()

    def ask(self) -> None:
        user = self._world.add_user("Regular")
        self.chats.add(user)
        self.asking[user] = Person(self._world, user, user)
        self.asking[user].say("/daily numbers")

    def hear(self, chat: int, text: str) -> None:
        dealt = re.search(r"Tiles: (.*)\nTarget: (\d+)", text)
        if "Streak" in text and chat in self.answering:
            self.answering.remove(chat)
            self._counts["dailies"] += 1
        elif dealt and (person := self.asking.pop(chat, None)):
            self.answering.add(chat)
            self._counts["updates"] += 1
            person.say(numbers.solve(numbers.parse(f"{dealt[1]} target {dealt[2]}")).expression)
        elif text.startswith("Sorry"):
            self.asking.pop(chat, None)
            self.answering.discard(chat)
            self._counts["dailies refused"] += 1


class Board:
    """As the page does, it sends a move again, under the same id, until it is answered."""

    def __init__(self, rig: Rig, session: aiohttp.ClientSession) -> None:
        user = rig.server.world.add_user("Toucher")
        init_data = Person(rig.server.world, user, user).init_data(rig.server.token)
        self._headers = {"Authorization": f"tma {init_data}"}
        self._url, self._session, self._ids = f"{rig.url}/app/api/games", session, count()
        self._entered: dict[int, str] = {}

    async def sit_down(self) -> None:
        self._url += "/" + (await self._call(game="sudoku", level="easy"))["id"]
        view = await self._call()
        while "puzzle" not in view:
            view = await self._call(f"?after={view['version']}")
        self._free = [cell for cell, given in enumerate(view["puzzle"]) if given == "."][1:]

    async def move(self, rng: Random) -> None:
        cell, digit = rng.choice(self._free), str(rng.randint(1, 9))
        await self._call("/moves", move=f"r{cell // 9 + 1}c{cell % 9 + 1} {digit}")
        self._entered[cell] = digit

    async def moves_lost(self) -> int:
        entries = (await self._call())["entries"]
        return sum(entries[cell] != digit for cell, digit in self._entered.items())

    async def _call(self, path: str = "", **body: str) -> Any:
        sent = {"id": str(next(self._ids)), **body} if body else None
        method, url = "POST" if body else "GET", self._url + path
        while True:
            with suppress(aiohttp.ClientConnectionError):
                async with self._session.request(
                    method, url, json=sent, headers=self._headers
                ) as reply:
                    if reply.status < 500:
                        reply.raise_for_status()
                        return await reply.json()
            await asyncio.sleep(_SECONDS_BETWEEN_TRIES)


class Boards:
    def __init__(self, rig: Rig, session: aiohttp.ClientSession, counts: Counter[str]) -> None:
        self._all = [Board(rig, session) for _ in range(_BOARDS)]
        self._idle, self._counts, self._rng = deque(self._all), counts, Random(1)
        self._moving: set[asyncio.Task[None]] = set()

    async def sit_down(self) -> None:
        for board in self._all:
            await board.sit_down()

    def move(self) -> None:
        if self._idle:
            self._moving.add(asyncio.create_task(self._move(self._idle.popleft())))

    async def moves_lost(self) -> int:
        await asyncio.gather(*self._moving)
        return sum([await board.moves_lost() for board in self._all])

    async def _move(self, board: Board) -> None:
        await board.move(self._rng)
        self._counts["board moves"] += 1
        self._idle.append(board)
