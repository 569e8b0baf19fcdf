"""How a setter steers a fill, as plain data."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from solvers.crossword.rules import MAX_SIDE, in_letters
from solvers.errors import IllegalError, LimitError, NotationError
from solvers.text import composed, quoted
from solvers.wording import say
from solvers.words.alphabets import LETTER, Alphabet

MAX_REQUIRED, MAX_LISTED = 12, 5000
SPELLINGS = ("american", "british")

_LISTS = "required", "banned", "avoided"


@dataclass(frozen=True, slots=True)
class Options:
    """Words may be given in any case, and with spaces or hyphens. They are kept as capitals."""

    repeats: bool = False
    required: tuple[str, ...] = ()  # Each appears somewhere, even if the list lacks it.
    banned: tuple[str, ...] = ()
    avoided: tuple[str, ...] = ()  # Used only where nothing else is found.
    min_score: int | None = None
    seed: int = 0
    spelling: str | None = None  # One of SPELLINGS, to be kept to where it can be.

    def __post_init__(self) -> None:
        for name in _LISTS:
            object.__setattr__(self, name, _entries(getattr(self, name)))
        if len(self.required) > MAX_REQUIRED:
            raise LimitError(say("I take up to {n} required words.", n=MAX_REQUIRED))
        if len(self.banned) > MAX_LISTED:
            raise LimitError(say("I take up to {n} banned words.", n=MAX_LISTED))
        if len(self.avoided) > MAX_LISTED:
            raise LimitError(say("I take up to {n} avoided words.", n=MAX_LISTED))
        if self.spelling not in (None, *SPELLINGS):
            raise NotationError(say("The spellings are {names:and}.", names=SPELLINGS))
        if both := set(self.required) & set(self.banned):
            raise IllegalError(say("{word} is both required and banned.", word=min(both)))

    def in_letters(self, alphabet: Alphabet) -> "Options":
        """With any accents that a word list does without taken off."""
        lists: dict[str, Any] = {
            name: alphabet.folded(" ".join(getattr(self, name))).upper().split() for name in _LISTS
        }
        in_letters("".join(self.required), alphabet)  # Refuses a letter that it lacks.
        is_unchanged = all(tuple(words) == getattr(self, name) for name, words in lists.items())
        return self if is_unchanged else replace(self, **lists)


def _entries(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(_entry, [words] if isinstance(words, str) else words)))


def _entry(word: str) -> str:
    entry = re.sub(r"[-‐‑–'’\s.]", "", word if word.isascii() else composed(word)).upper()
    if not re.fullmatch(f"{LETTER}{{2,{MAX_SIDE}}}", entry):
        raise NotationError(
            say("{word} is not a word of 2 to {n} letters.", word=quoted(word), n=MAX_SIDE)
        )
    return entry
