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
from solvers.crossword.problem import Problem
from solvers.crossword.ratings import WEAK_BELOW, main_spelling
from solvers.crossword.rules import OPEN, Grid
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
    def __init__(self, problem: Problem, meter: Meter) -> None:
        self._problem, self._meter = problem, meter
        self._chosen = problem.places([*problem.given.values(), *problem.required])
        self._merits = Merits(problem, main_spelling(problem, self._chosen))

    def best(self) -> Outcome:
        problem = self._problem
        if blame := blame_at_a_glance(problem):
            return Outcome(problem.grid, blame=blame)
        tries = [*_FIRST_TRIES, *[(0, _EFFORT_TO_AVOID)] * bool(problem.options.avoided)]
        for lowest, effort in [*tries, (AVOIDED, math.inf)]:
            attempt = self.attempt(lowest, distinct_roots=lowest > 0)
            if fill := self._found(attempt, effort):
                return Outcome(problem.grid, fill)
        if attempt.exhausted:
            blame = blame_after(attempt, problem, self._merits.guidance, self._meter)
            return Outcome(problem.grid, blame=blame)
        return Outcome(problem.grid)

    def within(self, lowest: int, effort: float) -> Grid | None:
        """A fill with no word of less merit, if one is found with so much effort."""
        if blame_at_a_glance(self._problem):
            return None
        return self._found(self.attempt(lowest, distinct_roots=lowest > 0), effort)

    def improved(self, fill: Grid) -> Grid:
        _check(self._problem, fill)
        return self._improved(fill, math.inf, only_poor=False)

    def every(self) -> Generator[Grid, None, bool]:
        """Returns whether that was all."""
        if blame_at_a_glance(self._problem):
            return True
        attempt = self.attempt()
        while fill := attempt.next_fill(self._meter, note=say("Listing fills")):
            yield fill
        return attempt.exhausted

    def attempt(self, lowest: int = AVOIDED, *, distinct_roots: bool = False) -> Attempt:
        problem, offered = self._problem, self._problem.allowed & (self._merits.of >= lowest)
        offers = {slot: offered[problem.lexicon.span(slot.length)] for slot in problem.slots}
        guidance = self._merits.guidance
        if distinct_roots:
            roots = problem.roots
            if problem.required:  # They may share a root with each other.
                roots = roots.copy()
                roots[self._chosen] = NO_ROOT
            guidance = guidance._replace(
                roots=roots, taken=problem.roots[self._chosen].ravel().tolist()
            )
        return Attempt(problem, problem.grid, offers, guidance, problem.required)

    def _found(self, attempt: Attempt, effort: float) -> Grid | None:
        fill = attempt.next_fill(self._meter, effort, say("Looking for a fill"))
        return fill and self._improved(
            self._with_a_new_word(fill, attempt), _EFFORT_TO_MEND, only_poor=True
        )

    def _with_a_new_word(self, first: Grid, attempt: Attempt) -> Grid:
        """If `first` has only words to avoid, look a little further."""
        fill: Grid | None = first
        avoided = set(self._problem.options.avoided).difference(self._problem.required)
        for _ in range(_FILLS_TO_SKIP):
            if not fill or not avoided.issuperset(map(fill.pattern, attempt.slots)):
                break
            fill = attempt.next_fill(self._meter, attempt.work + _EFFORT_A_WORD)
        return fill or first

    def _improved(self, fill: Grid, effort: float, *, only_poor: bool) -> Grid:
        """In the fill's main spelling or, if some words will not give way to that, in theirs."""
        problem, tried = self._problem, []
        main = main_spelling(problem, self._chosen, list(map(problem.place, fill.words.values())))
        is_open = not problem.options.spelling and not problem.spellings[self._chosen].any()
        for spelling in (main, AMERICAN + BRITISH - main)[: 1 + is_open]:
            merits = (
                self._merits if spelling == self._merits.spelling else Merits(problem, spelling)
            )
            improving = Improving(problem, merits, fill, self._meter)
            fill = improving.run(effort, only_poor=only_poor)
            tried.append((improving.standing, fill))
            if set(problem.spellings[list(map(problem.place, fill.words.values()))]) <= {
                EITHER,
                main,
            }:
                break
        return max(tried, key=lambda one: one[0])[1]


def _check(problem: Problem, fill: Grid) -> None:
    if not re.fullmatch(str(problem.grid).replace(OPEN, LETTER), str(fill)):
        raise IllegalError(say("That is not a whole fill of this grid."))
    if blame := blame_at_a_glance(Problem(fill, problem.lexicon, problem.options, offering=True)):
        raise IllegalError(blame.text)
