"""What the solver answers with."""

from enum import StrEnum
from typing import NamedTuple


class Basis(StrEnum):
    DEFINITION = "definition"
    SYNONYM = "synonym"
    PHRASE = "phrase"
    ANAGRAM = "anagram"
    HIDDEN = "hidden"
    LETTERS = "letters"  # Nothing but the letters speaks for it.


class Answer(NamedTuple):
    word: str  # In capitals, and joined up.
    written: str
    basis: Basis
    reason: str
