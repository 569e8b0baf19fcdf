"""Reading a clue, with its length or the letters that are known."""

import re
from dataclasses import dataclass

from solvers.errors import LimitError, NotationError, PuzzleError
from solvers.text import plain, quoted, unaccented
from solvers.wording import say

LONGEST, MOST_CHARACTERS = 25, 200

_NUMBERS = re.split(" ", "two three four five six seven eight nine ten eleven twelve")
_COUNT = rf"(\d{{1,3}}|{'|'.join(_NUMBERS)})"
_LABEL = re.compile(
    r"(?i)^(?:[^:]{0,40}\bclue: (?=\S))?"
    r"(?:\d{1,3}(?:[ -]?(?:across|down)\b[.:)]?|[ad]\b[.:)]?|[.:)])(?:\s+|$))?"
)
_BRACKETED = re.compile(
    rf"(?i)[(\[] ?(\d{{1,3}}(?:[-, ]+\d{{1,3}})*|{'|'.join(_NUMBERS)})(?: letters?)?"
    r"(?:[,;] ?(?:\d|two|three|four) (?:words|wds\.?))? ?[)\]]"
)
_THANKS = re.compile(r"(?i)(?<=[)\]?])[ ,]+(?:please|pls|thanks|thank you)[.!?]*$")
_IN_WORDS = (
    re.compile(
        rf"(?i)^(?:an? )?{_COUNT}[ -]letters?(?: (?:word|answer)s?(?: for| meaning)?[:,]?|[:,]) "
    ),
    re.compile(
        rf"(?i)(?:,? (?:in|with|of)|,)? {_COUNT}[ -]letters?(?: long)?[.?]?(?=$|,| \S*[?_])"
    ),
    re.compile(r"(?:[,;] ?|: )(\d\d?)$"),
)
_TWO_CELLS = re.compile(r'^("?)(.+)\1[,;\t]("?)(\d\d?)(?:\.0)?\3$')
_SPACED_OUT = re.compile(r"(?<!\S)[A-Z?_](?: [A-Za-z?_]){2,}$")
_SYNONYMS = re.compile(
    r"(?i)^(?:(?:what(?:'s| is| are) )?(?:an? |some )?synonyms? (?:for|of)|(?:another"
    r"|other) words? for) "
)


@dataclass(frozen=True, slots=True)
class Clue:
    text: str
    pattern: str = ""  # Capitals, with ? for a gap and * for a run. Empty if no letter is known.
    lengths: tuple[int, ...] = ()  # Of each word. One number alone allows a phrase too.

    def __str__(self) -> str:
        lengths = f"({','.join(map(str, self.lengths))})" if self.lengths else ""
        return " ".join(filter(None, (self.text, lengths, self.pattern)))

    @property
    def synonyms_of(self) -> str:
        """The word, if the clue asks for its synonyms."""
        return (
            self.text[asked.end() :].strip("\"'.?") if (asked := _SYNONYMS.match(self.text)) else ""
        )


def parse(text: str) -> Clue:
    """Read `Feline pet (3)`, `Feline pet C?T` or `synonyms for happy, 5 letters`."""
    plain(text)  # Refuses what is too long.
    if len(lines := text.splitlines()) > 1 and sum(map(_is_a_whole_clue, lines)) > 1:
        raise NotationError(say("Give one clue at a time."))
    _check_length(text := _tidied(text), 2 * MOST_CHARACTERS)  # With its lengths and pattern.
    before, lengths, after = _split_at_lengths(_THANKS.sub("", _LABEL.sub("", text)))
    if (letters := _letters_in(after, sum(lengths))) is None:
        before, letters = f"{before} {after}", ""
    words, parts = (
        (before, _parts_of(letters)) if letters else _split_at_pattern(before, sum(lengths))
    )
    if not re.search("[A-Za-z]", words := words.strip(" ,:;=")):
        raise NotationError(say("Give a clue in English, and its length: Capital of Peru (4)."))
    _check_length(words, MOST_CHARACTERS)
    return _clue(words, [re.sub("[_.]", "?", part).upper() for part in parts], lengths)


def _check_length(text: str, most: int) -> None:
    if len(text) > most:
        raise LimitError(
            say("That clue is too long: I read up to {n} characters.", n=MOST_CHARACTERS)
        )


def _is_a_whole_clue(line: str) -> bool:
    """Rather than the start of one, or its length or pattern on a line of its own."""
    try:
        clue = parse(line)
    except PuzzleError:
        return False
    return bool(clue.lengths or clue.pattern) and not _is_pattern(clue.text.split()[0])


def _tidied(text: str) -> str:
    """On one line, and without what a spreadsheet puts around its cells."""
    text = _TWO_CELLS.sub(r"\2, \4", unaccented(text).strip(" ,:;=\t\r\n"))
    text = " ".join(text.translate(str.maketrans("“”‘’–—", "\"\"''--")).split())
    return re.sub(r'^"([^"]*)"$', r"\1", text)


def _letters_in(after: str, length: int) -> str | None:
    """The pattern that follows a length. None if that is more of the clue."""
    joined = after.replace(" ", "")
    if not after or _is_pattern(joined, follows_length=True):
        return after
    if len(joined) == length and re.fullmatch("[-A-Z]+", joined):
        return after.replace("-", "?")
    return None


def _split_at_lengths(text: str) -> tuple[str, tuple[int, ...], str]:
    for form in (_BRACKETED, *_IN_WORDS):
        if found := next(reversed(list(form.finditer(text))), None):
            counts = re.findall(r"\w+", found[1].lower())
            lengths = tuple(int(n) if n.isdigit() else _NUMBERS.index(n) + 2 for n in counts)
            before, after = text[: found.start()].strip(), text[found.end() :].strip(" ,:")
            return (before, lengths, after.strip(".") and after) if before else (after, lengths, "")
    return text, (), ""


def _is_pattern(word: str, *, follows_length: bool = False) -> bool:
    """Rather than the clue's own last word, which may be a question or a blank."""
    if not re.fullmatch(r"[A-Za-z?_.*]+", word) or not re.search("[?_.*]", word):
        return False
    if follows_length or re.fullmatch(r"\?{2,}", word):
        return True
    is_an_abbreviation = re.fullmatch(r"(?:[A-Za-z]{1,2}\.){2,}\??|[^.]*\.+\??", word)
    is_gapped = re.search(r"[?_.*][A-Za-z]|[A-Za-z][_*]|^[A-Z]+\?+$|^[a-z]\?\?+$", word)
    return bool(is_gapped and not is_an_abbreviation)


def _parts_of(pattern: str) -> list[str]:
    parts = pattern.split()
    return ["".join(parts)] if max(map(len, parts)) == 1 else parts


def _split_at_pattern(text: str, length: int) -> tuple[str, list[str]]:
    if (spaced := _SPACED_OUT.search(text)) and re.search("[?_]", spaced[0]):
        return text[: spaced.start()], _parts_of(spaced[0])
    words, parts = text.split(), list[str]()
    while len(words) > 1 and _is_pattern(words[-1]):
        is_a_question = re.fullmatch(r"[A-Z]+\?", words[-1])  # As in “Who founded IBM?”
        if is_a_question and (length or parts) and length != len("".join((words[-1], *parts))):
            break
        parts.insert(0, words.pop())
    return " ".join(words), parts


def _clue(text: str, parts: list[str], lengths: tuple[int, ...]) -> Clue:
    pattern = re.sub(r"\*{2,}", lambda run: "?" * len(run[0]), "".join(parts))
    least, has_runs = len(pattern.replace("*", "")), "*" in pattern
    if 0 in lengths or max(least, sum(lengths)) > LONGEST:
        raise LimitError(say("An answer can have from 1 to {n} letters.", n=LONGEST))
    if lengths and pattern and (least > sum(lengths) or (least < sum(lengths) and not has_runs)):
        raise NotationError(
            say(
                "{pattern} has a length of {n}, not {stated}.",
                pattern=quoted(pattern),
                n=least,
                stated=sum(lengths),
            )
        )
    if len(lengths) < 2 and pattern and not has_runs:
        lengths = tuple(map(len, parts))
    return Clue(text, pattern if pattern.strip("?*") else "", lengths)
