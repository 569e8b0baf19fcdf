"""Sharing one job's budget among several searches."""

import math
import time

from solvers import Budget, Progress


class Allowance:
    """The pool tells a long job by its progress, so each search reports as a part of the whole."""

    def __init__(self, budget: Budget) -> None:
        self._budget, self._started = budget, time.monotonic()

    def take(self, seconds: float = math.inf) -> Budget:
        left = max(self._budget.seconds - self._spent(), 0)
        return Budget(min(seconds, left), self._report, self._budget.cancelled)

    def _spent(self) -> float:
        return time.monotonic() - self._started

    def _report(self, progress: Progress) -> None:
        if self._budget.on_progress:
            fraction = min(self._spent() / self._budget.seconds, 1)
            self._budget.on_progress(Progress(fraction, progress.note))


def announce_long(budget: Budget, note: str) -> None:
    """Before work that cannot pause: this ends a trial at once, so that it takes the long lane."""
    if budget.on_progress:
        budget.on_progress(Progress(0.5, note))
