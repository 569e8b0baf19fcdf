"""What a state machine asks for. All but toasts and reactions are stored with its state."""

from datetime import date
from enum import IntEnum
from typing import TypeAlias

from msgspec import Struct

from bot.core.events import Event
from bot.core.questions import Question
from bot.core.scrambles import Run
from bot.core.values import Address, Job, Message, Origin, Player, Score, Transcript

ANSWER = "answer"  # The slot of the reply to a request.


class Urgency(IntEnum):
    """A group takes only 20 messages a minute, so they are not all equal."""

    URGENT = 0  # The start or the end of a round, for which room is kept.
    NORMAL = 1
    OPTIONAL = 2  # Dropped when room is short.


class Show(Struct, frozen=True):
    """Make the machine's message called `slot` look like this: send it, or edit it if it exists."""

    slot: str
    message: Message
    reply_to: int | None = None
    topic: int | None = None
    asker: int | None = None  # Askers take turns.
    replaces: int | None = None  # A message of ours that the slot takes over.
    urgency: Urgency = Urgency.NORMAL
    chat: int | None = None  # If it is not the machine's own.
    afresh: bool = False  # Move it to the foot of the chat, where an edit would go unseen.
    keeps_earlier: bool = False  # When it moves. A reply to a deleted message would never reach us.
    thread: int | None = None  # See `Origin`.
    opens_a_round: bool = (
        False  # Its clock has not started, so it can wait while others are served.
    )

    @classmethod
    def answering(
        cls, origin: Origin, message: Message, slot: str = ANSWER, urgency: Urgency = Urgency.NORMAL
    ) -> "Show":
        reply_to, replaces = (None, origin.message) if origin.turns_page else (origin.message, None)
        asker, thread = origin.user, origin.thread
        return cls(slot, message, reply_to, origin.topic, asker, replaces, urgency, thread=thread)

    @classmethod
    def feedback(
        cls, origin: Origin, message: Message, urgency: Urgency = Urgency.NORMAL
    ) -> "Show":
        """A game's word on one message. If that message is edited, so is this."""
        return cls.answering(origin, message, f"re {origin.message}", urgency)


class RunJob(Struct, frozen=True):
    """Start a job in `owner`'s turn, in place of any that the machine has running."""

    job: Job
    owner: int


class StopJob(Struct, frozen=True):
    pass


class SetTimer(Struct, frozen=True):
    name: str
    due: float


class ClearTimer(Struct, frozen=True):
    name: str


class Toast(Struct, frozen=True):
    """A brief notice to whoever just pressed a button."""

    text: str


class React(Struct, frozen=True):
    message: int
    emoji: str
    instead: Show | None = None  # For a group that has turned reactions off.


class Tell(Struct, frozen=True):
    address: Address
    event: Event


class AskAgain(Struct, frozen=True):
    """Handle a file's text as a request in its own right."""

    origin: Origin
    transcript: Transcript


class SaveWordList(Struct, frozen=True):
    """Keep `content` for a user, in place of what they had, and say whether there was room."""

    user: int
    content: bytes | None
    if_kept: Show
    if_full: Show


class Record(Struct, frozen=True):
    """Add a settled round to the leaderboards."""

    day: date
    scores: tuple[Score, ...]


class DealDaily(Struct, frozen=True):
    """Run the job that deals this day's puzzle, which is the same for everyone."""

    day: date
    owner: int


class NoteDaily(Struct, frozen=True):
    day: date
    question: Question


class FinishDaily(Struct, frozen=True):
    """Its outcome is `DailyRecorded`."""

    day: date
    user: int
    seconds: int
    tries: int


class FinishSlide(Struct, frozen=True):
    """Rank a game, unless one of its `positions` was looked up. Its outcome is `SlideRecorded`."""

    player: Player
    league: str | None
    run: Run
    is_fair: bool
    positions: frozenset[str]
    is_shared: bool


ScoreEffect: TypeAlias = Record | DealDaily | NoteDaily | FinishDaily | FinishSlide
_Work: TypeAlias = RunJob | StopJob | SetTimer | ClearTimer | Tell | AskAgain
Effect: TypeAlias = Show | Toast | React | SaveWordList | _Work | ScoreEffect
