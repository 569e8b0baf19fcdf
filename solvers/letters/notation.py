"""Reading letters and words as people type them."""

import re

from solvers.errors import AmbiguousError, NotationError
from solvers.letters.rules import TELEVISION_LETTERS, Rack
from solvers.text import composed, quoted
from solvers.wording import say
from solvers.words.alphabets import LETTER
from solvers.words.languages import ENGLISH, language_named, language_of, not_a_letter

_LETTER_EMOJI = {ord("🇦") + index: chr(ord("a") + index) for index in range(26)}
_LABEL = re.compile(
    rf"\A(?:.*(?:letters|selection|conundrum|rack|puzzle)\s*:"
    rf"|\s*{LETTER}{{5,}}\s*:(?=(?: \w\b){{5}}))",  # A caption's, in any language.
    re.DOTALL,
)
_AROUND_A_WORD = re.compile(
    r"^\W{0,9}(?:\d\d?(?: letters?)?\W{1,9})?|(?:\W{1,9}\d\d?(?: letters?)?)?\W{0,9}$"
)
_SEPARATORS = re.compile(r"""[-—\s,;|/.!'’"“”`()\[\]·•]|\*\*""")
_GROUPED = re.compile(rf"{LETTER}{{2}} +{LETTER}{{2}}")
_ASKS = "please|pls|plz|thanks|thank you|solve|find|unscramble|longest|words?|letters"
_LINKS = "the|best|all|what|which|is|are|can|you|make|from|in|with|using|of|for|me|my|these|this|hi"
_OPENING = re.compile(rf"\A\s*(?:(?:[ai] )?(?:{_ASKS}|{_LINKS})(?:['’]s)?[\s,:!]+)+")
_CLOSING = re.compile(rf"(?<![\s,])(?:[\s,]++(?:{_ASKS}|{_LINKS})\b[.!?]*){{1,8}}\s*\Z")
_WHOLE_RACK = 7  # A run of this many letters needs no more.


def parse(text: str, language: str = "", *, usual: str = ENGLISH) -> Rack:
    """Letters in any case, with any separators, and `?` for a blank.

    With no `language`, it is the `usual` one unless the letters say otherwise.
    """
    text = _rows_joined(_without_request(_without_title(_unlabelled(text))))
    language = language or language_of(text, usual)
    letters = _letters(text, language)
    if len(letters) != TELEVISION_LETTERS:
        _check_no_stray_word(text)
    return Rack(letters, language)


def letters_in(text: str, language: str) -> str:
    """Those of every word, as in a phrase."""
    return _letters(_rows_joined(_without_title(_unlabelled(text))), language)


def _unlabelled(text: str) -> str:
    return _LABEL.sub("", composed(text).translate(_LETTER_EMOJI))


def _without_request(text: str) -> str:
    """Less words such as `please solve`. A conundrum is two words, which may be any."""
    rest = _CLOSING.sub("", _OPENING.sub("", text))
    if not _length(rest) or (len(text.split()) == 2 and _length(text) == TELEVISION_LETTERS):
        return text
    asks = re.search(rf"\b(?:{_ASKS})\b", text)
    return rest if asks or _length(rest) >= _WHOLE_RACK else text


def _check_no_stray_word(text: str) -> None:
    """Letters come singly, in one run, or in short groups. A word beside those is in doubt."""
    runs = sorted(re.findall(f"{LETTER}+(?:[?_*❓]+{LETTER}+)*", text), key=len)
    words = [run for run in runs if len(run) > 1]
    beside_a_run = len(words) > 1 and len(words[-1]) >= _WHOLE_RACK
    if beside_a_run or (words and len(runs) - len(words) >= _WHOLE_RACK - 1):
        raise AmbiguousError(
            say(
                "I can't tell whether {it} is part of the letters. If it is, write "
                "them all in one run.",
                it=quoted(words[0]),
            )
        )


def _length(text: str) -> int:
    return len(_SEPARATORS.sub("", text))


def _letters(text: str, language: str) -> str:
    alphabet = language_named(language).tiles
    letters = alphabet.folded(re.sub("[_*❓]", "?", _SEPARATORS.sub("", text)))
    if stray := re.search(f"[^{alphabet.letters}?]", letters):
        raise not_a_letter(stray[0], language)
    if not letters:
        raise NotationError(say("I found no letters there."))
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
        raise AmbiguousError(say("I can't tell which line holds the letters. Put them on one."))
    return " ".join(lines)


def _is_title(line: str, *below: str) -> bool:
    if re.search(r"\d|:$|^#", line):
        return True
    is_like_the_next = _GROUPED.search(below[0]) and _length(line) == _length(below[0])
    is_needed = _length("".join(below)) < _WHOLE_RACK - 1
    return bool(_GROUPED.search(line)) and not (is_like_the_next or is_needed)


def parse_word(text: str, language: str = "") -> str:
    """One word, as an answer or to look up. A length declared beside it is dropped."""
    word = _AROUND_A_WORD.sub("", composed(text))
    if re.fullmatch(rf"{LETTER}(?: {LETTER})+", word):
        word = word.replace(" ", "")
    if re.fullmatch(rf"{LETTER}+(?:[-'’]{LETTER}+)+", word):
        raise NotationError(say("Words with a hyphen or an apostrophe don't count."))
    language = language or language_of(word)
    alphabet = language_named(language).tiles
    if not re.fullmatch(f"[{alphabet.letters}]{{1,64}}", folded := alphabet.folded(word)):
        if word.isalpha() and (strays := alphabet.strays(word)):
            raise not_a_letter(strays[0], language)
        if language == ENGLISH:
            raise NotationError(say("Give one word, in the letters A to Z."))
        raise NotationError(say("Give one word, and nothing but its letters."))
    return folded
