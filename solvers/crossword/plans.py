"""Choosing the order in which a count letters the crossings, and foreseeing what that will cost."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from solvers.crossword.networks import Piece

LONGEST_CONTEXT = 6  # A longer one would be forgotten before it came up again.

_LETTERS = 18.0  # English letters agree by chance about as often as this many equal ones would.
_WORTH_ANOTHER_TRY = 1e7
_CROSSINGS_TO_TRY = 400  # Over all the tries.
_VAST = 1e100


class Step(NamedTuple):
    unknown: int
    parent: int  # A place among the steps, or -1.
    strands: tuple[int, ...]
    context: tuple[int, ...] | None  # The earlier steps that matter, if that is worth remembering.


@dataclass(frozen=True, slots=True)
class Plan:
    """Steps in depth-first order, largest branch first, and about how many letters get tried."""

    steps: tuple[Step, ...]
    cost: float


@lru_cache(2048)
def plan_for(strands: Piece, sizes: tuple[int, ...]) -> Plan:
    """`sizes` are the strands' numbers of words. Marks tie every step to all those before it."""
    planner = _Planner(strands, sizes)
    plans = [planner.following([])]
    if plans[0].cost > _WORTH_ANOTHER_TRY:
        plans += map(planner.following, planner.openings())
    return min(plans, key=lambda plan: plan.cost)


class _Planner:
    def __init__(self, strands: Piece, sizes: tuple[int, ...]) -> None:
        holders: defaultdict[int, list[int]] = defaultdict(list)
        for index, (_, signs) in enumerate(strands):
            for unknown in dict.fromkeys(sign for sign in signs if sign >= 0):
                holders[unknown].append(index)
        self.holders = {u: h for u, h in holders.items() if len(h) > 1 or strands[h[0]].marked}
        self._unknowns = [self.holders.keys() & signs for _, signs in strands]
        self._odds = [_odds(size, len(u)) for size, u in zip(sizes, self._unknowns, strict=True)]
        self._tied = any(strand.marked for strand in strands)

    def openings(self) -> list[list[int]]:
        """Slot by slot across, slot by slot down, and then each crossing alone."""
        slots = [sorted(u for u in us if len(self.holders[u]) > 1) for us in self._unknowns]
        across = [unknown for slot in slots for unknown in slot]
        down = list(dict.fromkeys(across[::-1]))[::-1]
        return [across, down, *([u] for u in down)][: _CROSSINGS_TO_TRY // len(self.holders)]

    def following(self, opening: list[int]) -> Plan:
        """Take the unknowns of `opening` first, and after them always the tightest."""
        steps: list[Step] = []
        places: dict[int, int] = {}
        lettered, cost = [0] * len(self._unknowns), 0.0
        waiting = [(set(self.holders), -1, 1.0, 0)] if self.holders else []
        while waiting:
            unknowns, parent, visits, above = waiting.pop()
            unknown = next((u for u in opening if u in unknowns), -1)
            unknown = self._tightest(unknowns, lettered) if unknown < 0 else unknown
            context = tuple(sorted(places[u] for u in self._border(unknowns)))
            keys = _LETTERS ** len(context) if len(context) <= LONGEST_CONTEXT else math.inf
            remembered = len(context) < above and not self._tied and keys < 3 * visits
            if remembered:
                visits = min(visits, keys)
            visits = min(visits * self._branching(unknown, lettered), _VAST)
            cost += visits
            places[unknown] = len(steps)
            holders = tuple(self.holders[unknown])
            steps.append(Step(unknown, parent, holders, context if remembered else None))
            for strand in holders:
                lettered[strand] += 1
            for branch in sorted(self._branches(unknowns - {unknown}), key=len):
                waiting.append((branch, places[unknown], visits, len(context) + 1))
        return Plan(tuple(steps), cost)

    def _branching(self, unknown: int, lettered: list[int]) -> float:
        return _LETTERS * math.prod([self._odds[s][lettered[s]] for s in self.holders[unknown]])

    def _tightest(self, unknowns: set[int], lettered: list[int]) -> int:
        def looseness(unknown: int) -> tuple[bool, bool, float, int]:
            holders = self.holders[unknown]
            apart = not any(lettered[strand] for strand in holders)
            return len(holders) == 1, apart, self._branching(unknown, lettered), unknown

        return min(unknowns, key=looseness)

    def _border(self, unknowns: set[int]) -> set[int]:
        strands = {strand for unknown in unknowns for strand in self.holders[unknown]}
        return set().union(*(self._unknowns[strand] for strand in strands)) - unknowns

    def _branches(self, unknowns: set[int]) -> Iterator[set[int]]:
        while unknowns:
            branch = list(unknowns) if self._tied else [min(unknowns)]
            unknowns = unknowns.difference(branch)
            for unknown in branch:
                for strand in self.holders[unknown]:
                    reached = self._unknowns[strand] & unknowns
                    unknowns -= reached
                    branch += reached
            yield set(branch)


def _odds(words: int, crossings: int) -> list[float]:
    """For each number of letters set, the chance that one more still leaves a word."""
    shares = [-math.expm1(-max(words, 1) / _LETTERS**n) for n in range(crossings + 1)]
    return [after / before for before, after in zip([1.0, *shares[1:]], shares[1:], strict=False)]
