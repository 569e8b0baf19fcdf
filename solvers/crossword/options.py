"""How a setter steers a fill, as plain data."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from solvers.crossword.rules import MAX_SIDE
from solvers.errors import IllegalError, LimitError, NotationError
from solvers.text import quoted, unaccented
from solvers.wording import say

MAX_REQUIRED, MAX_LISTED = 12, 5000
SPELLINGS = ("american", "british")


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
        limits = {"required": MAX_REQUIRED, "banned": MAX_LISTED, "avoided": MAX_LISTED}
        for name, limit in limits.items():
            object.__setattr__(self, name, _entries(getattr(self, name)))
            if len(getattr(self, name)) > limit:
                raise LimitError(f"I take up to {limit} {name} words.")
        if self.spelling not in (None, *SPELLINGS):
            raise NotationError(say("The spellings are {names:and}.", names=SPELLINGS))
        if both := set(self.required) & set(self.banned):
            raise IllegalError(f"{min(both)} is both required and banned.")


def _entries(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(_entry, [words] if isinstance(words, str) else words)))


def _entry(word: str) -> str:
    entry = re.sub(r"[-‐‑–'’\s.]", "", unaccented(word)).upper()
    if not re.fullmatch(f"[A-Z]{{2,{MAX_SIDE}}}", entry):
        raise NotationError(f"{quoted(word)} is not a word of 2 to {MAX_SIDE} letters.")
    return entry
