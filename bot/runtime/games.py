"""The games that are open, kept in memory so that chatter never costs a query."""

import asyncio
import time
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from bot.core.addresses import Address
from bot.core.games import OpenGame


class Games:
    """Each view lists the least recently played first, and never looks at other games."""

    def __init__(self) -> None:
        self._all: dict[Address, OpenGame] = {}
        self._views: dict[Hashable, dict[Address, OpenGame]] = {}
        self.version = time.time_ns()  # It grows with each change, and from one run to the next.
        self._changed_at: dict[Address, int] = {}
        self._watchers: dict[Address, set[asyncio.Event]] = {}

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

    @contextmanager
    def watching(
        self, addresses: Sequence[Address], since: int | None = None
    ) -> Iterator[asyncio.Event]:
        """It is set when any of them changes, or at once if one has changed or ended `since`."""
        changed = asyncio.Event()
        for address in addresses:
            self._watchers.setdefault(address, set()).add(changed)
            if since is not None and self._changed_at.get(address, since + 1) > since:
                changed.set()
        try:
            yield changed
        finally:
            for address in addresses:
                self._watchers[address].remove(changed)
                if not self._watchers[address]:
                    del self._watchers[address]

    def update(self, address: Address, game: OpenGame | None) -> None:
        self.version += 1
        self._changed_at.pop(address, None)
        for changed in self._watchers.get(address, ()):
            changed.set()
        if before := self._all.pop(address, None):
            for view in _views_of(address, before):
                del self._views[view][address]
                if not self._views[view]:
                    del self._views[view]
        if game:
            self._all[address], self._changed_at[address] = game, self.version
            for view in _views_of(address, game):
                self._views.setdefault(view, {})[address] = game


def _views_of(address: Address, game: OpenGame) -> Iterator[Hashable]:
    yield from (("chat", address.chat), ("name", address.kind, address.key))
    yield from (("user", user) for user in {game.origin.user, *game.guests, *game.players} if user)
    if game.is_timed and game.deal:
        yield from (("round", None), ("round", game.gist))
    elif game.gist:
        yield "shared", game.gist
