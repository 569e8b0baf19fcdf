"""The letters that a game is played with, and how written words are reduced to them."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from solvers.text import unaccented

A_TO_Z = "abcdefghijklmnopqrstuvwxyz"
LETTER = r"[^\W\d_]"  # A regular expression for one, in any script.
GAP, RUN = "?", "*"  # In a pattern: one letter, and any number.
MOST_LETTERS = 62  # A set of letters is the bits of a signed 64-bit integer.
FIRST_CODE = ord("a")
NEVER_FOLDED = "ñ"  # Without its tilde, año would be another word.


def widened(expression: str) -> str:
    """A regular expression whose `a-z` also takes other Latin, Greek and Cyrillic letters."""
    return expression.replace("a-z", "a-zÀ-ÖØ-öø-ɏΆ-ԯ")


def script_of(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


def capital(letter: str) -> str:
    """One character still, so ß stays as it is."""
    return letter.upper() if len(letter.upper()) == 1 else letter


@dataclass(frozen=True)
class Alphabet:
    """Lower-case `letters`. Any other letter is `respelled`, or else loses its accent."""

    letters: str
    respelled: Mapping[str, str] = field(default_factory=dict, hash=False)

    def __len__(self) -> int:
        return len(self.letters)

    def folded(self, text: str) -> str:
        """In lower case. Whatever has no spelling in these letters stays, for an error to name."""
        if text.isascii():
            return text.lower()
        text = unicodedata.normalize("NFC", text.upper().casefold())  # So ß is ss, and ς is σ.
        for character in set(text).difference(self.letters):
            if not character.isascii():
                text = text.replace(character, self._spelling_of(character))
        return text

    def spells(self, word: str) -> bool:
        """Whether a folded word has only these letters."""
        return not word.strip(self.letters)

    def strays(self, text: str) -> str:
        """The letters of `text` that have no spelling in these."""
        return "".join(c for c in self.folded(text) if c.isalpha() and c not in self.letters)

    def encoded(self, text: str) -> bytes:
        """A byte for each letter, counting from that of `a`, so A to Z are plain ASCII."""
        return text.translate(self._to_codes).encode("latin-1")

    def decoded(self, codes: bytes | memoryview) -> str:
        return str(codes, "latin-1").translate(self._from_codes)

    @cached_property
    def places(self) -> dict[str, int]:
        """Of each letter in either case, from 0."""
        return {c: at for at, letter in enumerate(self.letters) for c in (letter, letter.upper())}

    def _spelling_of(self, character: str) -> str:
        if character in self.respelled:
            return self.respelled[character]
        bare = unaccented(character).lower()
        is_ours = self.spells(bare) or not character.isalpha()
        return bare if is_ours and character not in NEVER_FOLDED else character

    @cached_property
    def _to_codes(self) -> dict[int, int]:
        return {ord(letter): code for code, letter in enumerate(self.letters, FIRST_CODE)}

    @cached_property
    def _from_codes(self) -> dict[int, str]:
        return dict(enumerate(self.letters, FIRST_CODE))
