"""What a state machine asks for. All but toasts and reactions are stored with its state."""

from enum import IntEnum
from typing import TypeAlias

from msgspec import Struct

from bot.core.addresses import Address, Origin
from bot.core.events import DailiesRead, Event
from bot.core.incoming import Request
from bot.core.jobs import Job
from bot.core.messages import Message, Rows
from bot.core.results import Result
from bot.core.text import Text
from bot.locales import ENGLISH

ANSWER = "answer"  # The slot of the reply to a request.


class Effect(Struct, frozen=True):
    pass


Intent: TypeAlias = list[tuple[Address, Event | Effect]]


class Urgency(IntEnum):
    """A group takes only 20 messages a minute, so they are not all equal."""

    URGENT = 0  # The start or the end of a round, for which room is kept.
    NORMAL = 1
    OPTIONAL = 2  # Dropped when room is short.
    BULK = 3  # One of very many that fall due together.


class Show(Effect, frozen=True):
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
    opens_a_round: bool = False  # Its clock has not started, so it can wait for others.
    language: str = ENGLISH  # Its chat's, which the turn fills in.

    @classmethod
    def answering(
        cls, origin: Origin, message: Message, slot: str = ANSWER, urgency: Urgency = Urgency.NORMAL
    ) -> "Show":
        reply_to, replaces = (None, origin.message) if origin.turns_page else (origin.message, None)
        asker, thread = origin.user, origin.thread
        return cls(slot, message, reply_to, origin.topic, asker, replaces, urgency, thread=thread)

    @classmethod
    def feedback(
        cls, origin: Origin, text: Text, urgency: Urgency = Urgency.NORMAL, buttons: Rows = ()
    ) -> "Show":
        """A game's word on one message. If that message is edited, so is this."""
        return cls.answering(
            origin, Message(text, buttons=buttons), f"re {origin.message}", urgency
        )


class RunJob(Effect, frozen=True):
    """Start a job in `owner`'s turn, in place of any that the machine has running."""

    job: Job
    owner: int


class StopJob(Effect, frozen=True):
    pass


class SetTimer(Effect, frozen=True):
    name: str
    due: float
    can_wait: bool = False  # It may be put off, to keep it apart from very many others.


class ClearTimer(Effect, frozen=True):
    name: str


class Toast(Effect, frozen=True):
    """A brief notice to whoever just pressed a button, or moved on a touch board."""

    text: Text
    is_refusal: bool = False


class KeepEnding(Effect, frozen=True):
    """For touch boards to show once the machine has gone. It names nobody but `players`."""

    name: str
    state: Struct
    text: Text
    players: tuple[int, ...]


class React(Effect, frozen=True):
    message: int
    emoji: str
    instead: Show | None = None  # For a group that has turned reactions off.


class Tell(Effect, frozen=True):
    address: Address
    event: Event


class AskAgain(Effect, frozen=True):
    """Handle a request within this turn: a file's text, or one that has been confirmed."""

    request: Request
    warned_at: float = 0


class SaveWordList(Effect, frozen=True):
    """Keep `content` for a user, in place of what they had, and say whether there was room."""

    user: int
    content: bytes | None
    if_kept: Show
    if_full: Show


class ReadDailies(Effect, frozen=True):
    """Its outcome is `then`, with the finishes filled in."""

    then: DailiesRead


class RecordRound(Effect, frozen=True):
    results: tuple[Result, ...]
    others: tuple[int, ...] = ()  # Those who played, but entered nothing.


class RecordFinish(Effect, frozen=True):
    """Its outcome is `Recorded`. If a group shares the puzzle, that is told too."""

    result: Result
