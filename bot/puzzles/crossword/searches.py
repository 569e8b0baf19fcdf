"""What the library is asked for a draft, alike for the chat and the command line."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from msgspec import structs

from bot.core.tasks import Work
from bot.locales import spoken
from bot.puzzles.common.timing import Allowance
from bot.puzzles.crossword import lists, steering
from bot.puzzles.crossword.drafts import BY_HAND, Draft, grid_of
from bot.puzzles.crossword.themes import Order
from solvers import Budget, crossword
from solvers.crossword import Count, Fills, Grid, Matches, Options, Outcome, Rating, Tally
from solvers.crossword.options import MAX_LISTED, MAX_REQUIRED
from solvers.crossword.rules import OPEN
from solvers.words import WordList
from solvers.words.alphabets import Alphabet
from solvers.words.languages import language_of

SECONDS_FOR_A_FIRST_COUNT = 0.25  # Within a job's trial.
_SECONDS_TO_POLISH_A_WORD = 0.025  # And as long again, if a weak entry is left.
_SHARE_TO_POLISH = 0.25  # Of the budget, at most.
_SECONDS_FOR_A_BOUND = 2
_SECONDS_TO_MEND = 0.3
_RINGS_TO_MEND = 2
_FOR_ANY_GRID = ("with", "ban", "min", "repeats", "norepeats", steering.LANGUAGE)


class Search:
    def __init__(self, draft: Draft, words: WordList, budget: Budget, mark: str = "") -> None:
        """`mark` is that of `words`, to tell whether the last fill came from them."""
        self._is_a_new_list = draft.filled_from not in (mark, BY_HAND)
        self.words, alphabet = resolved(words, draft.language, draft.letters)
        draft = structs.replace(draft.in_letters(alphabet), language=self.words.language)
        self.draft, self.puzzle = draft, draft.puzzle
        self._time = Allowance(budget)
        self._most_to_polish = _SHARE_TO_POLISH * budget.seconds
        self._options = self._allowing([word for _, word in draft.kept])

    def fill(self, *, polishing: bool = True) -> Outcome:
        """The last one, or as much of it as the steering allows, or else a new one."""
        if kept := self.standing() or self._mended():
            return kept
        outcome = self._solve(self.puzzle, self._options)
        return self.polished(outcome) if polishing else outcome

    def standing(self) -> Outcome | None:
        """The last fill, if the steering and the word list still allow it."""
        if not (draft := self.draft).fill:
            return None
        words = list(draft.shown.words.values())
        low = self.unlisted(words, draft.min_score) if draft.min_score else []
        chosen = {*draft.required, *self.puzzle.words.values()}
        is_broken = (
            {*words} & (self._gone() | {*low} - chosen)
            or {*draft.required} - {*words}
            or (len({*words}) < len(words) and not draft.repeats)
            or any(draft.shown.words[name] != word for name, word in draft.kept)
        )
        return None if is_broken else Outcome(self.puzzle, draft.shown)

    def best(self) -> Outcome:
        """The last fill, or a new one, improved with the whole budget."""
        first = self.fill(polishing=False)
        return replace(first, fill=self._improved(first.fill)) if first.fill else first

    def polished(self, outcome: Outcome, options: Options | None = None) -> Outcome:
        """With its fill improved for as long as anyone would wait without having asked."""
        if not outcome.fill:
            return outcome
        seconds = min(_SECONDS_TO_POLISH_A_WORD * len(self.puzzle.slots), self._most_to_polish)
        fill = self._improved(outcome.fill, seconds, options)
        if self.rating(fill).weak:
            fill = self._improved(fill, seconds, options)
        return replace(outcome, fill=fill)

    def _improved(
        self, fill: Grid, seconds: float = math.inf, options: Options | None = None
    ) -> Grid:
        budget, options = self._time.take(seconds), options or self._options
        return crossword.improve(self.puzzle, fill, budget, words=self.words, options=options)

    def rating(self, fill: Grid) -> Rating:
        """Of the words that we chose, or of all if the setter sent the whole fill."""
        rating = crossword.rate(fill, words=self.words, options=self._options)
        if OPEN not in str(self.puzzle):
            return rating
        chosen = {*self.draft.required, *self.puzzle.words.values()}
        entries = tuple(one for one in rating.entries if one.word not in chosen)
        return replace(
            rating, entries=entries, weak=tuple(it for it in rating.weak if it in entries)
        )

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
            better = self.polished(outcome, options)
            return outcome if better.fill in seen else better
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


def resolved(words: WordList, language: str, letters: str) -> tuple[WordList, Alphabet]:
    """The list in that language, unless the letters call for another."""
    return crossword.resolved(replace(words, language=language_of(letters, language)), letters)


def search_for(draft: Draft, work: Work) -> Search:
    words = lists.words_for(work, draft.language, draft.letters)
    return Search(draft, words, work.budget, lists.mark_of(work))


def around(
    order: Order,
    words: WordList,
    budget: Budget,
    seed: int = 0,
    more: Sequence[steering.Clause] = (),
) -> tuple[Draft, str]:
    """A new grid that keeps the theme's words, and the task that was asked for.

    It has its first fill, unless the steering has put other words in it since.
    """
    clauses = [*(steering.clauses_in(order.steering) or ()), *more]
    rules = [clause for clause in clauses if clause.verb in _FOR_ANY_GRID]
    blank = Draft(str(crossword.generate()), language=words.language or spoken())
    asked = steering.started(blank, rules)[0]
    words, alphabet = resolved(words, asked.language, "".join(order.theme) + asked.letters)
    options = replace(asked.options, required=(*order.theme, *asked.required), seed=seed)
    theme = (options := options.in_letters(alphabet)).required
    found = crossword.around(theme, order.level or None, budget, words=words, options=options)
    slots = {word: name for name, word in found.puzzle.words.items()}
    kept = tuple((slots[word], word) for word in theme)
    draft = Draft(
        str(found.puzzle.keeping(())), kept=kept, level=order.level, language=words.language
    )
    draft, task = steering.started(draft, [one for one in clauses if one.verb != "with"])
    fill = str(found.fill) if draft.kept == kept else ""
    displaced = tuple(word for word in theme if word not in dict(draft.kept).values())
    return structs.replace(draft, fill=fill, required=displaced), task
