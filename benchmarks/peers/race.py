"""One race: our solver and a peer take turns on the same batches, and must agree on every one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import mean, median
from typing import NamedTuple

from benchmarks.peers.timing import Answer, Solver, measure


class Peer(NamedTuple):
    name: str
    solver: Solver | None  # None if it is missing.
    sample: int
    batches: int = 6
    puzzles: Sequence[str] = ()  # Its own, if those of the row are beyond it.


@dataclass(frozen=True)
class Row:
    """The `goal` is the least ratio of the fastest peer's time to ours."""

    title: str
    goal: float | None
    puzzles: Sequence[str]
    ours: Solver
    agree: Callable[[str, str, str], bool]  # Of a puzzle, our answer and the peer's.
    peers: Sequence[Peer]
    at_the_median: bool = False
    must_answer_more: bool = False  # In the time allowed.


class Result(NamedTuple):
    """Times are seconds a puzzle. `low` and `high` are the extreme ratios of single batches."""

    ours: float
    theirs: float
    ratio: float
    low: float
    high: float
    sample: int
    we_answered: int
    they_answered: int


class Standing(NamedTuple):
    row: Row
    cores: int
    results: dict[str, Result | None]

    def fastest(self) -> tuple[str, Result] | None:
        present = [(name, result) for name, result in self.results.items() if result]
        return min(present, key=lambda pair: pair[1].ratio, default=None)


def race(row: Row, peer: Peer, cores: int, scale: float) -> Result | None:
    if not peer.solver:
        return None
    times: list[tuple[float, float]] = []
    pairs: list[tuple[Answer, Answer]] = []
    for batch in _batches(peer.puzzles or row.puzzles, peer, cores, scale):
        mine, ours = measure(row.ours, batch, cores)
        its, theirs = measure(peer.solver, batch, cores)
        for puzzle, *answers in zip(batch, mine, its, strict=True):
            _check(row, peer, puzzle, *answers)
        times.append((ours / len(batch), max(theirs, 0) / len(batch)))
        pairs += zip(mine, its, strict=True)
    return _result(times, pairs, row.at_the_median)


def _batches(puzzles: Sequence[str], peer: Peer, cores: int, scale: float) -> list[Sequence[str]]:
    """Equal ones. Several cores take them two at a time, so that each core has work."""
    wanted = min(max(round(peer.sample * scale), 2), len(puzzles))
    size = max(wanted // peer.batches, 1) if peer.sample > peer.batches else 1
    size *= min(cores, 2)
    return [puzzles[start : start + size] for start in range(0, wanted - size + 1, size)]


def _check(row: Row, peer: Peer, puzzle: str, ours: Answer, theirs: Answer) -> None:
    if ours is not None and theirs is not None and not row.agree(puzzle, ours, theirs):
        raise SystemExit(
            f"{row.title}: {peer.name} disagrees on {puzzle}\n  ours: {ours}\n  its: {theirs}"
        )


def _result(
    times: list[tuple[float, float]], pairs: list[tuple[Answer, Answer]], at_the_median: bool
) -> Result:
    ratios = [theirs / ours for ours, theirs in times]
    ours, theirs = map(median if at_the_median else mean, zip(*times, strict=True))
    return Result(
        ours,
        theirs,
        ratio=median(ratios) if at_the_median else theirs / ours,
        low=min(ratios),
        high=max(ratios),
        sample=len(pairs),
        we_answered=sum(mine is not None for mine, _ in pairs),
        they_answered=sum(its is not None for _, its in pairs),
    )
