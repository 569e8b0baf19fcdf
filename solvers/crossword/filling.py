"""Finding a good fill: common words first, then any, and then mending the worst of them."""

import math
from collections.abc import Generator, Iterable

import numpy as np

from solvers.budget import Meter
from solvers.crossword.attempt import Attempt
from solvers.crossword.blame import blame_after, blame_at_a_glance
from solvers.crossword.outcomes import Outcome
from solvers.crossword.rules import OPEN, Grid, Slot
from solvers.crossword.stock import Stock
from solvers.words.lexicon import Flags
from solvers.words.lists import GOOD_SCORE, TOP_SCORE

# Efforts are in the kernel's units of work, not in time, so that a seed always gives the same fill.
_FIRST_TRIES = (GOOD_SCORE + 10, 1e6), (GOOD_SCORE, 1e6)  # The lowest merit, and the effort.
_EFFORT_TO_AVOID = 2e7
_EFFORT_TO_MEND, _EFFORT_A_WORD, _EFFORT_TO_SET_UP = 4e6, 2e5, 5e4
_AVOIDED = -1  # As a merit.
_FILLS_TO_SKIP = 200

_APPEAL = np.exp(np.minimum(np.arange(TOP_SCORE + 2), 60) / 20, dtype=np.float32)
_APPEAL[_AVOIDED] = 0.01


class Filling:
    """A word's merit is its score, unless it is required or to be avoided."""

    def __init__(self, stock: Stock, meter: Meter) -> None:
        self._stock, self._meter = stock, meter
        self._merits = stock.lexicon.scores.copy()
        self._merits[stock.places(stock.options.avoided)] = _AVOIDED
        self._merits[stock.places(stock.required)] = TOP_SCORE
        self._appeal = _APPEAL.take(self._merits)

    def best(self) -> Outcome:
        stock = self._stock
        if blame := blame_at_a_glance(stock):
            return Outcome(stock.grid, blame=blame)
        tries = [*_FIRST_TRIES, *[(0, _EFFORT_TO_AVOID)] * bool(stock.options.avoided)]
        for lowest, effort in [*tries, (_AVOIDED, math.inf)]:
            attempt = self.attempt(lowest)
            if fill := attempt.next_fill(self._meter, effort, "Looking for a fill"):
                return Outcome(stock.grid, self._mended(self._with_a_new_word(fill, attempt)))
        if attempt.exhausted:
            return Outcome(stock.grid, blame=blame_after(attempt, stock, self._appeal, self._meter))
        return Outcome(stock.grid)

    def every(self) -> Generator[Grid, None, bool]:
        """Returns whether that was all."""
        if blame_at_a_glance(self._stock):
            return True
        attempt = self.attempt()
        while fill := attempt.next_fill(self._meter, note="Listing fills"):
            yield fill
        return attempt.exhausted

    def attempt(self, lowest: int = _AVOIDED) -> Attempt:
        stock, offered = self._stock, self._stock.allowed & (self._merits >= lowest)
        offers = {slot: offered[stock.lexicon.span(slot.length)] for slot in stock.slots}
        return Attempt(stock, stock.grid, offers, self._appeal, stock.required)

    def _with_a_new_word(self, first: Grid, attempt: Attempt) -> Grid:
        """If `first` has only words to avoid, look a little further."""
        fill: Grid | None = first
        for _ in range(_FILLS_TO_SKIP):
            if not fill or any(self._merit(fill, slot) != _AVOIDED for slot in attempt.slots):
                break
            fill = attempt.next_fill(self._meter, attempt.work + _EFFORT_A_WORD)
        return fill or first

    def _mended(self, fill: Grid) -> Grid:
        """Refill around each poor word, worst first, so that it improves and none gets poorer."""
        merits = {slot: self._merit(fill, slot) for slot in self._stock.slots}
        effort = _EFFORT_TO_MEND
        for poor in sorted(merits, key=merits.__getitem__):
            if merits[poor] < GOOD_SCORE and effort > 0 and self._meter.allows("Improving a fill"):
                attempt = self._around(poor, fill, merits)
                if better := attempt.next_fill(self._meter, _EFFORT_A_WORD):
                    fill = better
                    merits |= {slot: self._merit(fill, slot) for slot in attempt.slots}
                effort -= attempt.work + _EFFORT_TO_SET_UP
        return fill

    def _around(self, poor: Slot, fill: Grid, merits: dict[Slot, int]) -> Attempt:
        stock, required = self._stock, self._stock.required
        movable = [slot for slot in stock.slots if fill.pattern(slot) not in required]
        loose = _touching(_touching([poor], movable), movable)
        held = {cell for slot in set(stock.slots) - set(loose) for cell in slot.cells}
        cells = {cell for slot in loose for cell in slot.cells if stock.grid[cell] == OPEN} - held
        offers = {s: self._offer(s, min(merits[s], GOOD_SCORE) + (s == poor)) for s in loose}
        if not stock.options.repeats:
            for slot in set(stock.slots) - set(loose):
                for other in (one for one in loose if one.length == slot.length):
                    offers[other][stock.place_among_equals(fill.pattern(slot))] = False
        return Attempt(stock, fill.with_cells(dict.fromkeys(cells, OPEN)), offers, self._appeal)

    def _offer(self, slot: Slot, lowest: int) -> Flags:
        span = self._stock.lexicon.span(slot.length)
        return self._stock.allowed[span] & (self._merits[span] >= lowest)

    def _merit(self, fill: Grid, slot: Slot) -> int:
        span = self._stock.lexicon.span(slot.length)
        return int(self._merits[span][self._stock.place_among_equals(fill.pattern(slot))])


def _touching(some: Iterable[Slot], slots: list[Slot]) -> list[Slot]:
    cells = {cell for slot in some for cell in slot.cells}
    return [slot for slot in slots if not cells.isdisjoint(slot.cells)]
