"""Undoing what keyboards, phones and editors do to plain text."""

import codecs
import io
import unicodedata
from pathlib import Path
from typing import TextIO

from solvers.errors import LimitError

MAX_CHARACTERS = 4096  # The most that one Telegram message holds.
MAX_LINES = 200
MAX_UPLOAD_BYTES = 20 * 2**20  # The most that Telegram lets a bot download.

# Invisible formatting, and the marks that turn a digit into a keycap emoji.
_DROPPED_CATEGORIES = {"Cf", "Me"}
_VARIATION_SELECTORS = "\ufe0e\ufe0f"
_SPELLINGS = {"−": "-", "–": "-", "‐": "-", "‑": "-", "‒": "-", "🔟": "10", "💯": "100"}
_LIGATURES = str.maketrans(
    {"æ": "ae", "Æ": "AE", "œ": "oe", "Œ": "OE", "ø": "o", "Ø": "O", "ß": "ss", "ł": "l", "Ł": "L"}
)


def plain(text: str) -> str:
    """Lower-case `text`, with ASCII digits, ordinary spaces and `\\n` between lines."""
    if len(text) <= MAX_CHARACTERS and not text.isascii():
        text = text.translate({ord(c): _plain_character(c) for c in set(text)})
    if len(text) > MAX_CHARACTERS:
        raise LimitError(f"That is too long: I read up to {MAX_CHARACTERS} characters a puzzle.")
    lines = text.lower().splitlines()
    if len(lines) > MAX_LINES:
        raise LimitError(f"That is too long: I read up to {MAX_LINES} lines a puzzle.")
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


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    parts = unicodedata.normalize("NFKD", text.translate(_LIGATURES))
    return "".join(c for c in parts if unicodedata.category(c) not in ("Mn", "Cf"))


def open_text(file: Path | int) -> TextIO:
    """A file, or a descriptor that stays open, as UTF-8 or as the UTF-16 that Windows may save."""
    stream = io.BufferedReader(io.FileIO(file, closefd=isinstance(file, Path)))
    return io.TextIOWrapper(stream, _encoding_of(stream.peek(2)), "windows-fallback")


def decoded(content: bytes) -> str:
    """A file's bytes as `open_text` would read them."""
    return content.decode(_encoding_of(content), "windows-fallback")


def _encoding_of(start: bytes) -> str:
    return "utf-16" if start[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 nearly always come from this code page."""
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("windows-fallback", _as_windows_1252)


def quoted(fragment: str) -> str:
    """A piece of the input, short enough for an error message."""
    shown = "".join(c if c.isprintable() else "\ufffd" for c in fragment[:20])
    return f"“{shown}{'…' * (len(fragment) > 20)}”"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
