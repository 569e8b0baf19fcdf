"""The languages that we have words in. Another needs a line here, and `data/CODE/words.tsv.xz`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from solvers.errors import NotationError
from solvers.text import quoted
from solvers.wording import say
from solvers.words.alphabets import A_TO_Z, Alphabet

ENGLISH = "en"

_UMLAUTS = {"ä": "ae", "ö": "oe", "ü": "ue"}


@dataclass(frozen=True)
class Language:
    code: str
    letters: str  # Each is a tile of its own.
    vowels: str
    accented: str  # The other letters that it writes, which play without their accents.
    respelled: Mapping[str, str] = field(default_factory=dict)  # Those that play as two.
    in_grids: Mapping[str, str] = field(default_factory=dict)  # Tiles that a crossword respells.

    @cached_property
    def tiles(self) -> Alphabet:
        return Alphabet(self.letters, self.respelled)

    @cached_property
    def grids(self) -> Alphabet:
        letters = "".join(c for c in self.letters if c not in self.in_grids)
        return Alphabet(letters, {**self.in_grids, **self.respelled})


LANGUAGES = {
    language.code: language
    for language in (
        Language(ENGLISH, A_TO_Z, "aeiou", "àáâçèéêëìíîïòóôùúûæœ"),
        Language("es", A_TO_Z + "ñ", "aeiou", "áéíóúü"),
        Language("fr", A_TO_Z, "aeiouy", "àâçéèêëîïôùûüÿæœ"),
        Language("de", A_TO_Z + "äöü", "aeiouäöü", "é", {"ß": "ss"}, _UMLAUTS),
        Language("pt", A_TO_Z, "aeiou", "àáâãçéêíóôõúü"),
        Language("ru", "абвгдежзийклмнопрстуфхцчшщъыьэюя", "аеиоуыэюя", "ё"),
    )
}


def language_named(code: str) -> Language:
    if code not in LANGUAGES:
        raise NotationError(
            say(
                "I have no words in {code}. Choose {codes:or}.",
                code=quoted(code),
                codes=tuple(LANGUAGES),
            )
        )
    return LANGUAGES[code]


def not_a_letter(character: str, language: str) -> NotationError:
    named = quoted(character)
    if language == ENGLISH:
        return NotationError(say("{it} is not a letter from A to Z.", it=named))
    letters = LANGUAGES[language].letters.upper().replace(A_TO_Z.upper(), "A–Z ").strip()
    return NotationError(
        say("{it} is not one of the letters {letters}.", it=named, letters=letters)
    )


def language_of(text: str, preferred: str = ENGLISH) -> str:
    """The one that can spell the most of `text`. Of equals, `preferred`, and then the first."""
    codes = preferred, *LANGUAGES
    return min(codes, key=lambda code: len(language_named(code).tiles.strays(text)))
