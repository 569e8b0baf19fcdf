"""A rack of letters as a frozen value, and what can be spelled from it."""

import re
from collections import Counter
from dataclasses import dataclass

from solvers.errors import IllegalError, LimitError, NotationError

BLANK = "?"
MAX_LETTERS = 15
MAX_BLANKS = 3
TELEVISION_LETTERS = 9


@dataclass(frozen=True, slots=True)
class Rack:
    """Lower-case letters, with `?` for a blank that stands for any."""

    letters: str

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[a-z?]+", self.letters):
            raise NotationError("A rack is letters from a to z, with ? for a blank.")
        if len(self.letters) > MAX_LETTERS:
            raise LimitError(
                f"That is {len(self.letters)} letters, and I take up to {MAX_LETTERS}."
            )
        if self.blanks > MAX_BLANKS:
            raise LimitError(f"That is {self.blanks} blanks, and I take up to {MAX_BLANKS}.")

    def __str__(self) -> str:
        return self.letters

    @property
    def blanks(self) -> int:
        return self.letters.count(BLANK)

    def check_spells(self, word: str) -> None:
        lacking = Counter(word) - Counter(self.letters)
        if lacking.total() > self.blanks:
            letter = next(iter(lacking))
            held = self.letters.count(letter)
            there_is = {0: "is no", 1: "is only one"}.get(held, f"are only {held} of")
            raise IllegalError(f"There {there_is} {letter.upper()}.")
