"""The games that are taking answers, kept in memory so that chatter never costs a query."""

from collections.abc import Iterator, Mapping

from bot.game.questions import OpenQuestion
from bot.game.values import Address


class Games:
    def __init__(self) -> None:
        self._by_chat: dict[int, dict[Address, OpenQuestion]] = {}

    def __iter__(self) -> Iterator[tuple[Address, OpenQuestion]]:
        return (game for games in self._by_chat.values() for game in games.items())

    def in_chat(self, chat: int) -> Mapping[Address, OpenQuestion]:
        return self._by_chat.get(chat, {})

    def update(self, address: Address, question: OpenQuestion | None) -> None:
        games = self._by_chat.setdefault(address.chat, {})
        if question:
            games[address] = question
        else:
            games.pop(address, None)
        if not games:
            del self._by_chat[address.chat]
