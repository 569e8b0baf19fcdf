"""`python -m benchmarks.load [RUN ...]`. It exits with 1 if anything is lost or counted twice."""

import asyncio
import sqlite3
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from datetime import UTC, datetime
from random import Random
from statistics import median, quantiles

from benchmarks.load.crowd import Crowd, Ledger, crowded
from benchmarks.load.faults import Saboteur
from benchmarks.load.rig import Rig, rigged
from bot.core.preferences import periods_of
from bot.playground.people import Person

RATE = 100

_UNFINISHED = "SELECT count(*) FROM states WHERE kind NOT IN ('solo', 'daily')"
_DAILIES = "SELECT count(*) FROM results WHERE mode = 'daily'"
_ADD_A_WIN = """
    INSERT INTO results
        (chat, user, day, game, mode, league, milliseconds, points, moves, won, helped)
    VALUES (?, ?, ?, 'numbers', 'round', '', 9000, 10, 0, 1, 0)
"""
_ADD_UP = """
    REPLACE INTO totals (chat, period, user, game, points, wins, rounds)
    SELECT chat, ?, user, game, sum(points), sum(won), count(*)
    FROM results GROUP BY chat, user, game
"""


def for_seconds(seconds: float) -> Callable[[], bool]:
    end = time.perf_counter() + seconds
    return lambda: time.perf_counter() > end


def times(ledger: Ledger) -> str:
    took = ledger.milliseconds
    return f"median {median(took):.0f} ms, 99th percentile {quantiles(took, n=100)[-1]:.0f} ms"


async def audit(rig: Rig, crowd: Crowd) -> None:
    await crowd.settle(120)
    await asyncio.sleep(2)
    counts, all_time = crowd.ledger.counts, "FROM totals WHERE period = 'all'"
    errors = {
        "requests lost": crowd.unanswered,
        "rounds left open": crowd.rounds_open + rig.number(_UNFINISHED),
        "board moves lost": await crowd.boards.moves_lost(),
        "dailies miscounted": rig.number(_DAILIES) - counts["dailies"],
        "answers lost": counts.pop("answers lost", 0),
        "wrong winners": counts.pop("wrong winners", 0),
        "answers miscounted": rig.number(f"SELECT sum(rounds) {all_time}") - counts["answers"],
        "wins miscounted": rig.number(f"SELECT sum(wins) {all_time}") - counts["wins"],
        "points miscounted": rig.number(f"SELECT sum(points) {all_time}") - counts["points"],
    }
    for figures in (counts, errors):
        print("  " + ", ".join(f"{name} {count:,}" for name, count in figures.items()), flush=True)
    if any(errors.values()):
        raise SystemExit(f"The last messages where something is owed: {crowd.loose_ends()}")


async def steady() -> None:
    async with crowded() as (rig, crowd):
        seconds, before = 90, rig.cpu_seconds()
        await crowd.run(RATE, for_seconds(seconds))
        cores = (rig.cpu_seconds() - before) / seconds
        print(f"  {RATE} updates a second, on {cores:.2f} cores: {times(crowd.ledger)}")
        await audit(rig, crowd)


async def saturation() -> None:
    """The rig shares the machine, so it also gives the CPU time that each side takes."""

    def spent() -> tuple[float, float, float]:
        front = sum(rig.bot.process.cpu_times()[:2])
        return front, rig.cpu_seconds() - front, time.process_time()

    async with crowded() as (rig, crowd):
        counts = crowd.ledger.counts
        for rate in (100, 200, 250, *[300] * 6, 350):
            crowd.ledger.milliseconds.clear()
            before, first = spent(), counts["updates"]
            await crowd.run(rate, for_seconds(15))
            front, workers, ours = (
                1000 * (now - then) / (counts["updates"] - first)
                for then, now in zip(before, spent(), strict=True)
            )
            print(
                f"  {rate} a second: {times(crowd.ledger)}; {crowd.unanswered} requests waiting, "
                f"{counts['refused']} refused; {sum(rig.bot.megabytes()):.0f} MB; CPU an update: "
                f"front {front:.2f} ms, workers {workers:.2f}, rig {ours:.2f}",
                flush=True,
            )
        await audit(rig, crowd)


async def memory() -> None:
    async with crowded() as (rig, crowd):
        for goal in range(10_000, 100_001, 10_000):
            await crowd.run(RATE, lambda: crowd.ledger.counts["updates"] >= goal)  # noqa: B023
            front, workers = rig.bot.megabytes()
            print(f"  {goal:,} updates: front {front:.0f} MB, workers {workers:.0f} MB", flush=True)
        await audit(rig, crowd)


async def milliseconds_for(person: Person, text: str, awaited: str) -> float:
    began, asked = time.perf_counter(), person.say(text)["message_id"]

    def answered() -> bool:
        reply = person.chat.messages.get(asked + 1, {})
        return awaited in (reply.get("text") or reply.get("caption", ""))

    await asyncio.wait_for(person.world.until(answered), 180)
    return 1000 * (time.perf_counter() - began)


async def top() -> None:
    """Each round has one of 50 players in one of 1,000 groups, a tenth of them in ours."""
    async with rigged() as rig:
        world, rng, today = rig.server.world, Random(1), datetime.now(UTC).date()
        group = world.add_group("Players")
        person = Person(world, world.add_user("Asker"), group)
        for more, total in ((1000, 1000), (999_000, 1_000_000)):
            chats = (
                group if rng.random() < 0.1 else -rng.randrange(2000, 3000) for _ in range(more)
            )
            rows = [(chat, rng.randrange(50), str(today)) for chat in chats]
            with closing(sqlite3.connect(rig.file, timeout=60)) as database, database:
                database.executemany(_ADD_A_WIN, rows)
                database.execute(
                    "REPLACE INTO players SELECT DISTINCT user, 'P' || user FROM results"
                )
                for period in periods_of(today).values():
                    database.execute(_ADD_UP, [period])
            took = [await milliseconds_for(person, "/top", "15. P") for _ in range(200)]
            print(f"  {total:,} rounds: median {median(took):.1f} ms")


async def faults(*, large: bool = False) -> None:
    async with crowded(large=large) as (rig, crowd):
        saboteur = Saboteur(rig)
        striking = asyncio.create_task(saboteur.strike(50))
        await crowd.run(RATE, striking.done)
        await striking
        print("  " + ", ".join(f"{name} {count}" for name, count in saboteur.done.items()))
        await audit(rig, crowd)


async def count() -> None:
    """The fills of an open 5×5 square, from common words."""
    took = []
    for workers in ("1", "2"):
        async with rigged(PUZZLEBOT_WORKERS=workers, PUZZLEBOT_SECONDS="600") as rig:
            user = rig.server.world.add_user("Setter")
            person = Person(rig.server.world, user, user)
            text = f"/crossword {'/'.join(['.....'] * 5)} min 50, count"
            took.append(await milliseconds_for(person, text, "Exactly") / 1000)
    print(f"  {took[0]:.1f} s on one worker, {took[1]:.1f} s on two: {took[0] / took[1]:.2f}×")


RUNS: dict[str, Callable[[], Awaitable[None]]] = {
    **{run.__name__: run for run in (steady, saturation, memory, top, count)},
    "faults": faults,
    "faults-large": lambda: faults(large=True),
}


async def main(names: list[str]) -> None:
    if not RUNS.keys() >= set(names):
        raise SystemExit(f"The runs are: {', '.join(RUNS)}")
    for name in names or RUNS:
        print(name, flush=True)
        await RUNS[name]()


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
