"""Turning anyone's word list into plain lower-case words, and saying what was left out."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import takewhile

from solvers.wording import Wording, say
from solvers.words.alphabets import A_TO_Z, NEVER_FOLDED, Alphabet
from solvers.words.languages import ENGLISH, LANGUAGES

MAX_LETTERS = 64
_USUAL_TOP_SCORE = 100

_SCORED = re.compile(
    r"(.*?)(?<![\s;,])[\s;,]++(-?\d{1,9}(?:\.\d*)?(?:[eE][-+]?0?\d)?)\s*(?:[;,\t].*)?"
)
_JOINERS = re.compile(r"[-‐‑–'’ʼ .]")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
TOTAL = re.compile(  # Labels a spreadsheet's last row.
    r"(?i)(?:grand |sub-?)?(?:totals?|sum|suma|soma|somme|summe|gesamt|итого|всего|сумма)\b:?"
)
_HEADINGS = {"word;score", "word,score", "word\tscore"}
REPEAT = say("a repeat")


@dataclass(frozen=True)
class Cleaned:
    """Each word with its score, if it had one, and the lines that were dropped, by reason."""

    scores: dict[str, int | None]
    dropped: dict[Wording, list[str]]
    unaccented: list[str] = field(default_factory=list)  # Lines kept, without their accents.


def clean(
    lines: Iterable[str],
    *,
    drop_names: bool = False,
    drop_hyphenated: bool = False,
    may_have_title: bool = True,
    alphabet: Alphabet = LANGUAGES[ENGLISH].tiles,
) -> Cleaned:
    """Read one word a line, or `word;score`, in any case and with any accents.

    Unless `drop_hyphenated`, words with hyphens, apostrophes or spaces are kept, joined up.
    A name is a word with a capital, in a list where that sets it apart.
    """
    entries = [_entry(line) for raw in lines if (line := raw.strip("\ufeff \t\r\n,;"))]
    capitals_mean_names = 10 * sum(word.islower() for _, word, _ in entries) > len(entries)
    titles = _titles(entries) if may_have_title else set()
    scores: dict[str, int | None] = {}
    dropped: defaultdict[Wording, list[str]] = defaultdict(list)
    if entries and _is_a_total(entries):
        dropped[say("a spreadsheet's total")].append(entries.pop()[0])
    accented = []
    for line, spelled, score in entries:
        word = alphabet.folded(joined_up := _JOINERS.sub("", spelled))
        if line in titles or line.startswith("#") or line.lower().replace('"', "") in _HEADINGS:
            dropped[say("a comment or heading")].append(line)
        elif not (word and alphabet.spells(word)):
            dropped[_not_in(alphabet, word)].append(line)
        elif len(word) > MAX_LETTERS:
            dropped[too_long(MAX_LETTERS)].append(line)
        elif drop_hyphenated and joined_up != spelled:
            dropped[say("a hyphen, apostrophe, space or full stop")].append(line)
        elif drop_names and capitals_mean_names and not spelled.islower():
            dropped[say("a name")].append(line)
        elif word in scores:
            dropped[REPEAT].append(line)
            scores[word] = best_score(score, scores[word])
        else:
            scores[word] = score
            if not line.isascii() and word.upper() != joined_up.upper():
                accented.append(line)
    return Cleaned(scores, dict(dropped), accented)


def too_long(longest: int) -> Wording:
    return say("over {most} letters", most=longest)


def _not_in(alphabet: Alphabet, word: str) -> Wording:
    if not alphabet.letters.startswith(A_TO_Z):
        return say("not only the letters of the list's alphabet")
    if set(word) - set(alphabet.letters) == {NEVER_FOLDED}:
        return say("ñ is not one of the letters A to Z")
    return say("not only the letters A to Z")


def best_score(*scores: int | None) -> int | None:
    return max((score for score in scores if score is not None), default=None)


def _titles(entries: list[tuple[str, str, int | None]]) -> set[str]:
    """In a list with scores, any prose above the first of them."""
    if 2 * sum(score is not None for _, _, score in entries) < len(entries):
        return set()
    above = takewhile(lambda entry: entry[2] is None, entries)
    return {line for line, spelled, _ in above if " " in spelled}


def _is_a_total(entries: list[tuple[str, str, int | None]]) -> bool:
    """Of the last. TOTAL is a word too, so its number must be no score, or add up the rest."""
    _, label, number = entries[-1]
    if number is None or not TOTAL.fullmatch(label):
        return False
    above = [score for _, _, score in entries[:-1] if score is not None]
    stands_out = number == len(above) or number > max([_USUAL_TOP_SCORE, *above])
    return (len(above) > 1 and number == sum(above)) or (stands_out and not label.islower())


def _entry(line: str) -> tuple[str, str, int | None]:
    if len(line) > 4 * MAX_LETTERS:
        return line, line, None
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", line)).replace('"', "")
    scored = _SCORED.fullmatch(text) if len(text) <= 4 * MAX_LETTERS else None
    return (line, scored[1], int(float(scored[2]))) if scored else (line, text.strip(), None)
