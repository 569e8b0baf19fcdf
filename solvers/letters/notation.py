"""Reading letters and words as people type them."""

import re

from solvers.errors import AmbiguousError, NotationError
from solvers.letters.rules import Rack
from solvers.text import plain, quoted, unaccented

_LETTER_EMOJI = {ord("🇦") + index: chr(ord("a") + index) for index in range(26)}
_LABEL = re.compile(r"\A.*(?:letters|selection|conundrum|rack|puzzle)\s*:", re.DOTALL)
_AROUND_A_WORD = re.compile(
    r"^\W{0,9}(?:\d\d?(?: letters?)?\W{1,9})?|(?:\W{1,9}\d\d?(?: letters?)?)?\W{0,9}$"
)
_SEPARATORS = re.compile(r"""[-—\s,;|/.!'’"“”`()\[\]·•]|\*\*""")


def parse(text: str) -> Rack:
    """Letters in any case, with any separators, and `?` for a blank."""
    return Rack(letters_in(text))


def letters_in(text: str) -> str:
    text = _LABEL.sub("", unaccented(plain(text)).translate(_LETTER_EMOJI))
    letters = re.sub("[_*❓]", "?", _SEPARATORS.sub("", _without_title(text)))
    if stray := re.search("[^a-z?]", letters):
        raise NotationError(f"{quoted(stray[0])} is not a letter from A to Z.")
    if not letters:
        raise NotationError("I found no letters there.")
    return letters


def _without_title(text: str) -> str:
    """Lines of equal length are rows of tiles. Above them, a line of prose is a title."""
    lines = [line.strip() for line in text.split("\n") if _SEPARATORS.sub("", line)]
    while len(lines) > 1 and re.search(r"\d|:$|^#|[a-z]{2} +[a-z]{2}", lines[0]):
        del lines[0]
    lengths = [len(_SEPARATORS.sub("", line)) for line in lines]
    if lengths and max(lengths) - min(lengths) > 1:
        raise AmbiguousError("I can't tell which line holds the letters. Put them on one.")
    return "".join(lines)


def parse_word(text: str) -> str:
    """One word, as an answer or to look up. A length declared beside it is dropped."""
    word = _AROUND_A_WORD.sub("", unaccented(plain(text)))
    if re.fullmatch(r"[a-z](?: [a-z])+", word):
        word = word.replace(" ", "")
    if re.fullmatch(r"[a-z]+(?:[-'’][a-z]+)+", word):
        raise NotationError("Words with a hyphen or an apostrophe don't count.")
    if not re.fullmatch(r"[a-z]{1,64}", word):
        raise NotationError("Give one word, in the letters A to Z.")
    return word
