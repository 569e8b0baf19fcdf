"""Finding a good fill: common words first, then any, and then mending the worst of them."""

import math
import re
from collections.abc import Generator

from solvers.budget import Meter
from solvers.crossword.attempt import Attempt
from solvers.crossword.blame import blame_after, blame_at_a_glance
from solvers.crossword.improving import Improving
from solvers.crossword.merits import AVOIDED, Merits
from solvers.crossword.outcomes import Outcome
from solvers.crossword.ratings import WEAK_BELOW, main_spelling
from solvers.crossword.rules import OPEN, Grid
from solvers.crossword.stock import Stock
from solvers.errors import IllegalError
from solvers.wording import say
from solvers.words.alphabets import LETTER
from solvers.words.lexicon import AMERICAN, BRITISH, EITHER, NO_ROOT
from solvers.words.lists import GOOD_SCORE

# Efforts are in the kernel's units of work, not in time, so that a seed always gives the same fill.
# A try has its lowest merit, and its effort.
_FIRST_TRIES = (60, 5e5), (GOOD_SCORE, 2e6), (WEAK_BELOW, 6e6), (25, 6e6)
_EFFORT_TO_AVOID = 2e7
_EFFORT_TO_MEND, _EFFORT_A_WORD = 4e6, 2e5
_FILLS_TO_SKIP = 200


class Filling:
    def __init__(self, stock: Stock, meter: Meter) -> None:
        self._stock, self._meter = stock, meter
        self._chosen = stock.places([*stock.given.values(), *stock.required])
        self._merits = Merits(stock, main_spelling(stock, self._chosen))

    def best(self) -> Outcome:
        stock = self._stock
        if blame := blame_at_a_glance(stock):
            return Outcome(stock.grid, blame=blame)
        tries = [*_FIRST_TRIES, *[(0, _EFFORT_TO_AVOID)] * bool(stock.options.avoided)]
        for lowest, effort in [*tries, (AVOIDED, math.inf)]:
            attempt = self.attempt(lowest, distinct_roots=lowest > 0)
            if fill := self._found(attempt, effort):
                return Outcome(stock.grid, fill)
        if attempt.exhausted:
            blame = blame_after(attempt, stock, self._merits.taste, self._meter)
            return Outcome(stock.grid, blame=blame)
        return Outcome(stock.grid)

    def within(self, lowest: int, effort: float) -> Grid | None:
        """A fill with no word of less merit, if one is found with so much effort."""
        if blame_at_a_glance(self._stock):
            return None
        return self._found(self.attempt(lowest, distinct_roots=lowest > 0), effort)

    def improved(self, fill: Grid) -> Grid:
        _check(self._stock, fill)
        return self._improved(fill, math.inf, only_poor=False)

    def every(self) -> Generator[Grid, None, bool]:
        """Returns whether that was all."""
        if blame_at_a_glance(self._stock):
            return True
        attempt = self.attempt()
        while fill := attempt.next_fill(self._meter, note=say("Listing fills")):
            yield fill
        return attempt.exhausted

    def attempt(self, lowest: int = AVOIDED, *, distinct_roots: bool = False) -> Attempt:
        stock, offered = self._stock, self._stock.allowed & (self._merits.of >= lowest)
        offers = {slot: offered[stock.lexicon.span(slot.length)] for slot in stock.slots}
        taste = self._merits.taste
        if distinct_roots:
            roots = stock.roots
            if stock.required:  # They may share a root with each other.
                roots = roots.copy()
                roots[self._chosen] = NO_ROOT
            taste = taste._replace(roots=roots, taken=stock.roots[self._chosen].ravel().tolist())
        return Attempt(stock, stock.grid, offers, taste, stock.required)

    def _found(self, attempt: Attempt, effort: float) -> Grid | None:
        fill = attempt.next_fill(self._meter, effort, say("Looking for a fill"))
        return fill and self._improved(
            self._with_a_new_word(fill, attempt), _EFFORT_TO_MEND, only_poor=True
        )

    def _with_a_new_word(self, first: Grid, attempt: Attempt) -> Grid:
        """If `first` has only words to avoid, look a little further."""
        fill: Grid | None = first
        avoided = set(self._stock.options.avoided).difference(self._stock.required)
        for _ in range(_FILLS_TO_SKIP):
            if not fill or not avoided.issuperset(map(fill.pattern, attempt.slots)):
                break
            fill = attempt.next_fill(self._meter, attempt.work + _EFFORT_A_WORD)
        return fill or first

    def _improved(self, fill: Grid, effort: float, *, only_poor: bool) -> Grid:
        """In the fill's main spelling or, if some words will not give way to that, in theirs."""
        stock, tried = self._stock, []
        main = main_spelling(stock, self._chosen, list(map(stock.place, fill.words.values())))
        is_open = not stock.options.spelling and not stock.spellings[self._chosen].any()
        for spelling in (main, AMERICAN + BRITISH - main)[: 1 + is_open]:
            merits = self._merits if spelling == self._merits.spelling else Merits(stock, spelling)
            improving = Improving(stock, merits, fill, self._meter)
            fill = improving.run(effort, only_poor=only_poor)
            tried.append((improving.standing, fill))
            if set(stock.spellings[list(map(stock.place, fill.words.values()))]) <= {EITHER, main}:
                break
        return max(tried, key=lambda one: one[0])[1]


def _check(stock: Stock, fill: Grid) -> None:
    if not re.fullmatch(str(stock.grid).replace(OPEN, LETTER), str(fill)):
        raise IllegalError(say("That is not a whole fill of this grid."))
    if blame := blame_at_a_glance(Stock(fill, stock.lexicon, stock.options, offering=True)):
        raise IllegalError(blame.text)
