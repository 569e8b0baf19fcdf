"""Undoing what keyboards, phones and editors do to plain text."""

import unicodedata

from solvers.errors import LimitError

MAX_CHARACTERS = 4096  # The most that one Telegram message holds.

# Invisible formatting, and the marks that turn a digit into a keycap emoji.
_DROPPED_CATEGORIES = {"Cf", "Me"}
_VARIATION_SELECTORS = "\ufe0e\ufe0f"
_SPELLINGS = {"−": "-", "–": "-", "‐": "-", "‑": "-", "‒": "-", "🔟": "10", "💯": "100"}


def plain(text: str) -> str:
    """Lower-case `text`, with ASCII digits, ordinary spaces and `\\n` between lines."""
    if len(text) > MAX_CHARACTERS:
        raise LimitError(f"That is too long: I read up to {MAX_CHARACTERS} characters a puzzle.")
    if not text.isascii():
        text = "".join(map(_plain_character, text))
    return "\n".join(text.lower().splitlines())


def _plain_character(character: str) -> str:
    category = unicodedata.category(character)
    if category in _DROPPED_CATEGORIES or character in _VARIATION_SELECTORS:
        return ""
    if category == "Nd":
        return str(unicodedata.digit(character))
    if category == "No":  # Folding these would read 10² as 102.
        return character
    return _SPELLINGS.get(character) or unicodedata.normalize("NFKC", character)


def quoted(fragment: str) -> str:
    """A piece of the input, short enough for an error message."""
    shown = "".join(c if c.isprintable() else "\ufffd" for c in fragment[:20])
    return f"“{shown}{'…' * (len(fragment) > 20)}”"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
