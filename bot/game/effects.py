"""What a state machine asks for. All but toasts are stored in one transaction with its state."""

from typing import TypeAlias

from msgspec import Struct

from bot.game.values import Job, Message, Origin

ANSWER = "answer"  # The slot of the reply to a request.


class Show(Struct, frozen=True):
    """Make the machine's message called `slot` look like this: send it, or edit it if it exists."""

    slot: str
    message: Message
    reply_to: int | None = None
    topic: int | None = None

    @classmethod
    def answering(cls, origin: Origin, message: Message) -> "Show":
        return cls(ANSWER, message, origin.message, origin.topic)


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


Effect: TypeAlias = Show | RunJob | StopJob | SetTimer | ClearTimer | Toast
