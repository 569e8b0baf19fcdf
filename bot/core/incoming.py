"""What reaches the bot, as plain values. They are stored as JSON until they are handled."""

import re
from hashlib import sha256
from typing import TypeAlias

from msgspec import Struct, json
from msgspec.structs import replace

from bot.core.addresses import Origin, Player
from bot.core.jobs import Upload
from bot.core.text import Text

_COMMAND = re.compile(r"[\s\u200b-\u200f\ufeff]*(?:/([a-z]\w*))?(?:@(\w+))?", re.IGNORECASE)


class Span(Struct, frozen=True):
    """Formatted text, and the mark that a client may have removed from each side of it."""

    start: int
    end: int
    mark: str


class Typed(Struct, frozen=True):
    text: str = ""
    spans: tuple[Span, ...] = ()

    def after(self, start: int) -> "Typed":
        kept = [span for span in self.spans if span.end > start]
        moved = [Span(max(span.start - start, 0), span.end - start, span.mark) for span in kept]
        return Typed(self.text[start:], tuple(moved))


class IncomingMessage(Struct, frozen=True, tag="Said"):
    """A message, or an edit of one. `date` is Telegram's, and `at` is when it reached us."""

    chat: int
    origin: Origin
    player: Player
    at: float
    date: int
    command: str | None
    typed: Typed
    addressed: bool = True  # Rather than overheard in a group.
    replied: int | None = None  # A message of ours.
    replied_date: int | None = None
    quoted: Typed | None = None  # What a command replied to.
    upload: Upload | None = None  # Its own, or that of the message that a command replied to.
    edited: bool = False
    from_backlog: bool = False  # It waited at Telegram while we were down.
    refusal: Text | None = None  # If it is to get this and nothing else.
    language: str = ""  # That of its sender's Telegram, if it said.

    @property
    def wording(self) -> tuple[int, int, str]:
        """Its chat and id, and a digest that changes only with a real edit."""
        file = self.upload and (self.upload.name, self.upload.size)  # Its id can change.
        digest = sha256(json.encode((self.command, self.typed, file))).hexdigest()[:16]
        return self.chat, self.origin.message or 0, digest


class ButtonPress(Struct, frozen=True, tag="Pressed"):
    chat: int
    origin: Origin
    player: Player
    at: float
    query: str
    data: str
    from_backlog: bool = False
    refusal: Text | None = None
    language: str = ""

    def in_place(self) -> "ButtonPress":
        """As a press whose answer takes the place of the message that the button is on."""
        return replace(self, origin=replace(self.origin, turns_page=True))


class Migrated(Struct, frozen=True, tag="Migrated"):
    chat: int
    new_chat: int


class Removed(Struct, frozen=True, tag="Removed"):
    """We were kicked from a group, or blocked."""

    chat: int


class Added(Struct, frozen=True, tag="Added"):
    """To a group, by `user`."""

    chat: int
    user: int = 0
    language: str = ""


class Left(Struct, frozen=True, tag="Left"):
    chat: int
    user: int


Request: TypeAlias = IncomingMessage | ButtonPress
Incoming: TypeAlias = Request | Migrated | Removed | Added | Left


def split_command(typed: Typed) -> tuple[str | None, str | None, Typed]:
    """The command and the @name that open a message, both in lower case, and the rest."""
    found = _COMMAND.match(typed.text)
    if not found or not any(found.groups()):
        return None, None, typed
    command, name = (part and part.lower() for part in found.groups())
    return command, name, typed.after(found.end())
