"""What can happen to a state machine: people act, and its own effects come to an end."""

from datetime import date
from enum import Enum, auto
from typing import Any, Literal

from msgspec import Struct

from bot.core.addresses import Address, Origin, Player
from bot.core.incoming import Request
from bot.core.jobs import Job
from bot.core.messages import Message
from bot.core.preferences import Plan
from bot.core.results import Result, Standing
from bot.core.rules import Deal, Play, Verdict
from bot.core.text import Text
from bot.locales import ENGLISH


class Event(Struct, frozen=True):
    pass


class Asked(Event, frozen=True):
    """A request, or an edit to one, with its answer or the job that will make it."""

    origin: Origin
    answer: Message | Job


class Held(Event, frozen=True):
    """A request that would cost its asker a rank, until they confirm it."""

    request: Request
    warning: Message


class Decided(Event, frozen=True):
    is_sure: bool


class Sharing(Struct, frozen=True):
    """Of a solo game whose puzzle others have too, under the same key."""

    day: date | None = None  # If it is everyone's, and not one group's.
    race: Address | None = None  # If it is a player's board in a contest's round.
    since: float = 0  # When that round was dealt.
    was_seen: bool = False  # With its answer, or perhaps by someone who has been forgotten since.
    language: str = ""  # If it is that language's own daily, and so is ranked apart.


class Opened(Event, frozen=True):
    origin: Origin
    play: Play
    sharing: Sharing | None = None
    note: Text = Text()  # How the request was read.
    deal: Deal | None = None  # If it has been dealt already.
    position: Any = None  # If it has been begun elsewhere.


class Started(Event, frozen=True):
    origin: Origin
    plan: Plan
    date: int | None  # Telegram's. A button has none.
    player: Player | None = None
    booking: Address | None = None  # Which waits to hear that it has `Begun`.


class Booked(Event, frozen=True):
    started: Started
    at: float


class Begun(Event, frozen=True):
    pass


class Posed(Event, frozen=True):
    """The next round, for a chat that is playing along."""

    play: Play
    is_an_edit: bool = False  # So it takes the place of the open round.


class BoardMoved(Event, frozen=True):
    """A contest and a player's own board each tell the other of a move."""

    board: Address
    player: Player
    position: Any
    at: float
    verdict: Verdict | None = None
    helped: bool = False
    gave_up: bool = False


class RoundOver(Event, frozen=True):
    pass


class Joined(Event, frozen=True):
    """Someone has asked to play a shared game from their private chat."""

    origin: Origin
    token: str = ""
    seen_at: float = 0  # When they last asked the solver about it, or asked to be forgotten.
    archive: str = ""  # If its day is over, the key of the request.
    language: str = ENGLISH


class Acted(Event, frozen=True):
    """Someone typed a move, or pressed a key."""

    origin: Origin
    player: Player
    at: float  # When it reached us.
    text: str = ""
    key: str = ""
    round: str = ""  # That of the key.
    date: int | None = None  # Telegram's, of a message or its edit. A button has none.
    replied_date: int | None = None
    from_private: bool = False  # Sent to a group's game from the player's private chat.
    looked_up_at: float = 0  # When they last used the solver for this kind of puzzle.
    is_a_guess: bool = False  # Of ours, as to which game they meant, so a refusal must name it.
    on_board: bool = False  # Made on a touch board, which shows what comes of it.
    was_warned: bool = False  # By that board, that this move costs the rank.


class Recorded(Event, frozen=True):
    standing: Standing


class Finished(Event, frozen=True):
    """A member has solved the group's puzzle."""

    result: Result


class Scheduled(Event, frozen=True):
    origin: Origin
    zone: str | None  # None stops the daily post.
    minute: int = 0
    held: tuple[date, float] | None = None  # See `Preferences`.
    keeps_its_topic: bool = False


class DayAsked(Event, frozen=True):
    """A member wants the group's message for the day."""

    origin: Origin
    day: date


class DailiesRead(Event, frozen=True):
    """The finishes of the chat's members, from the start of yesterday's week."""

    day: date
    why: Literal["asked", "changed", "morning"]
    origin: Origin
    finishes: tuple[Result, ...] = ()


class StandingsChanged(Event, frozen=True):
    pass


class WordsAllowed(Event, frozen=True):
    """By an admin of its group."""

    words: tuple[str, ...]


class Forgotten(Event, frozen=True):
    user: int


class Migrated(Event, frozen=True):
    """The group became a supergroup, and the machine has its new address."""


class Cancelled(Event, frozen=True):
    user: int
    date: int | None = None


class JobProgressed(Event, frozen=True):
    fraction: float
    note: str


class JobDone(Event, frozen=True):
    result: bytes  # JSON, in whatever shape the task promises.


class Failure(Enum):
    USER_QUEUE_FULL = auto()
    QUEUE_FULL = auto()
    STUCK = auto()
    BROKEN = auto()
    NO_FILE = auto()
    NO_FILE_ACCESS = auto()


class JobFailed(Event, frozen=True):
    why: Failure


class TimerFired(Event, frozen=True):
    name: str


class TimerFailed(Event, frozen=True):
    """Every try at handling a timer raised, and it will not fire again."""

    name: str


class Delivered(Event, frozen=True):
    slot: str
    message: int
    date: int


class ShownTo(Event, frozen=True):
    """A message for another chat has arrived there."""

    chat: int
    message: int


class Undelivered(Event, frozen=True):
    slot: str
    barred: bool  # The bot was blocked, kicked or muted, so nothing else will arrive either.
