"""Keeping apart the timers that can wait, so that a crowd's never fire together."""

from math import ceil

_A_SECOND = 3


class Spacing:
    def __init__(self) -> None:
        self._taken: set[int] = set()

    def first_free(self, due: float, now: float) -> float:
        self._taken = {slot for slot in self._taken if slot >= now * _A_SECOND}
        slot = ceil(due * _A_SECOND)
        while slot in self._taken:
            slot += 1
        self._taken.add(slot)
        return slot / _A_SECOND
