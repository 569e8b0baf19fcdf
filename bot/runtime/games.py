"""The games that are open, kept in memory so that chatter never costs a query."""

from collections.abc import Hashable, Iterator, Mapping

from bot.core.addresses import Address
from bot.core.games import OpenGame


class Games:
    """Each view lists the least recently played first, and never looks at other games."""

    def __init__(self) -> None:
        self._all: dict[Address, OpenGame] = {}
        self._views: dict[Hashable, dict[Address, OpenGame]] = {}

    def __len__(self) -> int:
        return len(self._all)

    def at(self, address: Address) -> OpenGame | None:
        return self._all.get(address)

    def in_chat(self, chat: int) -> Mapping[Address, OpenGame]:
        return self._views.get(("chat", chat), {})

    def of(self, user: int) -> Mapping[Address, OpenGame]:
        """Those that they started, joined or played."""
        return self._views.get(("user", user), {})

    def named(self, kind: str, key: str) -> Address | None:
        return next(iter(self._views.get(("name", kind, key), ())), None)

    def rounds(self, gist: str | None = None) -> Mapping[Address, OpenGame]:
        """The live ones: all, or those on one puzzle."""
        return self._views.get(("round", gist), {})

    def shared(self, gist: str) -> Mapping[Address, OpenGame]:
        """The dailies, and groups' own deals, on one puzzle."""
        return self._views.get(("shared", gist), {})

    def update(self, address: Address, game: OpenGame | None) -> None:
        if before := self._all.pop(address, None):
            for view in _views_of(address, before):
                del self._views[view][address]
                if not self._views[view]:
                    del self._views[view]
        if game:
            self._all[address] = game
            for view in _views_of(address, game):
                self._views.setdefault(view, {})[address] = game


def _views_of(address: Address, game: OpenGame) -> Iterator[Hashable]:
    yield from (("chat", address.chat), ("name", address.kind, address.key))
    yield from (("user", user) for user in {game.origin.user, *game.guests, *game.players} if user)
    if game.is_timed and game.deal:
        yield from (("round", None), ("round", game.gist))
    elif game.gist:
        yield "shared", game.gist
