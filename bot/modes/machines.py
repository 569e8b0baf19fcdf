"""Each kind of state machine, and the versioned JSON in which its state is stored."""

from collections.abc import Callable
from dataclasses import dataclass
from types import UnionType
from typing import Any, Generic, TypeVar

import msgspec

from bot.core.effects import Effect
from bot.core.events import Event
from bot.core.questions import OpenQuestion
from bot.core.values import Address
from bot.modes import challenge, contest, daily, daily_post, relay, request, slide, sudoku

State = TypeVar("State")


@dataclass(frozen=True)
class Machine(Generic[State]):
    """A state of None is not stored. `upgrades[n]` turns version `n + 1` into the next."""

    state_type: type[State] | UnionType
    step: Callable[[Address, State | None, Event, float], tuple[State | None, list[Effect]]]
    upgrades: tuple[Callable[[dict[str, Any]], dict[str, Any]], ...] = ()
    open_question: Callable[[State], OpenQuestion | None] = lambda _: None

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def encode(self, state: State) -> str:
        return msgspec.json.encode(state).decode()

    def decode(self, version: int, stored: str) -> State:
        if version > self.version:
            raise ValueError(f"a state of version {version}, from a newer release")
        fields = msgspec.json.decode(stored)
        for upgrade in self.upgrades[version - 1 :]:
            fields = upgrade(fields)
        state: State = msgspec.convert(fields, self.state_type, str_keys=True)
        return state


MACHINES: dict[str, Machine[Any]] = {
    request.KIND: Machine(request.Working, request.step),
    challenge.KIND: Machine(challenge.Challenge, challenge.step, (), challenge.open_question),
    contest.KIND: Machine(contest.Contest, contest.step, (), contest.open_question),
    daily.KIND: Machine(daily.Attempt, daily.step, (), daily.open_question),
    sudoku.KIND: Machine(sudoku.Game, sudoku.step, (), sudoku.open_question),
    slide.KIND: Machine(slide.Game, slide.step, (), slide.open_question),
    slide.shared.KIND: Machine(
        slide.shared.Shared, slide.shared.step, (), slide.shared.open_question
    ),
    relay.KIND: Machine(type(None), relay.step),
    daily_post.KIND: Machine(daily_post.Schedule, daily_post.step),
}
