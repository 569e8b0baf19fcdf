"""Timing a solver on a batch of puzzles, each time in fresh processes, so that no cache helps."""

import gc
import multiprocessing
import resource
import shlex
import subprocess
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeAlias

Answer: TypeAlias = str | None  # None if the solver ran out of time.

_HANDFUL = 100  # Solved between readings of the clock. Holding more would time the allocator.


class Lap(NamedTuple):
    answers: list[Answer]
    cpu: float
    clock: float


Solver: TypeAlias = Callable[[Sequence[str]], Lap]


def _timed(work: Callable[[], list[Any]]) -> Lap:
    def cpu() -> float:
        return time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    cpu_before, clock_before = cpu(), time.perf_counter()
    return Lap(work(), cpu() - cpu_before, time.perf_counter() - clock_before)


@dataclass(frozen=True)
class Function:
    """A solver in Python. Only `solve` is timed, after it has solved the `warm_up`."""

    solve: Callable[[Any], Any]
    read: Callable[[str], Any] = str
    show: Callable[[Any], Answer] = str
    warm_up: Sequence[str] = ()

    def __call__(self, lines: Sequence[str]) -> Lap:
        self._handful(self.warm_up)
        laps = [self._handful(lines[at : at + _HANDFUL]) for at in range(0, len(lines), _HANDFUL)]
        answers = [answer for lap in laps for answer in lap.answers]
        return Lap(answers, sum(lap.cpu for lap in laps), sum(lap.clock for lap in laps))

    def _handful(self, lines: Sequence[str]) -> Lap:
        puzzles = list(map(self.read, lines))
        lap = _timed(lambda: list(map(self.solve, puzzles)))
        return lap._replace(answers=list(map(self.show, lap.answers)))


@dataclass(frozen=True)
class BatchFunction:
    """A solver in Python that takes all the lines at once. Only `show` is not timed."""

    solve: Callable[[Sequence[str]], Iterable[Any]]
    show: Callable[[Any], Answer]
    warm_up: Sequence[str] = ()

    def __call__(self, lines: Sequence[str]) -> Lap:
        list(self.solve(self.warm_up))
        lap = _timed(lambda: list(self.solve(lines)))
        return lap._replace(answers=list(map(self.show, lap.answers)))


@dataclass(frozen=True)
class Command:
    """A program that answers line by line. The time of a run on the `warm_up` is taken off.

    On a busy machine, that can leave less than nothing of a short batch.
    """

    command: str
    warm_up: Sequence[str] = ()
    lines_each: int = 1

    def __call__(self, lines: Sequence[str]) -> Lap:
        start, whole = self._run(self.warm_up), self._run([*self.warm_up, *lines])
        answers = whole.answers[:: self.lines_each][len(self.warm_up) :]
        if len(answers) != len(lines):
            raise SystemExit(f"{self.command} gave {len(answers)} answers to {len(lines)} puzzles.")
        return Lap(answers, whole.cpu - start.cpu, whole.clock - start.clock)

    def _run(self, lines: Sequence[str]) -> Lap:
        words, text = shlex.split(self.command), "".join(f"{line}\n" for line in lines)
        return _timed(lambda: subprocess.check_output(words, input=text, text=True).splitlines())


class FileCommand(Command):
    """One that reads a file and writes another, with its answer after each line's last comma."""

    def _run(self, lines: Sequence[str]) -> Lap:
        with TemporaryDirectory() as folder:
            source, target = Path(folder, "puzzles"), Path(folder, "answers")
            source.write_text("".join(f"{line}\n" for line in lines))
            words = [*shlex.split(self.command), str(source), str(target)]
            lap = _timed(lambda: subprocess.check_output(words).splitlines())
            written = target.read_text().splitlines()
        return lap._replace(answers=[line.rpartition(",")[2] for line in written])


_inherited: list[Solver] = []  # A forked child finds its solver here, as lambdas do not pickle.


def _run_inherited(lines: Sequence[str]) -> Lap:
    return _inherited[0](lines)


def measure(solver: Solver, lines: Sequence[str], cores: int) -> tuple[list[Answer], float]:
    """On one core, the CPU time. On more, each takes a share, and the clock stops with the last."""
    cores, _inherited[:] = min(cores, len(lines)), [solver]
    gc.freeze()  # Or a child's first collection would copy all of our memory.
    with ProcessPoolExecutor(cores, multiprocessing.get_context("fork")) as pool:
        laps = list(pool.map(_run_inherited, [lines[core::cores] for core in range(cores)]))
    answers = [laps[index % cores].answers[index // cores] for index in range(len(lines))]
    return answers, laps[0].cpu if cores == 1 else max(lap.clock for lap in laps)
