"""Sliding puzzles: building the tables, proving small boards and shortening large ones.

Korf's boards and an 80-move board are read from `--data` if it is there, and else generated.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from random import Random
from statistics import mean
from unittest import mock

from benchmarks.stopwatch import timed
from solvers import Budget, sliding
from solvers.sliding import Board, Solution

_checker = import_module("tests.solvers.sliding.checker")
_shuffled = import_module("tests.solvers.sliding.boards").shuffled

_COLD_START = """
import resource, time, psutil
from solvers import sliding
for name, tables in ("kernels", False), ("tables", True):
    began = time.process_time()
    sliding.prepare(tables=tables)
    peak, now = resource.getrusage(0).ru_maxrss >> 10, psutil.Process().memory_info().rss >> 20
    print(f"  {name}: {time.process_time() - began:.2f} s, peak {peak} MiB, then {now} MiB")
"""


def solved(boards: Sequence[Board], seconds: float | None = None) -> tuple[list[Solution], float]:
    budget = Budget(seconds) if seconds else None
    solutions, spent = timed(lambda: [sliding.solve(board, budget) for board in boards])
    if not all(_checker.leads_home(each.board, each.moves) for each in solutions):
        raise SystemExit("A solution does not lead to its goal.")
    return solutions, spent


def start_up() -> None:
    with tempfile.TemporaryDirectory() as cache:
        environment = os.environ | {"PUZZLEBOT_CACHE_DIR": cache}
        for start in ("First", "Second"):
            print(f"{start} start:", flush=True)
            subprocess.run([sys.executable, "-c", _COLD_START], env=environment, check=True)
        size = sum(file.stat().st_size for file in Path(cache).glob("sliding/*/tables"))
    print(f"Default tables: {size / 1e6:.1f} MB")


def eight_puzzles() -> None:
    fewest = _checker.breadth_first(Board.ordered(3, 3).goal, 3, 3)
    solutions, spent = solved([Board(3, 3, tiles) for tiles in fewest])
    agreed = sum(s.optimal and len(s.moves) == fewest[s.board.tiles] for s in solutions)
    longest = max(len(solution.moves) for solution in solutions)
    print(f"3×3: {agreed} of {len(fewest)} agree with breadth-first search, in {spent:.0f} s")
    print(f"  the longest takes {longest}")


def named_boards() -> None:
    for text in ("134802756", "134802765"):
        solution = sliding.solve(sliding.parse(text))
        print(f"{text}: {len(solution.moves) if solution.solvable else 'unsolvable'}")


def hundred_fifteens(data: Path) -> None:
    if not (file := data / "korf100.tsv").exists():
        random_boards(4, 4, 100)
        return
    rows = [line.split("\t") for line in file.read_text().splitlines()]
    solutions, spent = solved([sliding.parse(f"{tiles} blank first") for tiles, _ in rows])
    lengths = [len(solution.moves) for solution in solutions if solution.optimal]
    agreed = sum(length == int(row[1]) for length, row in zip(lengths, rows, strict=True))
    print(f"Korf's 100: {agreed} as published, {sum(lengths)} moves in all, in {spent:.2f} s")


def twenty_fours(data: Path, every: int) -> None:
    """Each gets 10 s of CPU time, so that a busy machine does as much as an idle one."""
    if not (file := data / "korf24.tsv").exists():
        return
    rows = [line.split("\t") for line in file.read_text().splitlines()[::every]]
    with mock.patch("time.monotonic", time.process_time):
        solutions, _ = solved([sliding.parse(f"{tiles} blank first") for tiles, _ in rows], 10)
    extra = [len(one.moves) - int(row[1]) for one, row in zip(solutions, rows, strict=True)]
    print(
        f"{len(rows)} of Korf and Felner's 5×5 boards in 10 s each: {extra.count(0)} in the fewest "
        f"moves, and {sum(extra) / sum(int(row[1]) for row in rows):.2%} more moves in all"
    )


def hardest_fifteen(data: Path) -> None:
    file = data / "eighty.txt"
    turned_round = " ".join(map(str, [0, *range(15, 0, -1)]))
    text = file.read_text().splitlines()[0] if file.exists() else turned_round
    (solution,), _ = solved([sliding.parse(text)], 5)
    label = "proven" if solution.optimal else f"at least {solution.lower_bound}"
    print(f"{text} in 5 s: {len(solution.moves)} moves, {label}")


def random_boards(rows: int, columns: int, count: int, seconds: float | None = None) -> None:
    rng, began = Random(1), time.monotonic()
    solutions, spent = solved([_shuffled(rng, rows, columns) for _ in range(count)], seconds)
    print(
        f"{count} random {rows}×{columns}: {mean(len(s.moves) for s in solutions):.1f} moves, "
        f"bound {mean(s.lower_bound for s in solutions):.1f}, "
        f"{sum(s.optimal for s in solutions)} proven, {spent / count:.3f} s each "
        f"({(time.monotonic() - began) / count:.3f} s by the clock)"
    )


def scrambling() -> None:
    def milliseconds(side: int, count: int = 50) -> float:
        rngs = map(Random, range(count))
        _, spent = timed(lambda: [sliding.generate("hard", rng, side, side) for rng in rngs])
        return 1000 * spent / count

    print("A hard scramble:", ", ".join(f"{n}×{n} {milliseconds(n):.0f} ms" for n in (3, 4, 5, 8)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data/sliding"))
    parser.add_argument("--quick", action="store_true", help="skip the three longest parts")
    parser.add_argument("--every", type=int, default=2, metavar="N", help="of the published 5×5s")
    options = parser.parse_args()
    if not options.quick:
        start_up()  # First, as a child's peak memory starts from its parent's.
    sliding.prepare()
    named_boards()
    hundred_fifteens(options.data)
    hardest_fifteen(options.data)
    for rows, columns, seconds in (3, 5, 5), (2, 8, 5), (5, 5, 2), (8, 8, None):
        random_boards(rows, columns, 10, seconds)
    scrambling()
    if not options.quick:
        twenty_fours(options.data, options.every)
        eight_puzzles()


if __name__ == "__main__":
    main()
