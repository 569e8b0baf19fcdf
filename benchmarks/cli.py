"""`puzzlebot solve` with a warm cache: one puzzle by the clock, and `--lines` in CPU time.

One puzzle is set beside Python importing Numba and doing nothing else. A batch is set beside the
library solving the same puzzles, with no reading or printing.
"""

import json
import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.peers.inputs import DATA, Inputs, dealt
from benchmarks.stopwatch import timed
from bot.puzzles import PUZZLES
from solvers import numbers, sudoku

RUNS = 9
_PUZZLEBOT = "-m", "bot"


def seconds_to_run(arguments: Sequence[str], text: str = "") -> tuple[float, str]:
    command, buffered = [sys.executable, *arguments], os.environ | {"PYTHONUNBUFFERED": ""}
    began = time.perf_counter()
    printed = subprocess.check_output(command, input=text, text=True, env=buffered)
    return time.perf_counter() - began, printed


def seconds_to_solve(kind: str, lines: Sequence[str], *options: str) -> float:
    command = [*_PUZZLEBOT, "solve", kind, "--json", *options]
    seconds, printed = seconds_to_run(command, "\n".join(lines))
    if sum("puzzle" in json.loads(line) for line in printed.splitlines()) != len(lines):
        raise SystemExit(f"Not every {kind} puzzle was answered.")
    return seconds


def one_at_a_time() -> None:
    print(f"{'One puzzle':24}{'median':>9}{'slowest':>9}{'Numba':>9}{'ratio':>7}")
    for kind, puzzle_kind in PUZZLES.items():
        puzzles = [
            str(puzzle_kind.command_line.generate(None, Random(seed))) for seed in range(RUNS)
        ]
        ours, bare = [], []
        for puzzle in puzzles:
            ours.append(seconds_to_solve(kind, [puzzle]))
            bare.append(seconds_to_run(["-c", "import numba"])[0])
        figures = "".join(f"{one:7.2f} s" for one in (median(ours), max(ours), median(bare)))
        print(f"  {kind:22}{figures}{median(ours) / median(bare):7.1f}")


def in_a_batch(kind: str, lines: Sequence[str], library: Callable[[], object]) -> None:
    """With start-up spread over all the lines, and then less the time of a run on one line."""
    runs = [
        (_cpu_to_solve(kind, lines), _cpu_to_solve(kind, lines[:1]), timed(library)[1])
        for _ in range(3)
    ]
    ours, start, bare = map(median, zip(*runs, strict=True))
    figures = "".join(f"{1e6 * seconds / len(lines):6.0f} µs" for seconds in (ours, bare))
    ratios = f"{ours / bare:7.2f}{(ours - start) / bare:15.2f}"
    print(f"  {f'{len(lines):,} {kind}':22}{figures}{ratios}")


def _cpu_to_solve(kind: str, lines: Sequence[str]) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    seconds_to_solve(kind, lines, "--lines")
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def sudokus(grids: Sequence[str]) -> None:
    in_a_batch("sudoku", grids, lambda: list(sudoku.solve_many(grids)))


def main() -> None:
    seconds_to_run([*_PUZZLEBOT, "prepare"])
    one_at_a_time()
    print(f"\n{'--lines, each':24}{'command':>9}{'library':>9}{'ratio':>7}{'less start-up':>15}")
    numbers.prepare()
    sudoku.prepare()
    deals = dealt(2000) * 10
    puzzles = list(map(numbers.parse, deals))
    in_a_batch("numbers", deals, lambda: list(map(numbers.solve, puzzles)))
    for copies in 10, 100:
        sudokus(Inputs(DATA, Path()).sudokus("hardest") * copies)


if __name__ == "__main__":
    main()
