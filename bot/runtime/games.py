"""The games that are taking answers, kept in memory so that chatter never costs a query."""

from collections.abc import Hashable, Iterator, Mapping

from bot.core.questions import OpenQuestion
from bot.core.values import Address


class Games:
    """Each view lists the least recently played first, and never looks at other games."""

    def __init__(self) -> None:
        self._all: dict[Address, OpenQuestion] = {}
        self._views: dict[Hashable, dict[Address, OpenQuestion]] = {}

    def __len__(self) -> int:
        return len(self._all)

    def __contains__(self, address: Address) -> bool:
        return address in self._all

    def in_chat(self, chat: int) -> Mapping[Address, OpenQuestion]:
        return self._views.get(("chat", chat), {})

    def of(self, user: int) -> Mapping[Address, OpenQuestion]:
        """Those that they started, joined or played."""
        return self._views.get(("user", user), {})

    def named(self, kind: str, key: str) -> Address | None:
        return next(iter(self._views.get((kind, key), ())), None)

    def locked(self) -> Mapping[Address, OpenQuestion]:
        return self._views.get("locked", {})

    def update(self, address: Address, game: OpenQuestion | None) -> None:
        if before := self._all.pop(address, None):
            for view in _views_of(address, before):
                del self._views[view][address]
                if not self._views[view]:
                    del self._views[view]
        if game:
            self._all[address] = game
            for view in _views_of(address, game):
                self._views.setdefault(view, {})[address] = game


def _views_of(address: Address, game: OpenQuestion) -> Iterator[Hashable]:
    yield from (("chat", address.chat), (address.kind, address.key))
    yield from (("user", user) for user in {game.starter, *game.guests, *game.players} if user)
    if game.lock:
        yield "locked"
