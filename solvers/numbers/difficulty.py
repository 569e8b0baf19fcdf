"""How likely a person is to find some solution.

Each solution has a cost, from the features that make it hard to see, and `exp(-cost)` is how much
it adds to a puzzle's ease. `scripts/fit_difficulty.py` fits the weights to broadcast rounds.
"""

from collections.abc import Collection
from dataclasses import dataclass
from math import exp, log, log10

from solvers.numbers.forms import PRODUCT, SUM, TILE, Form, peak_of, runs_of
from solvers.numbers.rules import LARGE_TILES, Number, gap

WEIGHTS = {
    "additions": 0.8,
    "subtractions": 1.41,
    "multiplications": 2.1,
    "divisions": 1.4,
    "awkwardness": 2.95,
    "overshoot": 1.7,
    "nesting": 0.64,
    "large_products": -0.54,
    "adjustment": 0.54,
}
SLOPE, OFFSET = 0.64, 4.42

_LEAST_CHANCES = {"easy": 0.85, "medium": 0.55, "hard": 0.25, "expert": 0.0}
LEVELS = tuple(_LEAST_CHANCES)


@dataclass(frozen=True, slots=True)
class Difficulty:
    """`chance` is that of one of two television contestants reaching the target in 30 seconds."""

    chance: float

    @property
    def level(self) -> str:
        return next(level for level, least in _LEAST_CHANCES.items() if self.chance >= least)


def cost_of(form: Form, target: int) -> float:
    return sum(WEIGHTS[name] * amount for name, amount in features(form, target).items())


def difficulty_of(costs: Collection[float]) -> Difficulty:
    least = min(costs)
    ease = log(sum(exp(least - cost) for cost in costs)) - least
    return Difficulty(1 / (1 + exp(min(-OFFSET - SLOPE * ease, 700))))


def features(form: Form, target: int) -> dict[str, float]:
    runs = runs_of(form)
    sums = [run for run in runs if run.kind == SUM]
    products = [run for run in runs if run.kind == PRODUCT]
    return {
        "additions": sum(len(run.ups) - 1 for run in sums),
        "subtractions": sum(len(run.downs) for run in sums),
        "multiplications": sum(len(run.ups) - 1 for run in products),
        "divisions": sum(len(run.downs) for run in products),
        # Factors that are in no times table that a player knows.
        "awkwardness": sum(_awkwardness(term.value) for run in products for term in run.ups),
        "overshoot": log10(peak_of(form) / target),
        # A product within a bracket that is then multiplied.
        "nesting": sum(
            inner.kind != TILE for run in products for term in run.ups for inner in term.ups
        ),
        "large_products": sum(run.value > 100 for run in products),
        # People aim a product at the target, and mend the small gap that is left.
        "adjustment": log10(1 + gap(form.ups[0].value, target)) if form.kind == SUM else 0,
    }


def _awkwardness(factor: Number) -> float:
    if factor <= 12 or factor in LARGE_TILES:
        return 0
    return log10(1 + min(gap(factor, known) for known in (12, *LARGE_TILES)))
