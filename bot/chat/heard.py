"""What the bot heard, as plain values. They are stored as JSON until they are handled."""

import re
from typing import TypeAlias

from msgspec import Struct

from bot.game.values import Origin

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


class Said(Struct, frozen=True, tag=True):
    """A message, or an edit of one. `quoted` is what a bare command replied to."""

    chat: int
    origin: Origin
    command: str | None
    typed: Typed
    quoted: Typed | None = None
    has_file: bool = False


class Pressed(Struct, frozen=True, tag=True):
    chat: int
    origin: Origin
    query: str
    data: str


Heard: TypeAlias = Said | Pressed


def split_command(typed: Typed) -> tuple[str | None, str | None, Typed]:
    """The command and the @name that open a message, both in lower case, and the rest."""
    found = _COMMAND.match(typed.text)
    if not found or not any(found.groups()):
        return None, None, typed
    command, name = (part and part.lower() for part in found.groups())
    return command, name, typed.after(found.end())
