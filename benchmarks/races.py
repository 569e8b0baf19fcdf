"""200 groups race at once. How long after its bell does each get its result, and is it right?

The peer is the bare bot's time to answer 200 chats that all speak at the same moment.
"""

import asyncio
import re
import tempfile
import time
from statistics import median, quantiles

from benchmarks.bot import OURS, PEER, milliseconds_to_reply, prepare, started
from bot.playground import Playground
from bot.playground.people import Person
from bot.playground.refusal import Json

GROUPS = 200
SECONDS = 20


class Watcher:
    """Notes when each chat's messages arrive, without waking 200 tasks for every one."""

    def __init__(self, server: Playground) -> None:
        self._arrivals: dict[int, asyncio.Queue[tuple[float, Json]]] = {}
        call = server.api.call

        async def noting(method: str, given: Json) -> object:
            result = await call(method, given)
            if method in ("sendMessage", "sendPhoto"):
                self.arrivals(result["chat"]["id"]).put_nowait((time.perf_counter(), result))
            return result

        vars(server.api)["call"] = noting

    def arrivals(self, chat: int) -> asyncio.Queue[tuple[float, Json]]:
        return self._arrivals.setdefault(chat, asyncio.Queue())


async def race(server: Playground, watcher: Watcher) -> float:
    """Milliseconds from the bell to the result. Each player offers a tile; the highest leads."""
    group = server.world.add_group("Racers")
    players = [Person(server.world, server.world.add_user(name), group) for name in "ABC"]
    players[0].say(f"/race {SECONDS}s")
    opened, round_ = await watcher.arrivals(group).get()
    tiles = [int(tile) for tile in re.findall(r"Tiles: (.*)", round_["caption"])[0].split()[:3]]
    for player, tile in zip(players, tiles, strict=True):
        player.say(str(tile), round_["message_id"])
    await watcher.arrivals(group).get()  # The warning.
    settled, result = await watcher.arrivals(group).get()
    ranked = sorted(zip("ABC", map(str, tiles), strict=True), key=lambda offer: -int(offer[1]))
    if re.findall(r"(?m)^([ABC]): (\d+)", result["text"]) != ranked:
        raise SystemExit(f"A wrong result for {tiles}: {result['text']}")
    return 1000 * (settled - opened - SECONDS)


async def main() -> None:
    with tempfile.TemporaryDirectory() as cache:
        await prepare(cache)
        async with started(OURS, cache) as (server, _):
            await milliseconds_to_reply(server, "/letters gyhdnoeur")
            await milliseconds_to_reply(server, "/numbers 1 2 3")
            watcher = Watcher(server)
            ours = await asyncio.gather(*(race(server, watcher) for _ in range(GROUPS)))
        async with started(PEER, cache) as (server, _):
            await milliseconds_to_reply(server, "hello")
            peer = await asyncio.gather(
                *(milliseconds_to_reply(server, "hi") for _ in range(GROUPS))
            )
    print(f"All {GROUPS} results were right.\n{'':24}{'puzzlebot':>10}{'bare bot':>10}{'ratio':>8}")
    summaries = {"median (ms)": (median(ours), median(peer))}
    summaries["99th percentile (ms)"] = quantiles(ours, n=100)[-1], quantiles(peer, n=100)[-1]
    for name, (mine, bare) in summaries.items():
        print(f"{name:24}{mine:10.0f}{bare:10.0f}{mine / bare:8.1f}")


if __name__ == "__main__":
    asyncio.run(main())
