"""One count, in pieces, over several workers."""

from itertools import product
from random import Random

import pytest

from bot.playground.files import Upload
from bot.runtime.clock import Clock
from bot.runtime.workers.pool import Pool
from tests.solvers.crossword import checker
from tests.support import hasty
from tests.support.stage import file_of, settings_for, text_of

GRID = "***/*#*/***"
WORDS = Random(2).sample(["".join(word) for word in product("ABCD", repeat=3)], 16)


@pytest.fixture
async def pool(kernels, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("PIECES_FOLDER", str(folder := tmp_path_factory.mktemp("pieces")))
    async with Pool(hasty.WORKLOAD, settings_for(WORKERS=2, SECONDS=120), Clock()) as pool:
        yield pool
    assert len(list(folder.iterdir())) > 1


async def test_a_spread_count_equals_brute_force(stage):
    red = stage.red
    await red.ask("/wordlist replace", upload=Upload("a.txt", "\n".join(WORDS).encode()))
    once, repeating = (len([*checker.brute_force(GRID, WORDS, rule)]) for rule in (False, True))
    assert 0 < once < repeating
    answer = await red.ask(f"/crossword ```{GRID}``` repeats, count")
    assert text_of(answer).startswith(f"Exactly {repeating} fills")
    download = await red.open(await red.ask(f"/crossword ```{GRID}```"), "Download")
    assert text_of(download).startswith(f"Exactly {once} fills")
    assert len(set(file_of(stage, download).strip().split(b"\n\n"))) == once
