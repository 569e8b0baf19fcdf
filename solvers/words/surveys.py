"""A first look at anyone's word list: how long it is, and which letters it is written in."""

import io
import re
import unicodedata
from collections import Counter
from itertools import islice
from typing import NamedTuple

from solvers.errors import LimitError
from solvers.wording import say
from solvers.words.alphabets import MOST_LETTERS, NEVER_FOLDED, Alphabet, script_of
from solvers.words.languages import ENGLISH, LANGUAGES, Language, language_of
from solvers.words.lines import lines_of

_NO_WORD = re.compile(r"[#;,\t\d].*")  # A comment, or a score and any later column.
_LINES_AT_ONCE = 2000
_BORROWED = 0.002  # Up to this share of a list's letters may be those of borrowed words.
_MARKS_ARE_LETTERS = "LATIN", "CYRILLIC"  # A mark in another script, such as Greek, is stress.


class Survey(NamedTuple):
    lines: int
    alphabet: Alphabet = LANGUAGES[ENGLISH].tiles
    language: str = ENGLISH  # Whose list can score it. The alphabet starts with its letters.
    foreign: str = ""  # Its letters that none of our languages has.


def surveyed(data: bytes, preferred: str = ENGLISH, *, extends: bool = False) -> Survey:
    """This refuses a list that is past a limit, before any work is done on it."""
    lines, counts = _counted(data)
    letters = _own_letters(counts)
    # An English list with PIÑATA in it still adds to the English one.
    base = LANGUAGES[
        language_of(letters.replace(NEVER_FOLDED, "") if extends else letters, preferred)
    ]
    foreign = "".join(c for c in letters if not any(_writes(it, c) for it in LANGUAGES.values()))
    if not extends and set(letters).isdisjoint(base.letters) and letters:
        return Survey(lines, _checked(Alphabet(letters)), "", foreign)
    respelled = base.in_grids if extends else {}
    extra = "".join(c for c in letters if c not in base.grids.letters and c not in respelled)
    alphabet = _checked(Alphabet(base.grids.letters + extra, respelled))
    return Survey(lines, alphabet, "" if foreign and not extends else base.code, foreign)


def _counted(data: bytes) -> tuple[int, Counter[str]]:
    stream, lines, counts = lines_of(io.BytesIO(data)), 0, Counter[str]()
    while batch := list(islice(stream, _LINES_AT_ONCE)):
        lines += len(batch)
        text = unicodedata.normalize("NFKC", _NO_WORD.sub("", "".join(batch)).upper().casefold())
        counts.update(
            {c: text.count(c) for c in set(text) if unicodedata.category(c) in ("Ll", "Lo")}
        )
    return lines, counts


def _own_letters(counts: Counter[str]) -> str:
    """A list in one of our languages loses its accents. Any other keeps every letter."""
    scripts = Counter[str]()
    for letter, count in counts.items():
        scripts[script_of(letter)] += count
    script = max(scripts, key=scripts.__getitem__, default="")
    counts = Counter({c: n for c, n in counts.items() if script_of(c) == script})

    def misfit(*languages: Language) -> float:
        odd = (
            c for c in counts if c != NEVER_FOLDED and not any(_writes(it, c) for it in languages)
        )
        return max(sum(map(counts.__getitem__, odd)), _BORROWED * counts.total())

    if misfit(*LANGUAGES.values()) > _BORROWED * counts.total():
        marked = script in _MARKS_ARE_LETTERS
        letters = {c if marked else unicodedata.normalize("NFD", c)[0] for c in counts}
    else:
        letters = set(counts) & {*min(LANGUAGES.values(), key=misfit).letters, NEVER_FOLDED}
    return "".join(sorted(letters))


def _writes(language: Language, letter: str) -> bool:
    return letter in language.letters or letter in language.accented


def _checked(alphabet: Alphabet) -> Alphabet:
    if len(alphabet) > MOST_LETTERS:
        raise LimitError(
            say(
                "That list's alphabet has {count:,} letters, and I take up to {most}.",
                count=len(alphabet),
                most=MOST_LETTERS,
            )
        )
    return alphabet
