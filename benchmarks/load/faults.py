"""Things that go wrong, each for a moment, and then are put right as an operator's tools would."""

import asyncio
import resource
from collections import Counter, deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from random import Random

import psutil

from benchmarks.load.rig import Rig
from bot.playground.refusal import Json, RefusedError

_SECONDS_A_FAULT, _SECONDS_BETWEEN = 1, 2
_SECONDS_PAST_THE_BOTS_PATIENCE = 26


class Saboteur:
    def __init__(self, rig: Rig, seed: int = 1) -> None:
        self._rig, self._rng = rig, Random(seed)
        self._refusal: RefusedError | None = None
        self._hangs = 0
        self._seen: deque[Json] = deque(maxlen=10_000)
        self._held: list[Json] | None = None
        self._repeats: list[Json] = []
        self._shuffled: set[int] = set()
        self._call, vars(rig.server.api)["call"] = rig.server.api.call, self._faulty_call
        self._notify, vars(rig.server.world)["notify"] = rig.server.world.notify, self._noting
        self.done: Counter[str] = Counter()

    async def strike(self, times: int) -> None:
        """Every kind comes up about equally often, in random order."""
        faults: list[Callable[[], Awaitable[None]]] = [
            *(self.kill_the_bot, self.kill_a_worker, self.refuse_with_429, self.refuse_with_502),
            *(self.time_out, self.repeat_updates, self.shuffle_updates),
        ]
        large = [self.restart_the_database, self.restart_the_broker, self.kill_the_remote_worker]
        faults += large if self._rig.postgres else [self.fill_the_disk]
        for fault in self._rng.sample((faults * times)[:times], times):
            await asyncio.sleep(self._rng.uniform(0, 2 * _SECONDS_BETWEEN))
            await fault()
            self.done[fault.__name__.replace("_", " ")] += 1

    async def kill_the_bot(self) -> None:
        await self._rig.bot.stop(kill=True)
        await self._rig.bot.start()
        await self._rig.until_healthy()

    async def kill_a_worker(self) -> None:
        with suppress(psutil.Error, IndexError):
            self._rng.choice(self._rig.bot.workers()).kill()

    async def kill_the_remote_worker(self) -> None:
        await self._rig.remote.stop(kill=True)
        await self._rig.remote.start()

    async def restart_the_database(self) -> None:
        await asyncio.to_thread(self._rig.postgres.stop)
        await asyncio.to_thread(self._rig.postgres.start)

    async def restart_the_broker(self) -> None:
        await self._rig.broker.stop()
        await self._rig.broker.start()

    async def fill_the_disk(self) -> None:
        """With a file size limit of nothing, every write of the bot's fails."""
        process = self._rig.bot.process
        before = process.rlimit(resource.RLIMIT_FSIZE)
        process.rlimit(resource.RLIMIT_FSIZE, (0, before[1]))
        await asyncio.sleep(_SECONDS_A_FAULT)
        process.rlimit(resource.RLIMIT_FSIZE, before)

    async def refuse_with_429(self) -> None:
        await self._refuse(RefusedError("retry after 1", 429, retry_after=1))

    async def refuse_with_502(self) -> None:
        await self._refuse(RefusedError("", 502))

    async def time_out(self) -> None:
        self._hangs = 5

    async def repeat_updates(self) -> None:
        waiting = {update["update_id"] for update in self._rig.server.world.updates}
        taken = [update for update in self._seen if update["update_id"] not in waiting][-200:]
        repeats = self._rng.sample(taken, min(30, len(taken)))
        if self._rig.server.api.poster.url:
            self._release(repeats)
        else:  # A poll's offset would hide them, so they are slipped into its answer.
            self._repeats = repeats

    async def shuffle_updates(self) -> None:
        """Updates are held back for a moment, and then come in any order."""
        self._held = held = list[Json]()
        await asyncio.sleep(_SECONDS_A_FAULT / 2)
        self._held, self._shuffled = None, {update["update_id"] for update in held}
        is_polled = not self._rig.server.api.poster.url
        self._release(held if is_polled else self._rng.sample(held, len(held)))

    def _release(self, updates: list[Json]) -> None:
        self._rig.server.world.updates += updates
        self._rig.server.world.changed()

    async def _refuse(self, refusal: RefusedError) -> None:
        self._refusal = refusal
        await asyncio.sleep(_SECONDS_A_FAULT)
        self._refusal = None

    async def _faulty_call(self, method: str, given: Json) -> object:
        if self._refusal and method != "getMe":
            raise self._refusal
        if self._hangs and method.startswith("send"):
            self._hangs -= 1
            await asyncio.sleep(_SECONDS_PAST_THE_BOTS_PATIENCE)
            raise RefusedError("", 504)
        if method == "getUpdates":  # An offset confirms all ids below it, so they must be in order.
            self._rig.server.world.updates.sort(key=lambda update: update["update_id"])
        result = await self._call(method, given)
        if method == "getUpdates" and result:
            if not self._shuffled.isdisjoint(update["update_id"] for update in result):
                result = self._rng.sample(result, len(result))
            result, self._repeats = self._repeats + result, []
        return result

    def _noting(self, kind: str, content: Json) -> None:
        self._notify(kind, content)
        updates = self._rig.server.world.updates
        self._seen.append(updates[-1])
        if self._held is not None:
            self._held.append(updates.pop())
