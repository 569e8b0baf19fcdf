"""CPU time to read and solve each published variant, and to make and hint our own."""

import argparse
import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from typing import TypeVar

from benchmarks.peers.inputs import DATA
from solvers import sudoku
from solvers.sudoku import variants

_Result = TypeVar("_Result")


def _timed(times: list[float], work: Callable[[], _Result]) -> _Result:
    start = time.process_time()
    result = work()
    times.append(time.process_time() - start)
    return result


def _report(title: str, times: list[float]) -> None:
    print(f"{title}: median {median(times) * 1000:.0f} ms, slowest {max(times) * 1000:.0f} ms")


def _solutions(text: str) -> list[str]:
    return list(map(str, sudoku.solve(sudoku.parse(text)).solutions))


def _published(name: str) -> None:
    path, times = DATA / "sudoku" / "variants" / name, list[float]()
    for line in path.read_text().splitlines() if path.exists() else ():
        text, solution, *_ = line.split("\t")
        if _timed(times, partial(_solutions, text)) != [solution]:
            raise SystemExit(f"Wrong answer to {text}")
    if times:
        _report(f"{name}, {len(times)} puzzles", times)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.variants", description=__doc__)
    parser.add_argument("--count", type=int, default=50, help="of each kind and level")
    count = parser.parse_args().count
    variants.prepare()
    _published("puzzles.tsv")
    _published("other_rules.tsv")
    for kind in variants.KINDS:
        hinting = list[float]()
        for level in sudoku.LEVELS:
            making = list[float]()
            for seed in range(count):
                puzzle = _timed(making, partial(variants.generate, kind, level, Random(seed)))
                _timed(hinting, partial(sudoku.next_steps, puzzle))
            _report(f"Making {kind}, {level}", making)
        _report(f"The first hint, {kind}", hinting)


if __name__ == "__main__":
    main()
