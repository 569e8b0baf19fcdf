"""Reading a request for a new grid: its kind and size, the words of its theme, and any steering.

Any word may be in a theme, so one is an instruction only where it plainly cannot be a theme word:
beside a number, or in small letters among capitals.
"""

import re
from itertools import islice
from typing import NamedTuple

from bot.core.text import say
from bot.locales import spoken
from bot.puzzles.common.languages import starts_with_a_language
from bot.puzzles.crossword import steering
from solvers import NotationError, crossword
from solvers.crossword import Options
from solvers.words.entries import common_words
from solvers.words.languages import language_of

LEADS = "with|around|about|using|including|containing|featuring"
_USUAL_SIDES = {"mini": "5", "british": "15", "american": "15"}

_KIND = "mini|british|american"
_SIZE = r"(?P<side>\d+)(?: ?(?:[x×]|by) ?(?P<other>\d+))?(?!\w|[ -](?:across|down|a|d)\b)"
_LEVEL = re.compile(  # A kind, a size, or both in either order.
    rf"(?i)(?<![^\s,;])(?:(?P<kind>{_KIND})(?![a-z]) ?)?"
    rf"(?:{_SIZE}(?(kind)|(?: (?P<after>{_KIND})\b)?)|(?(kind)|(?!)))"
)
_LEAD = re.compile(rf"(?i)[\s,:]*({LEADS}|themed?)\b(?: the words\b)?[\s:]+(?=\S)")
_PLAINLY_STEERING = re.compile(
    r"(?i)(?:(?:keep|free|fits?|ban|clue) )?\d+[ -]?(?:a|ac|across|d|dn|down)\b"
    r"|min(?:imum)?(?: score)?(?: of)? ?\d|(?:no|allow) repeats|(?:title|author|clue \w+) ?:"
)
_LIST = re.compile(r"""(?:[^\W_]|[\s,;"“”'’&-]|\.(?=\s*$)|[!?](?=\s*$))+""")
_ENTRY = re.compile(r'["“]([^"“”\n]+)["”]|([^\s,;&"“”!?]+)')
_BETWEEN_ENTRIES = re.compile(r"[,;\n]")
_MOST_WORDS = 40  # Past any theme that could be built. It bounds the work.
_COURTESIES = ("and", "please", "thanks")


class Order(NamedTuple):
    """`level` may be a kind with no size, or empty, if the theme is to decide."""

    level: str
    theme: tuple[str, ...] = ()
    steering: str = ""


def read(text: str) -> Order | None:
    """None if `text` is something else, such as a grid."""
    level, rest = _first_level(text.strip())
    lead = _LEAD.match(rest)
    if lead and not level and lead[1].isupper():
        lead = None
    if not lead and (not rest or _is_steering(rest, has_level=bool(level))):
        return _blank(level, rest)
    if lead:
        rest = rest[lead.end() :]
    listed, steers = _parted(rest)
    if not level:
        level, listed = _last_level(listed)
    if not _LIST.fullmatch(listed) or not (level or lead or not _is_a_grid(listed)):
        return _blank(level, rest) if level and steering.clauses_in(rest) else None
    return Order(level, Options(required=_entries(listed)).required, steers)


def _blank(level: str, steers: str) -> Order | None:
    """Words that it must hold make a theme, wherever they are asked for."""
    clauses = steering.clauses_in(steers) or ()
    theme = tuple(word for verb, words in clauses if verb == "with" for word in words)
    return Order(level, Options(required=theme).required, steers) if level else None


def sized(level: str) -> str:
    return f"{level}{_USUAL_SIDES[level]}" if level in ("british", "american") else level


def _first_level(text: str) -> tuple[str, str]:
    if not (found := _LEVEL.match(text)):
        return "", text
    rest = text[found.end() :].strip(" \n,;:")
    is_set_apart = found[0].islower() and (not rest.islower() or steering.clauses_in(rest))
    is_led = _LEAD.match(rest) and not rest.isupper()
    if found["side"] or not rest or is_set_apart or is_led:
        return _named(found), rest
    return "", text


def _last_level(text: str) -> tuple[str, str]:
    for found in _LEVEL.finditer(text):
        before = text[: found.start()].rstrip()
        is_set_apart = found[0].islower() and (before[-1:].isupper() or before.endswith(";"))
        if (found["side"] or is_set_apart) and not text[found.end() :].strip():
            return _named(found), before
    return "", text


def _named(found: re.Match[str]) -> str:
    """A size alone is the first standard grid of that size."""
    kind, side = (found["kind"] or found["after"] or "").lower(), found["side"]
    if not side:
        return kind
    kinds = (one for one in _USUAL_SIDES if f"{one}{side}" in (*crossword.LEVELS, "mini5"))
    size = side if found["other"] in (None, side) else f"{side}x{found['other']}"
    level = (kind or next(kinds, "british")) + size
    return "mini" if level == "mini5" else level


def _is_steering(text: str, *, has_level: bool) -> bool:
    """With no grid for it, only what could be nothing else."""
    first, *rest = text.split()
    if not steering.clauses_in(text):
        return False
    is_lower = first.islower() and (has_level or any(word.isupper() for word in rest))
    return is_lower or not rest or _is_plainly_steering(text)


def _is_plainly_steering(text: str) -> bool:
    return bool(_PLAINLY_STEERING.match(text) or starts_with_a_language(text))


def _parted(text: str) -> tuple[str, str]:
    """The list of words, and the steering that follows it."""
    for gap in islice(re.finditer(r"[\s,;]+", text), _MOST_WORDS):
        before, after = text[: gap.start()], text[gap.end() :]
        if _starts_steering(before, gap[0], after) and steering.clauses_in(after):
            return before, after
    return text, ""


def _starts_steering(before: str, gap: str, after: str) -> bool:
    if _is_plainly_steering(after):
        return True
    first, *rest = after.partition("\n")[0].split() or [""]
    is_on_its_own = bool(rest) and bool({*gap} & {";", "\n"})
    return first.islower() and (before.rstrip('"”')[-1:].isupper() or is_on_its_own)


def _is_a_grid(text: str) -> bool:
    """Rows of one length, unless they are words and their columns are not."""
    rows = re.split(r"[\s,;]+", text.strip().lower())
    if max(map(len, rows)) == 1 or not text.strip("-\n ").strip() or "--" in text:
        return True
    if len(set(map(len, rows))) > 1 or len(rows) == 1:
        return False
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    if _are_words(columns) and len(rows) > 2:
        return True
    return len(rows) == len(columns) and not _are_words(rows)


def _are_words(runs: list[str]) -> bool:
    known = common_words(language_of("".join(runs), spoken()))
    return 2 * len([run for run in runs if run in known or run in common_words()]) > len(runs)


def _entries(listed: str) -> tuple[str, ...]:
    """Where commas or lines part them, an entry may be a phrase: “ice cream, hot dog”."""
    listed = listed.strip(" \n,;.!?")
    has_phrases = len(_BETWEEN_ENTRIES.split(listed)) > 1
    entries: list[str] = []
    for piece in _BETWEEN_ENTRIES.split(re.sub(r"\s(?:and|und|et|[&yeи])\s", ",", listed)):
        words = [quoted or bare for quoted, bare in _ENTRY.findall(piece)]
        words = [word for word in words if word not in _COURTESIES]
        is_one = has_phrases and len(words) in (2, 3) and not re.search('["“]', piece)
        entries += [" ".join(words)] if is_one else words
    if not entries:
        raise NotationError(say("Send the theme's words, as in /crossword SANTA TURKEY HOLLY."))
    return tuple(entries)
