"""What the library is asked for a draft, alike for the chat and the command line."""

from dataclasses import replace
from functools import partial
from itertools import islice

from bot.core.tasks import Work
from bot.puzzles.common.timing import Allowance
from bot.puzzles.crossword import lists
from bot.puzzles.crossword.drafts import BY_HAND, Draft, grid_of
from solvers import Budget, crossword
from solvers.crossword import Count, Fills, Grid, Matches, Options, Outcome, Tally
from solvers.crossword.options import MAX_LISTED, MAX_REQUIRED
from solvers.crossword.rules import OPEN
from solvers.words import WordList

SECONDS_FOR_A_FIRST_COUNT = 0.25  # Within a job's trial.
_SECONDS_FOR_A_BOUND = 2
_SECONDS_TO_MEND = 0.3
_RINGS_TO_MEND = 2


class Search:
    def __init__(self, draft: Draft, words: WordList, budget: Budget, mark: str = "") -> None:
        """`mark` is that of `words`, to tell whether the last fill came from them."""
        self._is_a_new_list = draft.filled_from not in (mark, BY_HAND)
        self.draft, self.puzzle, self.words = draft, draft.puzzle, words
        self._time = Allowance(budget)
        self._options = self._allowing([word for _, word in draft.kept])

    def fill(self) -> Outcome:
        return self._mended() or self._solve(self.puzzle, self._options)

    def another(self) -> Outcome:
        """As unlike the fills shown so far as can be. One comes again only if there is no other."""
        draft = self.draft
        seen = [grid_of(one.fill) for one in (draft, *draft.past[::-1]) if one.fill]
        avoided = dict.fromkeys(word for fill in seen for word in fill.words.values() if word)
        for word in self.puzzle.words.values():
            avoided.pop(word, None)
        options = replace(self._options, avoided=tuple(avoided)[:MAX_LISTED])
        outcome = self._solve(self.puzzle, options)
        if outcome.fill not in seen:
            return outcome
        fills = self.fills(offering=True)
        others = [fill for fill in islice(fills, len(seen) + 1) if fill != seen[0]]
        if not others:
            return outcome if fills.complete else Outcome(self.puzzle)
        return Outcome(self.puzzle, max(others, key=[*seen, *others].index))

    def fills(self, *, offering: bool = False) -> Fills:
        """When `offering` them, offensive words in the setter's own list are held back."""
        options = self._options
        options = replace(options, min_score=options.min_score or 0) if offering else options
        return crossword.fills(self.puzzle, self._time.take(), words=self.words, options=options)

    def fitting(self, limit: int | None = None) -> Matches:
        return crossword.fitting(
            self.puzzle, self.draft.slot, words=self.words, options=self._options, limit=limit
        )

    def swaps(self, limit: int) -> list[str]:
        """The words that could take the slot's place in the last fill, with no other change."""
        old, name = self.draft.shown, self.draft.slot
        held = old.keeping((slot.name for slot in old.slots if slot.name != name), self.puzzle)
        gone = self._gone()
        options = self._allowing([word for word in held.words.values() if word not in gone])
        found = crossword.fitting(held, name, words=self.words, options=options, limit=limit + 1)
        return [match.word for match in found.words if match.word != old.words[name]][:limit]

    def count(self) -> Count:
        return self._count(self._time.take())

    def first_count(self) -> Count:
        """Exact if that is quick. Where no number of workers would do, the best bound there is."""
        count = self._count(self._time.take(SECONDS_FOR_A_FIRST_COUNT))
        return count if count.exact or count.within_reach else self.count()

    def tally(self, part: tuple[int, int]) -> Tally:
        return crossword.count_part(
            self.puzzle, part, self._time.take(), words=self.words, options=self._options
        )

    def joined(self, tallies: list[Tally], first: Count) -> Count:
        """Where the parts prove nothing until all are in, the first try's bound gets more time."""
        count = crossword.combine(tallies, first)
        if count.exact or count.at_least > first.at_least:
            return count
        second = self._count(self._time.take(_SECONDS_FOR_A_BOUND))
        better = max(first, second, key=lambda one: (one.exact, one.at_least))
        return crossword.combine(tallies, better)

    def unlisted(self, words: list[str], min_score: int = 0) -> list[str]:
        whole = (word for word in dict.fromkeys(words) if OPEN not in word)
        match = partial(crossword.match, words=self.words, min_score=min_score)
        return [word for word in whole if not match(word).total]

    def _gone(self) -> set[str]:
        """Words that may not stay in the last fill: banned, or from a list no longer in use."""
        draft = self.draft
        old = list(draft.shown.words.values()) if self._is_a_new_list else []
        chosen = {*draft.required, *dict(draft.kept).values()}
        return {*self.unlisted(old, draft.min_score or 0)} - chosen | {*draft.banned}

    def _allowing(self, words: list[str]) -> Options:
        """A word that the setter chose stands, though the list lacks it."""
        required = tuple(dict.fromkeys((*self.draft.required, *self.unlisted(words))))
        return replace(self.draft.options, required=required[:MAX_REQUIRED])

    def _count(self, budget: Budget) -> Count:
        return crossword.count(self.puzzle, budget, words=self.words, options=self._options)

    def _solve(self, puzzle: Grid, options: Options, budget: Budget | None = None) -> Outcome:
        budget = budget or self._time.take()
        return crossword.solve(puzzle, budget, words=self.words, options=options)

    def _mended(self) -> Outcome | None:
        """The last fill, changed only around a word that is now banned or was put in its place."""
        draft, before = self.draft, self.draft.past[-1:]
        rules = draft.min_score, draft.repeats
        if not draft.fill or any((one.min_score, one.repeats) != rules for one in before):
            return None
        given = {cell: self.puzzle[cell] for slot in self.puzzle.slots for cell in slot.cells}
        old, gone = draft.shown, self._gone()
        moved = {cell for cell, letter in given.items() if letter not in (OPEN, old[cell])}
        loose = {s for s in old.slots if old.pattern(s) in gone or moved & set(s.cells)}
        for _ in range(_RINGS_TO_MEND + 1 if loose else 0):
            held = old.keeping((slot.name for slot in set(old.slots) - loose), self.puzzle)
            standing = {*old.words.values(), *dict(draft.kept).values()} - gone
            options = self._allowing([word for word in held.words.values() if word in standing])
            if fill := self._solve(held, options, self._time.take(_SECONDS_TO_MEND)).fill:
                return Outcome(self.puzzle, fill)
            cells = {cell for slot in loose for cell in slot.cells}
            loose = {slot for slot in old.slots if not cells.isdisjoint(slot.cells)}
        return None


def search_for(draft: Draft, work: Work) -> Search:
    return Search(draft, lists.words_for(work), work.budget, lists.mark_of(work))
