"""Filling, improving, theming and counting crosswords. Every fill is checked.

Without files, the patterns are our standard grids and the smaller list is our common words.
"""

import argparse
import os
import tempfile
import time
from collections.abc import Container, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random
from statistics import fmean, median
from unittest import mock

import psutil

from benchmarks.stopwatch import timed
from solvers import Budget, OutOfTimeError, crossword
from solvers.crossword import Grid, Options, Rating, Tally
from solvers.words import WordList

SECONDS = 10.0
EIGHT_SLOTS = crossword.parse("*****#****/*#*####*##/****#*****/*#*####*##/*##*******")
SQUARE = crossword.parse("*****/" * 5)
PARTS = 64
SECONDS_TO_IMPROVE, GRIDS_TO_IMPROVE, SEEDS = 3.0, 12, 10
THEMES = (
    ("CHRISTMAS TURKEY SANTA HOLLY", None),
    ("CHRISTMAS TURKEY SANTA HOLLY", "american15"),
    ("WATERMELON PINEAPPLE", "american15"),
    ("CONGRATULATIONS ANNIVERSARY", "american15"),
    ("THANKSGIVING CRANBERRYSAUCE PUMPKINPIES", "american15"),
    ("THANKSGIVING CRANBERRYSAUCE PUMPKINPIES", "british15"),
)

checker = import_module("tests.solvers.crossword.checker")


@dataclass(frozen=True)
class Run:
    verdict: str
    seconds: float


def words_of(words: WordList, lowest: int = 0) -> set[str]:
    found = (crossword.match("?" * n, words=words, min_score=lowest) for n in range(2, 26))
    return {match.word for matches in found for match in matches.words}


def cpu_budget(seconds: float = SECONDS) -> Budget:
    """The limit is on CPU time, so that a busy machine gives the same verdicts."""
    deadline = time.process_time() + seconds
    return Budget(cancelled=lambda: time.process_time() > deadline)


def fill(grid: Grid, words: WordList, known: Container[str]) -> Run:
    outcome, seconds = timed(lambda: crossword.solve(grid, cpu_budget(), words=words))
    if outcome.fill and not checker.is_fill(str(grid), str(outcome.fill), known):
        raise SystemExit(f"A wrong fill: {outcome.fill}")
    return Run("filled" if outcome.fill else "impossible" if outcome.blame else "open", seconds)


def report(title: str, runs: Sequence[Run]) -> None:
    times = [run.seconds for run in runs]
    print(
        f"{title}: {sum(run.verdict == 'filled' for run in runs)} of {len(runs)} filled, "
        f"{sum(run.verdict != 'open' for run in runs)} settled; "
        f"median {median(times):.3f} s, longest {max(times):.3f} s",
        flush=True,
    )
    for verdict in ("impossible", "open"):
        if lines := [number for number, run in enumerate(runs, 1) if run.verdict == verdict]:
            print(f"  {verdict}: lines", *lines, flush=True)


def filling(options: argparse.Namespace, _smaller: WordList) -> None:
    known = words_of(WordList())
    sets = {"5×5": [SQUARE], "British": options.british, "American": options.american}
    for title, grids in sets.items():
        report(f"{title}, built-in list", [fill(grid, WordList(), known) for grid in grids])


def report_ratings(title: str, ratings: Sequence[Rating]) -> None:
    worst = [rating.worst.score for rating in ratings if rating.worst]
    print(
        f"{title}: mean {fmean(rating.mean for rating in ratings):.1f}, worst {fmean(worst):.1f} "
        f"on average; {sum(len(rating.weak) for rating in ratings)} weak of "
        f"{sum(len(rating.entries) for rating in ratings)}; "
        f"{sum(len(one.same_root) + len(one.mixed_spelling) for one in ratings)} clashes",
        flush=True,
    )


def improving(options: argparse.Namespace, _smaller: WordList) -> None:
    known, before, after = words_of(WordList()), [], []
    for grid in options.american[:: max(len(options.american) // GRIDS_TO_IMPROVE, 1)]:
        if first := crossword.solve(grid, cpu_budget()).fill:
            better = crossword.improve(grid, first, cpu_budget(SECONDS_TO_IMPROVE))
            if not checker.is_fill(str(grid), str(better), known):
                raise SystemExit(f"A wrong fill: {better}")
            before.append(crossword.rate(first))
            after.append(crossword.rate(better))
    report_ratings(f"{len(before)} first fills", before)
    report_ratings(f"After up to {SECONDS_TO_IMPROVE:.0f} s", after)


def themed(theme: list[str], level: str | None, seed: int, known: Container[str]) -> Run:
    began = time.process_time()
    try:
        outcome = crossword.around(theme, level, cpu_budget(), options=Options(seed=seed))
    except OutOfTimeError:
        return Run("open", time.process_time() - began)
    run, puzzle = Run("filled", time.process_time() - began), str(outcome.puzzle)
    faults = checker.faults_of_layout(puzzle, level != "american15")
    has_theme = set(theme) <= set(checker.entries(puzzle))
    if faults or not has_theme or not checker.is_fill(puzzle, str(outcome.fill), known):
        raise SystemExit(f"A wrong grid: {outcome.fill} {faults}")
    return run


def themes(_options: argparse.Namespace, _smaller: WordList) -> None:
    known = words_of(WordList()).union(*(theme.split() for theme, _ in THEMES))
    for theme, level in THEMES:
        runs = [themed(theme.split(), level, seed, known) for seed in range(SEEDS)]
        report(f"{theme}, {level or 'any level'}", runs)


def proving(options: argparse.Namespace, smaller: WordList) -> None:
    known = words_of(smaller)
    report("American, smaller list", [fill(grid, smaller, known) for grid in options.american])


def counting(_options: argparse.Namespace, smaller: WordList) -> None:
    for repeats in (True, False):
        how = Options(repeats=repeats)
        count, seconds = timed(partial(crossword.count, EIGHT_SLOTS, words=smaller, options=how))
        print(f"8 slots, repeats={repeats}: {count.at_least:,} in {seconds:.3f} s", flush=True)
    _open_four("the smaller list", smaller, Options())
    for lowest in 50, None:
        _open_four(f"the built-in list, min {lowest}", WordList(), Options(min_score=lowest))


def _open_four(title: str, words: WordList, options: Options) -> None:
    """In 10 s of CPU time, so that a busy machine does as much as an idle one."""
    grid = crossword.parse("****/" * 4)
    with mock.patch("time.monotonic", time.process_time):
        count, seconds = timed(
            lambda: crossword.count(grid, Budget(10), words=words, options=options)
        )
    rest = "" if count.exact else f" or more, and about {count.estimate:.2g},"
    print(f"4×4, {title}: {count.at_least:,}{rest} in {seconds:.1f} s", flush=True)


def _part(words: WordList, index: int) -> tuple[Tally, float, int]:
    crossword.prepare()
    return *timed(lambda: crossword.count_part(SQUARE, (index, PARTS), words=words)), os.getpid()


def splitting(_options: argparse.Namespace, smaller: WordList) -> None:
    began = time.monotonic()
    whole, alone = timed(lambda: crossword.count(SQUARE, words=smaller))
    halfway = time.monotonic()
    with ProcessPoolExecutor(2) as pool:
        parts = list(pool.map(partial(_part, smaller), range(PARTS)))
    if crossword.combine(tally for tally, _, _ in parts) != whole:
        raise SystemExit("The parts do not add up to the whole.")
    busiest = max(sum(s for _, s, by in parts if by == worker) for _, _, worker in parts)
    print(
        f"5×5: {whole.at_least:,} fills in {alone:.1f} s; two workers and {PARTS} parts: "
        f"{alone / busiest:.2f}× by the busier one's CPU time, "
        f"{(halfway - began) / (time.monotonic() - halfway):.2f}× by the clock"
    )


_TRIALS = {one.__name__: one for one in (counting, filling, improving, themes, proving, splitting)}


def _arguments() -> argparse.Namespace:
    def patterns(file: str) -> list[Grid]:
        return [crossword.parse(line) for line in Path(file).read_text().split()]

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=_TRIALS, default=_TRIALS)
    for kind in ("american", "british"):
        ours = [crossword.generate(f"{kind}15", Random(seed)) for seed in range(10)]
        parser.add_argument(f"--{kind}", type=patterns, default=ours, help="a pattern a line")
    parser.add_argument("--words", type=Path, help="the smaller list, a plain word a line")
    return parser.parse_args()


def main() -> None:
    options, (_, seconds) = _arguments(), timed(crossword.prepare)
    print(f"prepare: {seconds:.2f} s, {psutil.Process().memory_info().rss / 1e6:.0f} MB resident")
    with tempfile.TemporaryDirectory() as folder:
        file = options.words or Path(folder, "common.txt")
        if not options.words:
            file.write_text("\n".join(sorted(words_of(WordList(), 50))))
        crossword.index(WordList(str(file)))
        for name in options.only:
            _TRIALS[name](options, WordList(str(file)))


if __name__ == "__main__":
    main()
