"""The Sudoku solver: its speed, its slowest grids, and its eye for a mistake.

The published sets are used if `../shared` has them.
"""

import argparse
import time
from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from pathlib import Path
from random import Random
from statistics import mean
from typing import Any

from solvers.sudoku import Grid, prepare, solve
from solvers.sudoku.search import PATIENCE
from solvers.sudoku.solver import likely_mistakes
from solvers.sudoku.sweep_kernel import sweep_search

grids = import_module("tests.solvers.sudoku.random_grids")
awkward = import_module("tests.support.puzzles")

_DATA = Path(__file__).parents[2] / "shared" / "data" / "sudoku"
_RUNS = 5


def published(name: str) -> list[Grid]:
    path = _DATA / f"{name}.txt"
    return [grids.read(line) for line in path.read_text().split()] if path.exists() else []


def microseconds_each(work: Callable[[Any], object], items: Sequence[object]) -> float:
    began = time.process_time()
    for item in items:
        work(item)
    return 1e6 * (time.process_time() - began) / len(items)


def speed(name: str, puzzles: Sequence[Grid]) -> None:
    raw, digits = [bytearray(puzzle.cells) for puzzle in puzzles], bytearray(162)

    def kernel(puzzle: bytearray) -> int:
        return sweep_search(puzzle, digits, PATIENCE)[1]

    runs = sorted(microseconds_each(solve, puzzles) for _ in range(_RUNS))
    alone = sorted(microseconds_each(kernel, raw) for _ in range(_RUNS))[_RUNS // 2]
    print(
        f"{name}: solve {runs[_RUNS // 2]:.1f} µs ({runs[0]:.1f} to {runs[-1]:.1f}), "
        f"kernel {alone:.1f} µs, {mean(map(kernel, raw)):.1f} guesses"
    )


def slowest(name: str, puzzles: Iterable[Grid]) -> None:
    timed = [(microseconds_each(solve, [puzzle]), puzzle) for puzzle in puzzles]
    suspects = sorted(timed, key=lambda pair: pair[0])[-20:]  # Timed again, to leave out noise.
    worst = max(min(microseconds_each(solve, [p]) for _ in range(3)) for _, p in suspects)
    average = mean(microseconds for microseconds, _ in timed)
    print(f"{name:34}{len(timed):8}{average / 1000:9.2f}{worst / 1000:9.2f}")


def hunt(scale: int, rng: Random) -> None:
    print(f"\n{'slowest grids':34}{'grids':>8}{'mean ms':>9}{'worst ms':>9}")
    for side, count in (4, 1000), (6, 1000), (9, 5000), (16, 500):
        givens = [rng.randint(0, side**2 * 2 // 5) for _ in range(count * scale)]
        slowest(f"{side}×{side}, random givens", (grids.scattered(side, n, rng) for n in givens))
    for name, text in ("unsolvable", awkward.IMPOSSIBLE), ("ambiguous", awkward.SEVERAL):
        orders = (grids.shuffled(grids.read(text), rng) for _ in range(1000 * scale))
        slowest(f"9×9, {name} trap, shuffled", orders)
    if hardest := published("hardest"):
        slowest("9×9, hardest, shuffled", (grids.shuffled(p, rng) for p in hardest * scale))
    slowest("16×16, empty", [Grid((0,) * 256)])
    slowest("16×16, minimal", (grids.minimal(16, rng) for _ in range(10 * scale)))
    slowest("16×16, nine digits in eight cells", (grids.crowded(rng) for _ in range(5)))


def blame(name: str, cases: Iterable[tuple[Grid, int] | None]) -> None:
    slips = [case for case in cases if case]
    began = time.process_time()
    blamed = [(cell, [m.cell for m in likely_mistakes(broken)]) for broken, cell in slips]
    milliseconds = 1000 * (time.process_time() - began) / len(slips)
    first = mean(cell in cells[:1] for cell, cells in blamed)
    three = mean(cell in cells for cell, cells in blamed)
    silent = mean(not cells for _, cells in blamed)
    print(f"{name:34}{len(slips):6}{first:7.0%}{three:7.0%}{silent:7.0%}{milliseconds:6.1f}")


def blame_slips(puzzles: Sequence[Grid], rng: Random) -> None:
    print(f"\n{'the true mistake is named':34}{'grids':>6}  first  three   none    ms")
    halves = [grids.half_solved(puzzle, rng) for puzzle in puzzles]
    for name, starts, in_given in (
        ("given changed", puzzles, True),
        ("given added", puzzles, False),
        ("half solved, wrong entry", halves, False),
    ):
        for clashing in False, True:
            slips = (
                grids.with_a_slip(p, rng, in_given=in_given, clashing=clashing) for p in starts
            )
            blame(name + ", clash" * clashing, slips)
    if sound := {*published("hardest"), *published("top1465")}:
        blame(
            "none.txt, digit added",
            ((p, c) for p in published("none") for c in range(81) if p.with_digit(c, 0) in sound),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=int, default=1, help="how hard to look for slow grids")
    options, rng = parser.parse_args(), Random(1)
    prepare()
    for name in "seventeen", "hardest", "top1465":
        if puzzles := published(name):
            speed(name, puzzles)
    generated = [grids.minimal(9, rng, symmetric=True) for _ in range(500)]
    speed("generated", generated)
    hunt(options.scale, rng)
    blame_slips(generated, rng)


if __name__ == "__main__":
    main()
