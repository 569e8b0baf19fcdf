"""Finding a player's word in the talk around it, as in `I got greyhound for 9!`."""

import re
from collections import Counter
from collections.abc import Collection
from contextlib import suppress

from solvers.errors import AmbiguousError, NotationError, PuzzleError
from solvers.letters.notation import parse_word
from solvers.text import composed, plain
from solvers.wording import say
from solvers.words.languages import ENGLISH, language_named

_LENGTH = r"(?:\d\d?|three|four|five|six|seven|eight|nine)(?:[ -]?letters?)?"
_CLAIM = re.compile(
    rf"\bfor (?:an? )?{_LENGTH}\b|\b\d\d?(?:[ -]?letters?)?\b"
    r"|\b(?:got|have|found|try|mine|(?:my|the) (?:word|answer)"
    r"|(?:how|what) about|go(?:ing)? with)\b"
)
_SMALL_TALK = re.compile(
    r"\b(?:i(?:['’](?:ve|ll|m))?|an?|is|it(?:['’]?s)?|think|maybe|perhaps|just|only|please|yes|lol)\b"
)
_PLAINLY_MEANT = 5  # A shorter word turns up in any sentence.


def find_word(message: str, letters: str, legal: Collection[str], language: str = ENGLISH) -> str:
    """The word that is offered, legal or not."""
    with suppress(PuzzleError):
        return parse_word(message, language)
    words = list(map(language_named(language).tiles.folded, _words_in(message)))
    if len(words) == 1:
        return parse_word(words[0], language)
    best = max((word for word in words if word in legal), key=len, default="")
    tries = [word for word in words if _is_a_try(word, letters) and len(word) > len(best)]
    if not tries and (len(best) >= _PLAINLY_MEANT or (best and best.upper() in message.split())):
        return best
    if not best and len(tries) == 1:
        return parse_word(tries[0], language)
    if best or tries:
        raise AmbiguousError(say("I can't tell which word is your answer. Send it alone."))
    raise NotationError(say("I can't find a word from these letters in that."))


def is_offered(message: str) -> bool:
    """Whether it is one word, alone or put forward as an answer."""
    with suppress(PuzzleError):
        return bool(parse_word(message))
    return len(_words_in(message)) == 1 and bool(_CLAIM.search(plain(message)))


def _words_in(message: str) -> list[str]:
    text = _SMALL_TALK.sub(" ", _CLAIM.sub(" ", composed(message)))
    return list(dict.fromkeys(re.findall(r"[^\W\d_]{2,}(?:[-'’][^\W\d_]+)*", text)))


def _is_a_try(word: str, letters: str) -> bool:
    lacking = (Counter(word) - Counter(letters)).total()
    return len(word) >= _PLAINLY_MEANT and lacking <= len(word) // 4  # A slip or two.
