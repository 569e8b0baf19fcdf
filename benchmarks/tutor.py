"""The Sudoku tutor and generator: speed, soundness, and agreement with Sukaku Explainer."""

import argparse
import statistics
from collections import Counter
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.stopwatch import timed
from solvers.budget import Budget
from solvers.errors import IllegalError
from solvers.sudoku import LEVELS, generate, parse, tutor
from solvers.sudoku.steps import TRIAL

_DATA = Path(__file__).parents[2] / "shared" / "data" / "sudoku"
_SETS = ("seventeen.txt", "top1465.txt", "hardest.txt", "multiple.txt", "counts.tsv", "none.txt")
_HURRIED = {"hardest.txt", "multiple.txt"}
_UNHURRIED_SAMPLE = 50


class Taught(NamedTuple):
    milliseconds: float
    rating: float
    steps: int
    trials: int
    faults: int


def teach(puzzle: str, budget: Budget | None = None) -> Taught | None:
    """Explain a puzzle and replay the lesson in the checker, unless the tutor refuses it."""
    grid = parse(puzzle)
    try:
        lesson, seconds = timed(lambda: tutor.explain(grid, budget))
    except IllegalError:
        return None
    faults = import_module("tests.solvers.sudoku.lesson_checker").faults(str(grid), lesson.steps)
    trials = sum(step.technique == TRIAL for step in lesson.steps)
    rating = lesson.grade.rating if lesson.grade else 0
    return Taught(1000 * seconds, rating, len(lesson.steps), trials, len(list(faults)))


def summarise(name: str, outcomes: Sequence[Taught | None]) -> None:
    lessons = [lesson for lesson in outcomes if lesson]
    times = [lesson.milliseconds for lesson in lessons] or [0]
    print(
        f"{name:24}{len(outcomes):6} puzzles, {len(outcomes) - len(lessons)} refused, "
        f"{sum(not lesson.trials for lesson in lessons)} with no trial; "
        f"{sum(lesson.steps for lesson in lessons)} steps, "
        f"{sum(lesson.faults for lesson in lessons)} faults; median {statistics.median(times):.0f},"
        f" mean {statistics.mean(times):.0f}, most {max(times):.0f} ms",
        flush=True,
    )


def ranks(values: Sequence[float]) -> list[float]:
    """Ties share the mean of their ranks."""
    below, rank_of = 0, {}
    for value, count in sorted(Counter(values).items()):
        rank_of[value], below = below + (count + 1) / 2, below + count
    return [rank_of[value] for value in values]


def rated_set(every: int) -> None:
    rows = [line.split() for line in (_DATA / "rated.tsv").read_text().splitlines()[::every]]
    pairs = [(float(rating), teach(puzzle)) for puzzle, rating in rows]
    for low, high in (0, 12), (0, 6.9), (0, 8.9), (5, 7.3):
        summarise(f"rated {low} to {high}", [t for rating, t in pairs if low <= rating <= high])
    theirs, ours = [rating for rating, _ in pairs], [t.rating if t else 0 for _, t in pairs]
    equal = sum(a == b for a, b in zip(theirs, ours, strict=True))
    print(
        f"rank correlation {statistics.correlation(ranks(theirs), ranks(ours)):.4f}; {equal} equal"
    )


def other_sets(every: int, seconds: float) -> None:
    for name in _SETS:
        puzzles = [line[:81] for line in (_DATA / name).read_text().splitlines() if len(line) > 80]
        if name in _HURRIED:
            sample = puzzles[:: len(puzzles) // _UNHURRIED_SAMPLE]
            summarise(name, [teach(puzzle) for puzzle in sample])
            summarise(f"{name}, {seconds} s", [teach(p, Budget(seconds)) for p in puzzles[::every]])
        else:
            summarise(name, [teach(puzzle) for puzzle in puzzles[::every]])


def regression_library() -> None:
    reglib = import_module("tests.solvers.sudoku.reglib")
    cases = list(reglib.cases())
    tried = [case for case in cases if case.code.partition("-")[0] in reglib.CODES]
    passed = Counter(case.code for case in tried if reglib.passes(case))
    counts = Counter(case.code for case in cases)
    print(
        f"reglib {passed.total()}/{len(cases)}:", *(f"{c} {passed[c]}/{counts[c]}," for c in counts)
    )
    print(f"{sum(1 for case in cases for _ in reglib.unsound(case))} unsound findings there")


def generated(count: int) -> None:
    count_solutions = import_module("tests.solvers.sudoku.checker").count_solutions
    for level in LEVELS:
        made = [timed(partial(generate, level, Random(seed))) for seed in range(count)]
        counted = [count_solutions(str(puzzle)) for puzzle, _ in made]
        graded = [tutor.grade(puzzle) for puzzle, _ in made]
        times = sorted(1000 * seconds for _, seconds in made)
        print(
            f"{level:7}{count} made, {counted.count(1)} unique, "
            f"{sum(grade.level == level for grade in graded)} of the level, "
            f"{sum(all(p.cells[::-1][c] for c in range(81) if p.cells[c]) for p, _ in made)} "
            f"symmetric; median {statistics.median(times):.0f}, 95th percentile "
            f"{times[count * 95 // 100]:.0f} ms",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, help="take one puzzle in so many")
    parser.add_argument("--seconds", type=float, default=0.1, help="budget on the slowest sets")
    options = parser.parse_args()
    tutor.prepare()
    generated(200 // options.every or 1)
    if _DATA.is_dir():
        rated_set(options.every)
        regression_library()
        other_sets(options.every, options.seconds)


if __name__ == "__main__":
    main()
