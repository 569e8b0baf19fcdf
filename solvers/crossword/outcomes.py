"""What filling, counting and matching give back. Each answer says how sure it is."""

from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from solvers.crossword.rules import Cell, Grid

_SHARE_TO_TRUST = 0.1  # From here on, scaling up what was counted is the best estimate.


@dataclass(frozen=True, slots=True)
class Blame:
    """Why there is no fill: a sentence, and the slots and cells that it speaks of."""

    text: str
    slots: tuple[str, ...] = ()
    cells: tuple[Cell, ...] = ()


@dataclass(frozen=True, slots=True)
class Outcome:
    """A `fill`, or the `blame` for there being none, or neither if the time ran out."""

    puzzle: Grid
    fill: Grid | None = None
    blame: Blame | None = None

    @property
    def complete(self) -> bool:
        return self.fill is not None or self.impossible

    @property
    def impossible(self) -> bool:
        return self.blame is not None


class Fills(Iterator[Grid]):
    """Every fill, once each. When they end, `complete` says whether that was all of them."""

    def __init__(self, source: Generator[Grid, None, bool]) -> None:
        self._source = source
        self.complete = False

    def __next__(self) -> Grid:
        try:
            return next(self._source)
        except StopIteration as end:
            self.complete |= bool(end.value)
            raise


class Rated(NamedTuple):
    slot: str
    word: str
    score: int


@dataclass(frozen=True, slots=True)
class Rating:
    """The whole entries of a grid, and what an editor would query."""

    entries: tuple[Rated, ...]
    weak: tuple[Rated, ...] = ()  # Worst first.
    same_root: tuple[tuple[Rated, ...], ...] = ()
    mixed_spelling: tuple[Rated, ...] = ()  # Those not in the grid's main spelling.

    @property
    def mean(self) -> float:
        return sum(entry.score for entry in self.entries) / max(len(self.entries), 1)

    @property
    def worst(self) -> Rated | None:
        return min(self.entries, key=lambda entry: entry.score, default=None)


class Match(NamedTuple):
    word: str
    score: int


@dataclass(frozen=True, slots=True)
class Matches:
    """The best words first, up to a limit, and how many there are in all."""

    words: tuple[Match, ...]
    total: int


@dataclass(frozen=True, slots=True)
class Count:
    """`at_least` is always true, and is the number itself if `exact`. `estimate` is a guess."""

    at_least: int
    exact: bool
    estimate: int | None = None
    share: float = 1.0  # Of the work, done.
    within_reach: bool = True  # If not, it would take years, so it was not begun.


@dataclass(frozen=True, slots=True)
class Tally:
    """One part of a count, for `combine`. Alone, its `subtotal` may even be negative."""

    part: tuple[int, int]
    subtotal: int
    finished: bool
    share: float
    only_adds: bool  # No part subtracts, so any sum of subtotals is a lower bound.


def combine(tallies: Iterable[Tally], earlier: Count | None = None) -> Count:
    """Add up the parts that are in so far. An `earlier` count lends its bound and estimate."""
    best = {one.part: one for one in sorted(tallies, key=lambda one: (one.finished, one.share))}
    sizes = {parts for _, parts in best}
    if len(sizes) > 1:
        raise ValueError("These tallies come from different splits.")
    earlier = earlier or Count(0, False, share=0)
    if earlier.exact or not best:
        return earlier
    total, parts = sum(one.subtotal for one in best.values()), sizes.pop()
    if sum(one.finished for one in best.values()) == parts:
        return Count(total, True)
    share = sum(one.share for one in best.values()) / parts
    counted = total if all(one.only_adds for one in best.values()) else 0
    at_least, estimate = max(counted, earlier.at_least), earlier.estimate
    if counted and share and (share >= _SHARE_TO_TRUST or estimate is None):
        estimate = round(counted / Fraction(share))
    estimate = None if estimate is None else max(estimate, at_least)
    return Count(at_least, False, estimate, share, earlier.within_reach)
