"""Reading letters and words as people type them."""

import re

from solvers.errors import AmbiguousError, NotationError
from solvers.letters.rules import TELEVISION_LETTERS, Rack
from solvers.text import plain, quoted, unaccented

_LETTER_EMOJI = {ord("🇦") + index: chr(ord("a") + index) for index in range(26)}
_LABEL = re.compile(r"\A.*(?:letters|selection|conundrum|rack|puzzle)\s*:", re.DOTALL)
_AROUND_A_WORD = re.compile(
    r"^\W{0,9}(?:\d\d?(?: letters?)?\W{1,9})?|(?:\W{1,9}\d\d?(?: letters?)?)?\W{0,9}$"
)
_SEPARATORS = re.compile(r"""[-—\s,;|/.!'’"“”`()\[\]·•]|\*\*""")
_GROUPED = re.compile(r"[a-z]{2} +[a-z]{2}")
_ASKS = "please|pls|plz|thanks|thank you|solve|find|unscramble|longest|words?|letters"
_LINKS = "the|best|all|what|which|is|are|can|you|make|from|in|with|using|of|for|me|my|these|this|hi"
_OPENING = re.compile(rf"\A\s*(?:(?:[ai] )?(?:{_ASKS}|{_LINKS})(?:['’]s)?[\s,:!]+)+")
_CLOSING = re.compile(rf"(?<![\s,])(?:[\s,]++(?:{_ASKS}|{_LINKS})\b[.!?]*){{1,8}}\s*\Z")
_WHOLE_RACK = 7  # A run of this many letters needs no more.


def parse(text: str) -> Rack:
    """Letters in any case, with any separators, and `?` for a blank."""
    text = _rows_joined(_without_request(_without_title(_unlabelled(text))))
    letters = _letters(text)
    if len(letters) != TELEVISION_LETTERS:
        _check_no_stray_word(text)
    return Rack(letters)


def letters_in(text: str) -> str:
    """Those of every word, as in a phrase."""
    return _letters(_rows_joined(_without_title(_unlabelled(text))))


def _unlabelled(text: str) -> str:
    return _LABEL.sub("", unaccented(plain(text)).translate(_LETTER_EMOJI))


def _without_request(text: str) -> str:
    """Less words such as `please solve`. A conundrum is two words, which may be any."""
    rest = _CLOSING.sub("", _OPENING.sub("", text))
    if not _length(rest) or (len(text.split()) == 2 and _length(text) == TELEVISION_LETTERS):
        return text
    asks = re.search(rf"\b(?:{_ASKS})\b", text)
    return rest if asks or _length(rest) >= _WHOLE_RACK else text


def _check_no_stray_word(text: str) -> None:
    """Letters come singly, in one run, or in short groups. A word beside those is in doubt."""
    runs = sorted(re.findall("[a-z]+", text), key=len)
    words = [run for run in runs if len(run) > 1]
    beside_a_run = len(words) > 1 and len(words[-1]) >= _WHOLE_RACK
    if beside_a_run or (words and len(runs) - len(words) >= _WHOLE_RACK - 1):
        raise AmbiguousError(
            f"I can't tell whether {quoted(words[0])} is part of the letters. If it is, write "
            "them all in one run."
        )


def _length(text: str) -> int:
    return len(_SEPARATORS.sub("", text))


def _letters(text: str) -> str:
    letters = re.sub("[_*❓]", "?", _SEPARATORS.sub("", text))
    if stray := re.search("[^a-z?]", letters):
        raise NotationError(f"{quoted(stray[0])} is not a letter from A to Z.")
    if not letters:
        raise NotationError("I found no letters there.")
    return letters


def _without_title(text: str) -> str:
    lines = [line.strip() for line in text.split("\n") if _SEPARATORS.sub("", line)]
    while len(lines) > 1 and _is_title(*lines):
        del lines[0]
    return "\n".join(lines)


def _rows_joined(text: str) -> str:
    """Lines of equal length are rows of tiles."""
    lines = text.splitlines()
    lengths = [_length(line) for line in lines]
    if lengths and max(lengths) - min(lengths) > 1:
        raise AmbiguousError("I can't tell which line holds the letters. Put them on one.")
    return " ".join(lines)


def _is_title(line: str, *below: str) -> bool:
    if re.search(r"\d|:$|^#", line):
        return True
    is_like_the_next = _GROUPED.search(below[0]) and _length(line) == _length(below[0])
    is_needed = _length("".join(below)) < _WHOLE_RACK - 1
    return bool(_GROUPED.search(line)) and not (is_like_the_next or is_needed)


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
