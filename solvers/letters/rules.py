"""A rack of letters as a frozen value, and what can be spelled from it."""

from collections import Counter
from dataclasses import dataclass

from solvers.errors import IllegalError, LimitError, NotationError
from solvers.wording import plural, say
from solvers.words.languages import language_named, language_of

BLANK = "?"
MAX_LETTERS = 15
MAX_BLANKS = 3
TELEVISION_LETTERS = 9


@dataclass(frozen=True, slots=True)
class Rack:
    """Lower-case letters, with `?` for a blank that stands for any.

    With no `language`, it is English unless its letters say otherwise.
    """

    letters: str
    language: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "language", self.language or language_of(self.letters))
        alphabet = language_named(self.language).tiles
        if not (self.letters and alphabet.spells(self.letters.replace(BLANK, ""))):
            ends = {"first": alphabet.letters[0], "last": alphabet.letters[-1]}
            raise NotationError(
                say("A rack is letters from {first} to {last}, with ? for a blank.", **ends)
            )
        check_length(self.letters, MAX_LETTERS)
        if self.blanks > MAX_BLANKS:
            raise LimitError(
                plural(
                    "That is {n} blank, and I take up to {most}.",
                    "That is {n} blanks, and I take up to {most}.",
                    self.blanks,
                    most=MAX_BLANKS,
                )
            )

    def __str__(self) -> str:
        return self.letters

    @property
    def blanks(self) -> int:
        return self.letters.count(BLANK)

    def check_spells(self, word: str) -> None:
        lacking = Counter(word) - Counter(self.letters)
        if lacking.total() > self.blanks:
            letter = next(iter(lacking))
            raise IllegalError(_too_few(letter.upper(), self.letters.count(letter)))


def check_length(letters: str, most: int) -> None:
    if len(letters) > most:
        raise LimitError(
            plural(
                "That is {n} letter, and I take up to {most}.",
                "That is {n} letters, and I take up to {most}.",
                len(letters),
                most=most,
            )
        )


def _too_few(letter: str, held: int) -> str:
    if held > 1:
        return say("There are only {count} of {letter}.", count=held, letter=letter)
    if held:
        return say("There is only one {letter}.", letter=letter)
    return say("There is no {letter}.", letter=letter)
