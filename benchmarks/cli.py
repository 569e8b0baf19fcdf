"""`puzzlebot solve` with a warm cache, by the clock: one puzzle, and a batch through `--lines`.

One puzzle is set beside Python importing Numba and doing nothing else. A batch is set beside the
library solving the same puzzles, with no reading or printing.
"""

import json
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import median
from types import ModuleType

from benchmarks.peers.inputs import DATA, Inputs, dealt
from benchmarks.stopwatch import timed
from bot.puzzles import PUZZLES
from solvers import numbers, sudoku

RUNS = 9
_PUZZLEBOT = "-m", "bot"


def seconds_to_run(arguments: Sequence[str], text: str = "") -> tuple[float, str]:
    began = time.perf_counter()
    printed = subprocess.check_output([sys.executable, *arguments], input=text, text=True)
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


def in_a_batch(kind: str, library: ModuleType, lines: Sequence[str]) -> None:
    """Start-up is included, and spread over all the lines."""
    puzzles = list(map(library.parse, lines))
    ours = median(seconds_to_solve(kind, lines, "--lines") for _ in range(3))
    _, bare = timed(lambda: list(map(library.solve, puzzles)))
    figures = "".join(f"{1e6 * seconds / len(lines):6.0f} µs" for seconds in (ours, bare))
    print(f"  {f'{len(lines):,} {kind}':22}{figures}{ours / bare:7.1f}")


def main() -> None:
    seconds_to_run([*_PUZZLEBOT, "prepare"])
    one_at_a_time()
    print(f"\n{'--lines, each':24}{'command':>9}{'library':>9}{'ratio':>7}")
    numbers.prepare()
    sudoku.prepare()
    in_a_batch("numbers", numbers, dealt(2000) * 10)
    in_a_batch("sudoku", sudoku, Inputs(DATA, Path()).sudokus("hardest") * 10)


if __name__ == "__main__":
    main()
