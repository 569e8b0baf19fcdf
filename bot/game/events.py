"""What can happen to a state machine: people act, and its own effects come to an end."""

from enum import Enum, auto
from typing import TypeAlias

from msgspec import Struct

from bot.game.values import Job, Message, Origin


class Asked(Struct, frozen=True):
    """A request, or an edit to one, with its answer or the job that will make it."""

    origin: Origin
    answer: Message | Job


class Cancelled(Struct, frozen=True):
    user: int


class JobProgressed(Struct, frozen=True):
    fraction: float
    note: str


class JobDone(Struct, frozen=True):
    result: bytes  # JSON, in whatever shape the job promises.


class Failure(Enum):
    USER_QUEUE_FULL = auto()
    QUEUE_FULL = auto()
    STUCK = auto()
    BROKEN = auto()


class JobFailed(Struct, frozen=True):
    why: Failure


class TimerFired(Struct, frozen=True):
    name: str


class Delivered(Struct, frozen=True):
    slot: str
    message: int


class Undelivered(Struct, frozen=True):
    slot: str
    barred: bool  # The bot was blocked, kicked or muted, so nothing else will arrive either.


Event: TypeAlias = (
    Asked | Cancelled | JobProgressed | JobDone | JobFailed | TimerFired | Delivered | Undelivered
)
