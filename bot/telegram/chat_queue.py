"""One chat's waiting messages, and the order in which they go."""

import asyncio
from collections import Counter

from bot.runtime.store import OwedMessage


class ChatQueue:
    """The most urgent goes first. Among equals, askers take turns."""

    def __init__(self) -> None:
        self._letters: list[OwedMessage] = []
        self._served: Counter[int | None] = Counter()
        self.changed = asyncio.Event()

    def __bool__(self) -> bool:
        return bool(self._letters)

    def owed_to(self, asker: int | None) -> int:
        return len({_place(one) for one in self._letters if asker and one.show.asker == asker})

    def add(self, letter: OwedMessage) -> None:
        self._letters.append(letter)
        self.changed.set()

    def in_order(self) -> list[OwedMessage]:
        def rank(letter: OwedMessage) -> tuple[int, int]:
            asker = letter.show.asker
            return letter.show.urgency, self._served[asker] if asker else 0

        return sorted(self._letters, key=rank)

    def take(self, letter: OwedMessage) -> list[OwedMessage]:
        """It, and every later version of the same message."""
        versions = [one for one in self._letters if _place(one) == _place(letter)]
        self._letters = [one for one in self._letters if _place(one) != _place(letter)]
        self._served[letter.show.asker] += 1
        return versions


def _place(letter: OwedMessage) -> object:
    return letter.address, letter.show.slot
