"""The bot's memory, as PSS of all its processes: idle, and at its peak for each heavy feature.

It starts with no cache, unless PUZZLEBOT_CACHE_DIR names one. Other programs that have the same
libraries loaded take a share of their pages, so run it on a quiet machine.
"""

import asyncio
import os
import tempfile
from collections.abc import Awaitable
from contextlib import suppress
from random import Random
from string import ascii_lowercase

import psutil
from PIL import ImageOps

from benchmarks.bot import LONG, OURS, megabytes, started
from benchmarks.photos import scenes
from bot.playground.files import Upload
from bot.playground.people import Person
from bot.puzzles import PUZZLES

_SECONDS_BETWEEN_SAMPLES = 0.05
_SECONDS_TO_SETTLE = 17  # A worker that has grown is replaced after 15.

Request = tuple[str, Upload | None]


def heavy_requests() -> dict[str, list[Request]]:
    rng, make = Random(1), scenes()
    screen = make.screenshot(
        make.position(rng), rng, next(iter(make.THEMES.values())), make.FONTS[0]
    )
    photo = Upload("photo.jpg", make.saved(ImageOps.pad(screen, (3024, 4032)), "JPEG"))
    words = ("".join(rng.choices(ascii_lowercase, k=rng.randint(3, 15))) for _ in range(1_000_000))
    listed = Upload("words.txt", "".join(f"{word};50\n" for word in words).encode())
    return {
        "a 12-megapixel photo": [("", photo)],
        "a 15×15 fill": [("/crossword american 15", None)],
        "a 4×4 slide": [("/slide 13 14 15 7 / 11 12 9 5 / 6 0 2 1 / 4 8 10 3", None)],
        "ten tiles": [(LONG, None)],
        "a million words": [("/wordlist", listed), ("/crossword ...../.#.#./.....", None)],
    }


async def ask(person: Person, requests: list[Request]) -> str:
    for text, upload in requests:
        asked = person.say(text, upload=upload)["message_id"]

        def answer(asked: int = asked) -> str:
            last = person.chat.messages[max(person.chat.messages)]
            words = last.get("text") or last.get("caption", "")
            return "" if last["message_id"] == asked or words.startswith("Searching") else words

        await asyncio.wait_for(person.world.until(lambda: bool(answer())), 900)
    return answer().partition("\n")[0]


async def until_idle(pid: int) -> None:
    def spent() -> float:
        family = psutil.Process(pid).children(recursive=True)
        return sum(sum(one.cpu_times()[:2]) for one in family)

    while True:
        with suppress(psutil.Error):
            before = spent()
            await asyncio.sleep(2)
            if spent() == before:
                return


async def peak_of(pid: int, work: Awaitable[str | None]) -> str:
    doing, most = asyncio.ensure_future(work), 0.0
    while not (await asyncio.wait([doing], timeout=_SECONDS_BETWEEN_SAMPLES))[0]:
        with suppress(psutil.Error):
            most = max(most, megabytes(pid))
    return f"{max(most, megabytes(pid)):4.0f} MB  {(doing.result() or '')[:60]}"


async def measure(cache: str) -> None:
    heavy = heavy_requests()
    chiefs = (puzzle.commands[0] for puzzle in PUZZLES.values())
    ordinary: list[Request] = [(f"/{one.name} {one.examples[0].text}", None) for one in chiefs]
    async with started(OURS, cache) as (server, pid):
        user = server.world.add_user("Asker")
        person = Person(server.world, user, user)

        async def start() -> None:
            await ask(person, ordinary)
            await until_idle(pid)

        print(f"{'starting':30}{await peak_of(pid, start())}")
        print(f"{'idle, after one of each kind':30}{megabytes(pid):4.0f} MB", flush=True)
        for name, requests in heavy.items():
            print(f"{name:30}{await peak_of(pid, ask(person, requests))}", flush=True)
        await asyncio.sleep(_SECONDS_TO_SETTLE)
        print(f"{'idle again':30}{megabytes(pid):4.0f} MB")


if __name__ == "__main__":
    os.environ.setdefault("PUZZLEBOT_WORKERS", "2")
    with tempfile.TemporaryDirectory() as empty:
        asyncio.run(measure(os.environ.get("PUZZLEBOT_CACHE_DIR") or empty))
