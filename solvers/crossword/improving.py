"""Improving a fill: clear a patch around a poor entry, and search it for cheaper words.

An entry that resists gets a larger patch and a longer search the next time, up to a limit.
"""

import math
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from solvers.budget import Meter
from solvers.crossword.attempt import Attempt
from solvers.crossword.merits import PRICES, Merits
from solvers.crossword.problem import Problem
from solvers.crossword.ratings import sharing_roots
from solvers.crossword.rules import OPEN, Cell, Grid
from solvers.wording import say
from solvers.words.lexicon import EITHER
from solvers.words.lists import GOOD_SCORE

_FIRST_PATCH, _PATCH_GROWTH = 4, 2.5  # In slots.
_FIRST_EFFORT, _EFFORT_GROWTH, _EFFORT_TO_SET_UP = 1e5, 1.4, 5e4
_TRIES, _TRIES_IF_POOR = 6, 14
_FADING = 0.4  # Of an entry's claim to be next, at each failure.
_NO_CEILING = 2**62


class _State(NamedTuple):
    fill: Grid
    places: list[int]  # Of the word in each of the grid's slots.
    clashing: set[int]  # The slots that share a root or have the other spelling.
    price: int

    @property
    def cost(self) -> tuple[int, int]:
        return len(self.clashing), self.price


class Improving:
    """Slots are known by their index in the grid."""

    def __init__(self, problem: Problem, merits: Merits, fill: Grid, meter: Meter) -> None:
        self._problem, self._merits, self._meter = problem, merits, meter
        self._slots, self._rng = problem.grid.slots, Random(problem.options.seed)
        self._owners: dict[Cell, list[int]] = {}
        for index, slot in enumerate(self._slots):
            for cell in slot.cells:
                self._owners.setdefault(cell, []).append(index)
        self._failures = {
            index: 0
            for index, slot in enumerate(self._slots)
            if slot not in problem.given and fill.pattern(slot) not in problem.required
        }
        self._first = self._now = self._state(fill)

    @property
    def standing(self) -> tuple[int, int, int]:
        return self._standing(self._now)

    def run(self, effort: float = math.inf, *, only_poor: bool = False) -> Grid:
        while effort > 0 and self._meter.allows(say("Improving a fill")):
            target = self._target(only_poor)
            if target is None:
                break
            effort -= self._refill(target, effort) + _EFFORT_TO_SET_UP
        self._now = max(self._now, self._first, key=self._standing)
        return self._now.fill

    def _standing(self, state: _State) -> tuple[int, int, int]:
        """The higher the better: by clashes, then the worst merit, then their sum."""
        merits = self._merits.of[[state.places[index] for index in self._failures]].tolist()
        return -len(state.clashing), min(merits, default=0), sum(merits)

    def _state(self, fill: Grid) -> _State:
        problem = self._problem
        places = [problem.place(fill.pattern(slot)) for slot in self._slots]
        families = [] if problem.options.repeats else sharing_roots(problem, places)
        spellings, fitting = problem.spellings[places].tolist(), (EITHER, self._merits.spelling)
        clashing = {index for family in families for index in family}
        clashing |= {index for index, one in enumerate(spellings) if one not in fitting}
        price = int(PRICES[self._merits.grades[places]].sum())
        return _State(fill, places, clashing & self._failures.keys(), price)

    def _target(self, only_poor: bool) -> int | None:
        now, claims = self._now, {}
        merits, grades = self._merits.of[now.places], self._merits.grades[now.places]
        worst = min(merits[list(self._failures)], default=0)
        for index, failures in self._failures.items():
            is_poor = merits[index] < GOOD_SCORE or index in now.clashing
            tries = _TRIES_IF_POOR if is_poor or merits[index] == worst else _TRIES
            grade = -1 if index in now.clashing else grades[index]
            if failures < tries and grade and (is_poor or not only_poor):
                claims[index] = PRICES[grade] * _FADING**failures
        return max(claims, key=claims.__getitem__, default=None)

    def _refill(self, target: int, most_effort: float) -> int:
        """Gives the work done."""
        failures, before = self._failures[target], self._now
        patch = self._patch(target, round(_FIRST_PATCH + _PATCH_GROWTH * failures))
        loose = sorted({index for cell in patch for index in self._owners[cell]})
        attempt = self._attempt(target, patch, loose)
        outside = before.price - int(PRICES[self._merits.grades[before.places][loose]].sum())
        ceiling = _NO_CEILING if target in before.clashing else before.price - outside
        effort = min(_FIRST_EFFORT * _EFFORT_GROWTH**failures, most_effort)
        attempt.stay_under(ceiling)
        while fill := attempt.next_fill(self._meter, effort, say("Improving a fill")):
            found = self._state(fill)
            attempt.stay_under(found.price - outside)
            self._now = min(self._now, found, key=lambda state: state.cost)
        self._failures[target] += 1
        for index in loose:
            if self._now.places[index] != before.places[index]:
                self._failures[index] = 0
        if attempt.exhausted and not before.clashing and patch == self._movable(self._failures):
            self._failures[target] = max(self._failures[target], _TRIES_IF_POOR)
        return attempt.work

    def _movable(self, indexes: Iterable[int]) -> set[Cell]:
        return {
            cell
            for index in indexes
            for cell in self._slots[index].cells
            if self._problem.grid[cell] == OPEN
            and all(owner in self._failures for owner in self._owners[cell])
        }

    def _patch(self, target: int, size: int) -> set[Cell]:
        """The cells of `size` slots, each likelier to join the more of the others it crosses."""
        chosen, near, latest = {target}, list[int](), target
        while len(chosen) < size:
            near += [index for cell in self._slots[latest].cells for index in self._owners[cell]]
            if not (near := [i for i in near if i not in chosen and i in self._failures]):
                break
            chosen.add(latest := min(self._rng.choices(near, k=2), key=near.index))
        return self._movable(chosen)

    def _attempt(self, target: int, patch: set[Cell], loose: list[int]) -> Attempt:
        """No word on offer is worse than the worst so far, unless that is to mend a clash."""
        problem, now, merits = self._problem, self._now, self._merits
        held = [place for index, place in enumerate(now.places) if index not in loose]
        lowest = self._standing(now)[1]
        offered = problem.allowed & (
            merits.of >= (min(lowest, 1) if target in now.clashing else lowest)
        )
        offered[held] &= problem.options.repeats
        offered[now.places[target]] &= target not in now.clashing
        offers = {
            self._slots[i]: offered[problem.lexicon.span(self._slots[i].length)] for i in loose
        }
        guidance = merits.priced_guidance._replace(seed=self._rng.getrandbits(32))
        # Every other try lets roots be, as a clash nearby may be one that cannot be mended.
        if now.clashing.isdisjoint(loose) or self._failures[target] % 2 == 0:
            guidance = guidance._replace(
                roots=problem.roots, taken=problem.roots[held].ravel().tolist()
            )
        return Attempt(problem, now.fill.with_cells(dict.fromkeys(patch, OPEN)), offers, guidance)
