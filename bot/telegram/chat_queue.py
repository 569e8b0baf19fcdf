"""One chat's waiting messages, and the order in which they go."""

import asyncio
from collections import Counter

from bot.runtime.store import OwedMessage


class ChatQueue:
    """The most urgent goes first. Among equals, askers take turns."""

    def __init__(self) -> None:
        self._waiting: list[OwedMessage] = []
        self._served: Counter[int | None] = Counter()
        self.changed = asyncio.Event()

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def owed_to(self, asker: int | None) -> int:
        return len({_place(one) for one in self._waiting if asker and one.show.asker == asker})

    def add(self, owed: OwedMessage) -> None:
        self._waiting.append(owed)
        self.changed.set()

    def in_order(self) -> list[OwedMessage]:
        def rank(owed: OwedMessage) -> tuple[int, int]:
            asker = owed.show.asker
            return owed.show.urgency, self._served[asker] if asker else 0

        return sorted(self._waiting, key=rank)

    def take(self, owed: OwedMessage) -> list[OwedMessage]:
        """It, and every later version of the same message."""
        versions = [one for one in self._waiting if _place(one) == _place(owed)]
        self._waiting = [one for one in self._waiting if _place(one) != _place(owed)]
        self._served[owed.show.asker] += 1
        return versions


def _place(owed: OwedMessage) -> object:
    return owed.address, owed.show.slot
