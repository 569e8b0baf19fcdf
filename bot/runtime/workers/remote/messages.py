"""What crosses the broker, as JSON, and how often."""

from typing import NamedTuple, TypeAlias

from msgspec import Struct

from bot.core.events import Failure
from bot.core.jobs import Job


class Timing(NamedTuple):
    """In seconds. Each machine measures them alone, so their clocks need not agree."""

    beat: float = 0.5  # Between signs of life, and between tries to connect.
    silence: float = 3  # After which a broker, a machine or a job counts as lost.
    farewell: float = 5  # For the jobs of a worker that is told to stop.


USUAL_TIMING = Timing()


class RemoteJob(Struct, frozen=True):
    job: Job
    seconds: float
    is_long: bool
    tries: int


class Hello(Struct, frozen=True, tag="Hello"):
    """Every release must be able to read this one, to tell that it comes from another."""

    machine: str
    release: str
    ready: int  # Processes, of which one is kept for quick jobs.


class Stop(Struct, frozen=True, tag="Stop"):
    key: str


class Working(Struct, frozen=True, tag="Working"):
    key: str
    machine: str
    progress: tuple[float, str] | None


class Done(Struct, frozen=True, tag="Done"):
    key: str
    result: bytes


class Overran(Struct, frozen=True, tag="Overran"):
    key: str


class Failed(Struct, frozen=True, tag="Failed"):
    key: str
    why: Failure


Outcome: TypeAlias = Done | Overran | Failed
Notice: TypeAlias = Hello | Stop | Working | Outcome
