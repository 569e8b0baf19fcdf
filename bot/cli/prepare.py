"""`puzzlebot prepare`: fill the cache now, so that no asker waits for it."""

import tempfile
import time
from argparse import Namespace

from bot.puzzles import PUZZLES
from solvers.cache import cache_dir


def main(arguments: Namespace) -> int:
    folder = cache_dir()
    folder.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=folder).close()  # The solvers would quietly make do without it.
    for name, kind in PUZZLES.items():
        print(f"{name}: ", end="", flush=True)
        started = time.monotonic()
        kind.prepare()
        kind.build_tables(arguments.large)
        print(f"ready in {time.monotonic() - started:.1f} s", flush=True)
    print(f"The cache is in {folder}")
    return 0
