"""Many small pieces of work in one turn. A commit waits for the disk, and they can share one."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from bot.runtime.engine import Engine
from bot.runtime.turn import Turn

_Result = TypeVar("_Result")
_MOST_AT_ONCE = 8  # Every other turn waits for a whole batch.


class _Waiting(NamedTuple):
    work: Callable[[Turn], Awaitable[Any]]
    done: asyncio.Future[tuple[Any, int]]


class Batches:
    """They queue for the store as one, so however many wait, the chat keeps its share of turns."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._waiting: deque[_Waiting] = deque()
        self._is_running = False

    async def run(self, work: Callable[[Turn], Awaitable[_Result]]) -> tuple[_Result, int]:
        """With the games' version as its turn began. A caller that leaves cuts into no turn."""
        self._waiting.append(waiting := _Waiting(work, asyncio.Future()))
        if not self._is_running:
            self._is_running = True
            self._engine.tasks.spawn(self._drain())
        return await waiting.done

    async def _drain(self) -> None:
        try:
            while count := min(len(self._waiting), _MOST_AT_ONCE):
                await self._commit([self._waiting.popleft() for _ in range(count)])
        finally:
            self._is_running = False

    async def _commit(self, batch: Sequence[_Waiting]) -> None:
        async def work(turn: Turn) -> list[tuple[Any, int]]:
            return [(await one.work(turn), turn.games.version) for one in batch]

        try:
            results = await self._engine.run(work)
        except Exception as error:
            for one in batch:  # One that fails must not take the others with it.
                if len(batch) > 1:
                    await self._commit([one])
                elif not one.done.done():
                    one.done.set_exception(error)
        else:
            for one, result in zip(batch, results, strict=True):
                if not one.done.done():
                    one.done.set_result(result)
