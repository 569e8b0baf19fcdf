"""Each kind of state machine, and the versioned JSON in which its state is stored."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec

from bot.core.addresses import Address
from bot.core.effects import Effect
from bot.core.events import Event
from bot.core.games import OpenGame
from bot.modes import booking, contest, daily, daily_post, relay, request, solo
from bot.modes.dealing import any_game


@dataclass(frozen=True)
class Machine:
    """A state of None is not stored. `upgrades[n]` turns version `n + 1` into the next."""

    state_type: Callable[[], Any]  # Called late, as it depends on which games are registered.
    step: Callable[[Address, Any, Event, float], tuple[Any, list[Effect]]]
    open_game: Callable[[Any], OpenGame | None] = lambda _: None
    upgrades: tuple[Callable[[dict[str, Any]], dict[str, Any]], ...] = ()

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def encode(self, state: object) -> str:
        return msgspec.json.encode(state).decode()

    def decode(self, version: int, stored: str) -> Any:
        if version > self.version:
            raise ValueError(f"a state of version {version}, from a newer release")
        fields = msgspec.json.decode(stored)
        for upgrade in self.upgrades[version - 1 :]:
            fields = upgrade(fields)
        return msgspec.convert(fields, self.state_type(), str_keys=True)


def _of_any_game(generic: Any) -> Callable[[], Any]:
    return lambda: generic[any_game()]


MACHINES = {
    request.KIND: Machine(lambda: request.Working | request.Waiting, request.step),
    solo.KIND: Machine(_of_any_game(solo.Solo), solo.step, solo.open_game),
    daily.KIND: Machine(_of_any_game(daily.Daily), daily.step, daily.open_game),
    contest.KIND: Machine(_of_any_game(contest.Contest), contest.step, contest.open_game),
    daily_post.KIND: Machine(lambda: daily_post.Schedule, daily_post.step),
    booking.KIND: Machine(lambda: booking.Booking, booking.step, booking.open_game),
    relay.KIND: Machine(lambda: None, relay.step),
}
