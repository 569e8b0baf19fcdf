"""What can be said of a count that was not finished: a true lower bound, and an estimate."""

import math
from dataclasses import replace
from decimal import Decimal

import numpy as np
from numpy.typing import NDArray

from solvers.budget import Meter
from solvers.crossword.counting import Counting
from solvers.crossword.problem import Problem
from solvers.crossword.rules import Cell, Grid, Slot
from solvers.words.lexicon import Letters

_ROUNDS = 4
_SAMPLE = 3000  # Words of each slot.
_AFFORDABLE = 3e6  # The cost of one count in `lower_bound`.
_TINY = 1e-200


def lower_bound(problem: Problem, fill: Grid, meter: Meter) -> int:
    """Count the fills that agree with `fill` but for some slots, freeing more while it is cheap."""
    options, best = replace(problem.options, required=()), 1
    kept = [slot.name for slot in problem.slots]
    for slot in sorted(problem.slots, key=lambda slot: slot.cells[0]):
        fewer = [name for name in kept if name != slot.name]
        grid = fill.keeping(fewer, problem.grid)
        if not meter.allows():
            break
        if set(problem.required) <= set(grid.words.values()):
            narrower = Problem(grid, problem.lexicon, options, offering=False)
            counting = Counting(narrower, meter)
            if counting.cost < _AFFORDABLE:
                tally, kept = counting.tally(), fewer
                best = max(best, tally.subtotal if tally.finished or tally.only_adds else 0)
    return best


def estimate(problem: Problem) -> int:
    """Bethe's approximation, by belief propagation: exact if repeats are free and no slots loop."""
    samples = {slot: _sample(problem, slot) for slot in problem.slots}
    crossers: dict[Cell, list[Slot]] = {}
    for slot in problem.slots:
        for cell in slot.cells:
            crossers.setdefault(cell, []).append(slot)
    crossers = {cell: slots for cell, slots in crossers.items() if len(slots) == 2}
    size = len(problem.lexicon.alphabet)
    told = {(slot, cell): np.ones(size) for cell, pair in crossers.items() for slot in pair}
    for _ in range(_ROUNDS):
        for slot, (letters, _) in samples.items():
            weights = _weights(slot, letters, told)
            for position, cell in enumerate(slot.cells):
                for other in set(crossers.get(cell, ())) - {slot}:
                    sums = np.bincount(letters[:, position], weights, size) / told[slot, cell]
                    told[other, cell] = sums / (sums.sum() + _TINY) + 1e-9
    log = sum(
        math.log(scale * _weights(s, w, told).sum() + _TINY) for s, (w, scale) in samples.items()
    )
    log -= sum(
        math.log(told[one, cell] @ told[other, cell]) for cell, (one, other) in crossers.items()
    )
    log += sum(math.log(_chance_of(problem, word) + _TINY) for word in problem.required)
    return int(Decimal(f"{Decimal(log).exp():.1e}"))


def _sample(problem: Problem, slot: Slot) -> tuple[Letters, float]:
    """Some of the slot's words, and how many each stands for."""
    places = problem.matching(problem.grid.pattern(slot))
    places = places[problem.allowed[places]] - problem.lexicon.span(slot.length).start
    chosen = places[:: len(places) // _SAMPLE + 1]
    return problem.lexicon.letters(slot.length)[chosen], len(places) / max(len(chosen), 1)


def _weights(
    slot: Slot, letters: Letters, told: dict[tuple[Slot, Cell], NDArray[np.float64]]
) -> NDArray[np.float64]:
    weights = np.ones(len(letters))
    for position, cell in enumerate(slot.cells):
        if (slot, cell) in told:
            weights *= told[slot, cell].take(letters[:, position])
    return weights


def _chance_of(problem: Problem, word: str) -> float:
    slots = (slot for slot in problem.slots if slot.length == len(word))
    return min(1, sum(1 / max(problem.choices(slot), 1) for slot in slots))
