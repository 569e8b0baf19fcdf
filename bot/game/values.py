"""The values that events and effects carry.

These are stored as JSON. Add fields with defaults; anything else needs a migration.
"""

from datetime import date
from html import escape

from msgspec import Struct

SCOREBOARD = "scoreboard"  # The task of a job that belongs to no puzzle.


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
    turns_page: bool = False  # The answer takes the place of `message`, which is ours.


class Player(Struct, frozen=True):
    id: int
    name: str
    anonymous: bool = False  # An admin speaking as the group, who could be any of them.


class Button(Struct, frozen=True):
    """One that goes `to_private` opens the private chat, and is pressed there."""

    label: str
    data: str
    to_private: bool = False

    @property
    def fits(self) -> bool:
        """Telegram takes 64 bytes, and a link spends a quarter of them on Base64."""
        return len(self.data.encode()) <= (48 if self.to_private else 64)


class Message(Struct, frozen=True, tag=True):
    """Something the bot says. With a photo, which is a PNG, the HTML is its caption."""

    html: str
    photo: bytes | None = None
    buttons: tuple[tuple[Button, ...], ...] = ()

    @classmethod
    def plain(cls, text: str) -> "Message":
        """For text that may quote what someone typed."""
        return cls(escape(text, quote=False))


class Order(Struct, frozen=True):
    """What sort of puzzle to deal."""

    level: str | None = None
    large: int | None = None
    seed: str | None = None


class Job(Struct, frozen=True):
    """Work for a worker, as data: a puzzle in the registry, its spelling, and what to do with it.

    With an `order` it deals, from the spelling if there is one, and its result is a `Deal`.
    Otherwise its result is a `Message`.
    """

    puzzle: str
    spelling: str = ""
    task: str = "solve"
    page: int = 1
    in_group: bool = False
    order: Order | None = None
    may_be_long: bool = False


class Plan(Struct, frozen=True):
    """A race or a match, as it was asked for. `rounds` has an N, L or C for each."""

    rounds: str
    seconds: int
    order: Order
    zone: str
    is_match: bool = False
    finish_all: bool = False
    given: Job | None = None  # Deals the tiles that the starter chose.
    token: str = ""  # Tells its buttons and links from those of any other.
    again: str = ""  # The data of a button that asks for the same.

    @property
    def ranked(self) -> bool:
        return self.given is None


class Score(Struct, frozen=True):
    player: Player
    points: int
    won: bool
    seconds: int


class DailyResult(Struct, frozen=True):
    day: date
    seconds: int
    tries: int
    place: int | None  # None if it was looked up.
    streak: int
