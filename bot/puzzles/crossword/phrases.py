"""How people ask about crosswords and patterns. `bot.core.phrases` has the notation."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from bot.core.phrases import Phrase
from bot.core.text import Text, joined, say
from bot.locales import ENGLISH, catalogues, reader, spoken
from bot.puzzles.crossword.themes import LEADS
from solvers.words.alphabets import widened

_START, _END = r"(?<![^\s:\"“'])(?!à )", r"(?![\w*])"  # A lone à is a preposition.
# Gaps in two places, which no sentence has. With dots, the letters must come singly or in pairs.
_PLAINLY_GAPPED = widened(
    rf"{_START}(?:[a-z]*(?:_+[a-z]+)+_+[a-z]*|[a-z]*__+[a-z]+|[a-z]+__+"
    r"|[a-z]*(?:\?+[a-z]+)+\?+[a-z]+\?*|(?=\S*\.\.)\.*(?:[a-z]{1,2}\.+){2,}[a-z]{0,2}"
    rf"|(?=[a-z ]*_)[a-z_](?: [a-z_]){{2,}}){_END}"
)
# Spaced letters come first, or a gap at their start would be taken alone.
_GAPPED = widened(
    rf"{_START}(?:(?=[a-z ]*[_?] )[a-z_?](?: [a-z_?]){{2,}}|[a-z_]*_[a-z_]*|[a-z*]*\*[a-z*]*"
    rf"|[a-z?]*\?[a-z][a-z?]*|[a-z]+\?\?+(?!\?*\s*$)|[a-z.]*\.[a-z][a-z.]*){_END}"
)
# The rest of a phrase, and its lengths.
_MORE = widened(r"(?: [a-z?_*]*(?:[?_*][a-z]|[?_]{2})[a-z?_*]*)*(?: ?\(\d\d?(?:[-, ]+\d\d?)*\))?")
_AROUND_A_PATTERN = say(
    "what/which/word/words/is/are/could/can/would/that/goes/crossword/clue/letter/letters/help/"
    "got, "
    "# letter/letters/across/down, ideas/list/all"
)


def _described(said: Sequence[str]) -> str | None:
    """As in “five letters, starting with t”."""
    parts = dict(one.split(" ") for one in said)
    start, end, length = parts.get("start", ""), parts.get("end", ""), int(parts.get("of", "0")[:3])
    gaps = length - len(start + end)
    return f"{start}{'?' * gaps}{end}" if gaps > 0 and (start + end).isalpha() else None


def _spelled(said: Sequence[str]) -> str | None:
    return "".join(said) if "?" in said and len(set(said) - {"a", "i"}) > 2 else None


def _level(said: Sequence[str]) -> str:
    """It follows the theme, and is set apart from it."""
    kind_first = sorted(dict.fromkeys(said), key=lambda one: one[0].isdigit())
    return f"; {' '.join(kind_first)}" if said else ""


def _is_no_order(text: str) -> bool:
    """As “I did the crossword with my mum” is not."""
    head = re.split(_THEME, text, maxsplit=1, flags=re.IGNORECASE)[0]
    has_a_grid = re.search(r"[#*_■█⬛⬜□]|\?\S|[.…]\s*[.…]{2}|--", text)
    is_asked = reader() != ENGLISH or _ORDER.search(head)
    return not is_asked or bool(has_a_grid or _COMPANY.match(text, len(head)))


_THEME = widened(
    rf"\b(?:{LEADS})\b[\s:]+[\w\"“][\s\S]*"
    r"|(?<=crossword):\s*[a-z][\s\S]*"
    r"|(?:(?<=crossword)|(?-i:(?<=[a-z])))\s+(?-i:[A-Z]{3,}(?:[\s,]+[A-Z]{3,})+)\W*$"
)
_ORDER = re.compile(
    r"(?i)\b(?:make|build|create|construct|design|generate|set|give|want|need|like a"
    r"|(?:can|could|may) (?:i|we) (?:have|get))\b"
    r"|^\W*(?:(?:an?|new|mini|british|american|\d\w*|themed|crossword|grid|please)\b\W*){1,5}$"
)
_COMPANY = re.compile(
    r"(?i)\w+ (?:an?|my|me|us|you|your|him|her|them|it|this|that|some|no|friends?|clues?|\d+"
    r"|the(?! words))\b"
)
# Translators: single words that may stand around an order about a fill, as in “as a PDF, please”.
_AROUND_AN_ORDER = say(
    "please/pls/thanks/can/could/you/i/have/export/save/send/give/get/make/me/it/this/as/to/in/"
    "a/an/the/file/version/format/now"
)


def around_an_order() -> set[str]:
    """In the reader's language, and in English."""
    lists = (_AROUND_AN_ORDER.html(it, catalogues.PHRASES) for it in (spoken(), ENGLISH))
    return {word for words in lists for word in words.split("/")}


_LEVELS = {
    "mini": say("mini/small/tiny"),
    "british": say("british/uk/cryptic"),
    "american": say("american"),
    "#x#": say("# x/×/by #"),
    **{side: Text(side) for side in ("9", "13", "15")},
}
_AROUND_A_GRID = say("grid/blank/empty/fill/filled/build/setter/maker/filler/construct/help")
_LEAST = {"min #": say("min/minimum ~ score? of? #, score of? at least #")}

PHRASES = (
    Phrase(
        "pattern",
        say("# letter/letters"),
        {
            "of #": say("# letter/letters"),
            "start _": say("starts/starting/start/begins/beginning/begin with/in? a/an? _"),
            "end _": say("ends/ending/end/finishing with/in? a/an? _"),
        },
        say("word/words/what/which/that/is/long/crossword"),
        compose=_described,
        is_distinct=True,
    ),
    Phrase(
        "pattern",
        say("blank/something/space/dash/gap"),
        {"?": say("blank/something/space/dash/gap"), **{one: Text(one) for one in ascii_lowercase}},
        say("what/fits/word/crossword"),
        compose=_spelled,
    ),
    Phrase(
        "pattern",
        options=_LEAST,
        filler=_AROUND_A_PATTERN,
        data=rf"(?:{_START}[a-z?]*\?[a-z][a-z?]* )*{_PLAINLY_GAPPED}{_MORE}",
        is_distinct=True,
    ),
    Phrase(
        "pattern",
        say(
            "fit/fits/fitting/match/matches/matching/pattern/crossword/word/words/blanks/gaps/fill/complete/clue/letters"
        ),
        _LEAST,
        _AROUND_A_PATTERN,
        data=rf"(?:{_START}\?{{3,}} [a-z]{{3,}}$|{_GAPPED}{_MORE})",
    ),
    Phrase(
        "crossword",
        say("crossword/crosswords/xword, cross word"),
        _LEVELS,
        _AROUND_A_GRID,
    ),
    Phrase(
        "crossword",
        say("crossword/crosswords/xword, cross word, american/british/mini #"),
        _LEVELS,
        joined(", ", (_AROUND_A_GRID, say("theme/themed/built/based/design"))),
        data=_THEME,
        is_data_prose=True,
        compose=_level,
        unless=_is_no_order,
    ),
    Phrase("wordlist", say("wordlist, my word list")),
)
