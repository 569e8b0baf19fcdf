"""What can happen to a state machine: people act, and its own effects come to an end."""

from enum import Enum, auto
from typing import TypeAlias

from msgspec import Struct

from bot.core.scrambles import Run, Scrambled, Standing
from bot.core.values import DailyResult, Job, Message, Origin, Plan, Player


class Asked(Struct, frozen=True):
    """A request, or an edit to one, with its answer or the job that will make it."""

    origin: Origin
    answer: Message | Job


class Challenged(Struct, frozen=True):
    """A request for a puzzle to play. `again` is the data of a button that asks the same."""

    origin: Origin
    job: Job
    again: str
    player: Player


class Started(Struct, frozen=True):
    origin: Origin
    plan: Plan
    date: int | None  # Telegram's. A button has none.


class Joined(Struct, frozen=True):
    """Someone followed the link of a group's game, to play from their private chat."""

    origin: Origin
    token: str


class DailyAsked(Struct, frozen=True):
    origin: Origin


class DailyRecorded(Struct, frozen=True):
    result: DailyResult


class Admitted(Struct, frozen=True):
    """A group's scramble, for one member to play in private."""

    origin: Origin
    dealt: Scrambled
    again: str
    first_time: bool


class SlideRecorded(Struct, frozen=True):
    player: Player
    standing: Standing


class SlideFinished(Struct, frozen=True):
    """A member has solved the group's scramble."""

    player: Player
    run: Run
    helped: bool


class Scheduled(Struct, frozen=True):
    origin: Origin
    zone: str | None  # None stops the daily post.


class Forgotten(Struct, frozen=True):
    user: int


class Moved(Struct, frozen=True):
    """The group became a supergroup, and the machine has its new address."""


class Cancelled(Struct, frozen=True):
    user: int
    date: int | None = None


class Answered(Struct, frozen=True):
    """A try at a game's question. `date` is Telegram's: of the edit, if this is one."""

    origin: Origin
    player: Player
    text: str
    date: int
    from_private: bool = False  # Sent to a group's game from the player's private chat.
    replied_date: int | None = None


class Tapped(Struct, frozen=True):
    """A game's button. `at` is when the press reached us, as it has no date of its own."""

    origin: Origin
    player: Player
    key: str
    at: float
    typed: bool = False  # It was a command, so no toast can answer it.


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
    NO_FILE = auto()
    NO_FILE_ACCESS = auto()


class JobFailed(Struct, frozen=True):
    why: Failure


class TimerFired(Struct, frozen=True):
    name: str


class TimerFailed(Struct, frozen=True):
    """Every try at handling a timer raised, and it will not fire again."""

    name: str


class Delivered(Struct, frozen=True):
    slot: str
    message: int
    date: int


class ShownTo(Struct, frozen=True):
    """A message for another chat has arrived there."""

    chat: int
    message: int


class Undelivered(Struct, frozen=True):
    slot: str
    barred: bool  # The bot was blocked, kicked or muted, so nothing else will arrive either.


_FromPeople: TypeAlias = Asked | Challenged | Started | Joined | Cancelled | Answered | Tapped
_FromTheClub: TypeAlias = DailyAsked | DailyRecorded | Scheduled | Forgotten | Moved | ShownTo
_OfJobs: TypeAlias = JobProgressed | JobDone | JobFailed
_Outcome: TypeAlias = _OfJobs | TimerFired | TimerFailed | Delivered | Undelivered
_OfSlides: TypeAlias = Admitted | SlideRecorded | SlideFinished
Event: TypeAlias = _FromPeople | _FromTheClub | _OfSlides | _Outcome
