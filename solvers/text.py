"""Undoing what keyboards, phones and editors do to plain text."""

import io
import re
import unicodedata
from typing import Any, TextIO

import webencodings

from solvers.errors import LimitError
from solvers.wording import plural, say

MAX_CHARACTERS = 4096  # The most that one Telegram message holds.
MAX_LINES = 200
MAX_UPLOAD_BYTES = 20 * 2**20  # The most that Telegram lets a bot download.

# Invisible formatting, and the marks that turn a digit into a keycap emoji.
_DROPPED_CATEGORIES = {"Cf", "Me"}
_VARIATION_SELECTORS = "\ufe0e\ufe0f"
_COMMON_ACCENTS = re.compile("[\u0300-\u036f]")
_SPELLINGS = {"−": "-", "–": "-", "‐": "-", "‑": "-", "‒": "-", "🔟": "10", "💯": "100"}
_LIGATURES = str.maketrans(
    {"æ": "ae", "Æ": "AE", "œ": "oe", "Œ": "OE", "ø": "o", "Ø": "O", "ß": "ss", "ł": "l", "Ł": "L"}
)


def plain(text: str) -> str:
    """Lower-case `text`, with ASCII digits, ordinary spaces and `\\n` between lines."""
    if len(text) <= MAX_CHARACTERS and not text.isascii():
        text = text.translate({ord(c): _plain_character(c) for c in set(text)})
    if len(text) > MAX_CHARACTERS:
        raise LimitError(
            plural(
                "That is too long: I read up to {n} character a puzzle.",
                "That is too long: I read up to {n} characters a puzzle.",
                MAX_CHARACTERS,
            )
        )
    lines = text.lower().splitlines()
    if len(lines) > MAX_LINES:
        raise LimitError(
            plural(
                "That is too long: I read up to {n} line a puzzle.",
                "That is too long: I read up to {n} lines a puzzle.",
                MAX_LINES,
            )
        )
    return "\n".join(lines)


def _plain_character(character: str) -> str:
    category = unicodedata.category(character)
    if category in _DROPPED_CATEGORIES or character in _VARIATION_SELECTORS:
        return ""
    if category == "Nd":
        return str(unicodedata.digit(character))
    if category == "No":  # Folding these would read 10² as 102.
        return character
    return _SPELLINGS.get(character) or unicodedata.normalize("NFKC", character)


def composed(text: str) -> str:
    """Plain, with each letter and its accent as one character. A mark of stress is dropped."""
    return _COMMON_ACCENTS.sub("", unicodedata.normalize("NFC", plain(text)))


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    parts = unicodedata.normalize("NFKD", text.translate(_LIGATURES))
    if (bare := _COMMON_ACCENTS.sub("", parts)).isascii():
        return bare
    return "".join(c for c in parts if unicodedata.category(c) not in ("Mn", "Cf"))


def decoded(content: bytes) -> str:
    """UTF-8, or what a byte-order mark states. A byte that can't be read becomes U+FFFD."""
    return str(webencodings.decode(content, webencodings.UTF8)[0])


def text_stream(stream: "io.BufferedReader[Any]", errors: str = "replace") -> TextIO:
    """`decoded`, for what is too large to hold. These two codecs pass over the mark."""
    _, stated = webencodings.decode(stream.peek(3)[:3], webencodings.UTF8)
    return io.TextIOWrapper(stream, "utf-8-sig" if stated.name == "utf-8" else "utf-16", errors)


def quoted(fragment: str) -> str:
    """A piece of the input, short enough for an error message."""
    shown = "".join(c if c.isprintable() else "\ufffd" for c in fragment[:20])
    # Translators: only the quotation marks change.
    return say("“{typed}”", typed=shown + "…" * (len(fragment) > 20))


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
