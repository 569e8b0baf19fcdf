"""How people ask for synonyms. `bot.core.phrases` has the notation."""

from collections.abc import Sequence

from bot.core.phrases import Phrase
from bot.core.text import say
from solvers.words.alphabets import widened


def _synonyms(said: Sequence[str]) -> str:
    return " ".join((*said[-1:], "synonyms for"))


_AFTER_A_COLON = r"(?<=: )[^:\n]{2,150}\(\d\d?(?:[-, ]+\d\d?)*\)(?: [a-z?_]+)?$"

PHRASES = (
    Phrase(
        "clue", say("clue/crossword"), filler=say("help/stuck/on/with/answer"), data=_AFTER_A_COLON
    ),
    Phrase(
        "clue",
        say(
            "synonym/synonyms for/of __, another/other word/words for __, "
            "letter/letters word/words for/meaning __, word/words that? meaning/means/mean __"
        ),
        {"(#)": say("# letter/letters")},
        say("what/whats/is/are/some/any/good/in/with/of/long/list/crossword"),
        slot=widened(r"[a-z-]{2,30}"),
        compose=_synonyms,
    ),
)
