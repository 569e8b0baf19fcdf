"""Who is speaking, where, and to which state machine."""

from msgspec import Struct
from msgspec.structs import replace


class Address(Struct, frozen=True):
    """One state machine in one chat. Its `kind` picks the mode, and `key` tells it from others."""

    chat: int
    kind: str
    key: str


class Origin(Struct, frozen=True):
    """Who spoke, and where an answer belongs."""

    user: int
    private: bool
    message: int | None = None
    topic: int | None = None
    turns_page: bool = False  # The answer takes the place of `message`, which is ours.
    thread: int | None = None  # Among a channel's comments, a message stays by replying to this.

    def without(self, user: int) -> "Origin":
        return replace(self, user=0) if self.user == user else self

    def moved(self) -> "Origin":
        """To a supergroup, where the old message ids mean nothing."""
        return replace(self, message=None, thread=None)


class Player(Struct, frozen=True):
    id: int
    name: str
    anonymous: bool = False  # An admin speaking as the group, who could be any of them.
