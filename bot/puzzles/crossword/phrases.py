"""How people ask about crosswords and patterns. `bot.core.phrases` has the notation."""

from collections.abc import Sequence
from string import ascii_lowercase

from bot.core.phrases import Phrase
from bot.core.text import Text, say

_START, _END = r"(?<![^\s:\"“'])", r"(?![\w*])"
# Gaps in two places, which no sentence has. With dots, the letters must come singly or in pairs.
_PLAINLY_GAPPED = (
    rf"{_START}(?:[a-z]*(?:_+[a-z]+)+_+[a-z]*|[a-z]*__+[a-z]+|[a-z]+__+"
    r"|[a-z]*(?:\?+[a-z]+)+\?+[a-z]+\?*|(?=\S*\.\.)\.*(?:[a-z]{1,2}\.+){2,}[a-z]{0,2}"
    rf"|(?=[a-z ]*_)[a-z_](?: [a-z_]){{2,}}){_END}"
)
_GAPPED = (
    rf"{_START}(?:[a-z_]*_[a-z_]*|[a-z*]*\*[a-z*]*|[a-z?]*\?[a-z][a-z?]*|[a-z]+\?\?+(?!\?*\s*$)"
    rf"|[a-z.]*\.[a-z][a-z.]*|(?=[a-z ]*[_?] )[a-z_?](?: [a-z_?]){{2,}}){_END}"
)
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
        "pattern", options=_LEAST, filler=_AROUND_A_PATTERN, data=_PLAINLY_GAPPED, is_distinct=True
    ),
    Phrase(
        "pattern",
        say(
            "fit/fits/fitting/match/matches/matching/pattern/crossword/word/words/blanks/gaps/fill/complete/clue/letters"
        ),
        _LEAST,
        _AROUND_A_PATTERN,
        data=_GAPPED,
    ),
    Phrase(
        "crossword",
        say("crossword/crosswords/xword, cross word"),
        {
            "mini": say("mini/small/tiny"),
            "british": say("british/uk/cryptic"),
            "american": say("american"),
            "#x#": say("# x/×/by #"),
            **{side: Text(side) for side in ("9", "13", "15")},
        },
        say("grid/blank/empty/fill/filled/build/setter/maker/filler/construct/help"),
    ),
    Phrase("wordlist", say("wordlist, my word list")),
)
