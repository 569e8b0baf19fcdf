"""How long a search may run, and who hears of its progress."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Progress:
    """The share of the budget that is spent, from 0 to 1, and a sentence on where things stand."""

    fraction: float
    note: str = ""


@dataclass(frozen=True, slots=True)
class Budget:
    """Limits for one search. Both callbacks are called between slices, every few milliseconds."""

    seconds: float = math.inf
    on_progress: Callable[[Progress], None] | None = None
    cancelled: Callable[[], bool] | None = None


class Meter:
    """A budget being spent. Start one after loading kernels, so that compiling is free."""

    def __init__(self, budget: Budget | None) -> None:
        self._budget = budget or Budget()
        self._started = time.monotonic()

    def allows(self, note: str = "") -> bool:
        """Report progress, and say whether there is time for another slice."""
        budget = self._budget
        spent = time.monotonic() - self._started
        if spent >= budget.seconds:
            return False
        if budget.on_progress:
            budget.on_progress(Progress(spent / budget.seconds, note))
        return not (budget.cancelled and budget.cancelled())
