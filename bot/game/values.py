"""The values that events and effects carry.

These are stored as JSON. Add fields with defaults; anything else needs a migration.
"""

from msgspec import Struct


class Address(Struct, frozen=True):
    """One state machine in one chat. Its `kind` picks the rules, and `key` tells it from others."""

    chat: int
    kind: str
    key: str


class Origin(Struct, frozen=True):
    """Who spoke, and where an answer belongs."""

    user: int
    private: bool
    message: int | None = None
    topic: int | None = None


class Button(Struct, frozen=True):
    label: str
    data: str


class Message(Struct, frozen=True):
    """Something the bot says. With a photo, which is a PNG, the HTML is its caption."""

    html: str
    photo: bytes | None = None
    buttons: tuple[tuple[Button, ...], ...] = ()


class Job(Struct, frozen=True):
    """Work for a worker, as data: a puzzle's name in the registry, and its canonical spelling."""

    puzzle: str
    spelling: str
    may_be_long: bool = False
