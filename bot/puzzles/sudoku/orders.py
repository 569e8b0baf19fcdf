"""Asking for a technique, or for new puzzles to play or to print. Every word is used or refused."""

import re
from random import Random

from bot.core.jobs import Job
from bot.core.rules import Order, Play
from bot.core.text import Text, joined, say, sentences, tagged
from bot.puzzles.common.views import level_of
from bot.puzzles.sudoku import tasks, techniques
from solvers import LimitError, NotationError, sudoku
from solvers.sudoku import Grid, saved, variants
from solvers.sudoku.extra_rules import rules_in
from solvers.sudoku.generator import LEVELS_BY_SIDE, usual_level
from solvers.sudoku.rules import SIDE
from solvers.sudoku.variants import links
from solvers.text import quoted

_USUAL_TO_PRINT, _MOST_TO_PRINT = 4, 24
_FEWEST_CELLS = 16
_PRINT = {"print", "printable", "pdf"}
_PLAY = {"new", "play", "game", "puzzle"}
_FILLER = {"a", "an", "and", "please", "puzzles", "sudoku", "sudokus", "classic", "grid", "grids"}
_TECHNIQUE = {"technique", "techniques", "strategy"}
_ASKING = {"what", "s", "is", "are", "the", "explain", "show", "me", "example", "of"}
_IN_WORDS = (
    "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen"
    "|sixteen|seventeen|eighteen|nineteen|twenty|twentyone|twentytwo|twentythree|twentyfour"
)
_NUMBERS = {word: n for n, word in enumerate(_IN_WORDS.split("|"), 1)} | {"dozen": 12}
_SIZE = re.compile(rf"\b(\d\d?|{_IN_WORDS})(?: ?[x×*] ?|[ -]?by[ -]?)(\d\d?|{_IN_WORDS})\b", re.I)
_KIND = re.compile(
    r"(?<![\w-])(?<!little )(?<!anti )"
    r"(?:(?P<killer>killers?)|(?P<jigsaw>jigsaws?|irregular|squiggly)"
    r"|(?P<x>diagonals?|x(?:-sudokus?)?|sudoku-?x))(?![\w-]| wing| chain| cycle)",
    re.IGNORECASE,
)
_SIZES = {f"{side}x{side}": side for side in LEVELS_BY_SIDE}


def take_size(text: str) -> tuple[str, str]:
    """As `6x6`, or empty for the usual size, and the text that is left."""
    if not (found := _SIZE.search(text)):
        return "", text
    size = "x".join(str(_number(one.lower())) for one in found.groups())
    return "" if _SIZES.get(size) == SIDE else size, _SIZE.sub(" ", text, count=1)


def take_options(text: str) -> tuple[str, str]:
    """A size and any variants that are named, and the text that is left."""
    size, rest = take_size(text)
    if _may_be_a_grid(text):
        return size, rest
    kinds = dict.fromkeys(str(found.lastgroup) for found in _KIND.finditer(rest))
    return " ".join(filter(None, (size, *kinds))), _KIND.sub(" ", rest)


def make(level: str | None, rng: Random, side: int = SIDE, kind: str = "") -> Grid:
    return variants.generate(kind, level, rng) if kind else sudoku.generate(level, rng, side)


def kind_of(order: Order) -> str:
    """The variant that it asks for, if any. Raises `LimitError` if it asks for more as well."""
    options = order.options.split()
    if len(options) > 1:
        raise LimitError(
            say(
                "I make one kind at a time, and variants only at 9×9. Choose {options:or}.",
                options=tuple(map(quoted, options)),
            )
        )
    return order.options if order.options in variants.KINDS else ""


def side_of(order: Order) -> int:
    """Raises `LimitError` unless we make that size at that level."""
    if kind_of(order):
        return SIDE
    size = order.options.replace("x", "×")
    if order.options and order.options not in _SIZES:
        raise LimitError(
            say(
                "I make grids of 4×4, 6×6 and 9×9, and not {size}. If you send a 16×16 grid, I "
                "can solve it.",
                size=size,
            )
        )
    side = _SIZES.get(order.options, SIDE)
    if order.level and order.level not in LEVELS_BY_SIDE[side]:
        levels, it = tuple(map(level_of, LEVELS_BY_SIDE[side])), quoted(order.level)
        raise LimitError(
            say("My {size} grids are {levels:or}, not {it}.", size=size, levels=levels, it=it)
        )
    return side


def read(text: str) -> Job | Play | None:
    """None if `text` may be a grid."""
    if _may_be_a_grid(text):
        return None
    size, rest = take_options(text)
    for rule in rules_in(re.sub(r"(?i)\bx (?=wing|chain)", "x-", rest)):
        raise LimitError(
            say(
                "I make no puzzles with the rule {rule}, only {kinds:and}. To have one solved, "
                "send its grid or its link.",
                rule=quoted(rule),
                kinds=tuple(tagged("code", kind) for kind in variants.KINDS),
            )
        )
    rest = re.sub(r"twenty[ -](?=one|two|three|four)", "twenty", rest.lower())
    words = re.findall(r"(?:(?<!\w)-)?[^\W_]+", rest)
    name, others = techniques.take(words)
    if name or _TECHNIQUE.intersection(words):
        return _technique(name, [*others, size] if size else others)
    return _new_puzzles(words, size)


def _may_be_a_grid(text: str) -> bool:
    """An x or an o may be a blank."""
    if len(re.findall(r"[\d._*,-]", text)) >= _FEWEST_CELLS or len(text) > 80:
        return True
    rest, sizes = _SIZE.subn(" ", text.lower())
    has_words = rest.strip() == "x" or any(
        word.strip("xo") for word in re.findall(r"[^\W\d_]{2,}", rest)
    )
    return bool(saved.PACKED_LINK.search(text) or links.LINK.search(text)) or not (
        has_words or (sizes and rest.isspace())
    )


def _technique(name: str | None, others: list[str]) -> Job:
    unused = " ".join(word for word in others if word not in _FILLER | _TECHNIQUE | _ASKING)
    if name:
        note = say("I did not use {words}.", words=quoted(unused)) if unused else Text()
        return tasks.TECHNIQUE.job(name).shown(note=note)
    opening = say("I teach no technique called {it}.", it=quoted(unused))
    names = ", ".join(techniques.TECHNIQUE_NAMES)
    # Translators: The names stay in English, as they are what to type.
    choices = say("Send /sudoku with one of these: {names}.", names=names)
    raise NotationError(sentences(opening if unused else say("Which technique?"), choices))


def _new_puzzles(words: list[str], size: str) -> Job | Play:
    is_printed = not _PRINT.isdisjoint(words)
    levels = [word for word in dict.fromkeys(words) if word in sudoku.LEVELS]
    counts = [word for word in words if is_printed and (word.isdecimal() or word in _NUMBERS)]
    known = {*levels, *counts, *_PRINT, *_PLAY, *_FILLER}
    if unknown := " ".join(word for word in words if word not in known):
        raise NotationError(
            say(
                "I don't know what {words} means here. Send a grid, a size such as 6x6, a "
                "technique such as x-wing, or a level: {levels}.",
                words=quoted(unknown),
                levels=joined(", ", (tagged("code", level) for level in sudoku.LEVELS)),
            )
        )
    for first, second, *_ in (map(quoted, one) for one in (levels, counts) if len(one) > 1):
        raise NotationError(say("Choose one of {first} and {second}.", first=first, second=second))
    order = Order(levels[0] if levels else None, size)
    side = side_of(order)
    if is_printed:
        return _booklet(
            order.level, _number(counts[0]) if counts else _USUAL_TO_PRINT, side, kind_of(order)
        )
    return Play(tasks.NAME, order)


def _number(word: str) -> int:
    return _NUMBERS.get(word) or int(word)


def _booklet(level: str | None, count: int, side: int, kind: str) -> Job:
    if not 1 <= count <= _MOST_TO_PRINT:
        raise LimitError(say("I print from 1 to {n} puzzles at a time.", n=_MOST_TO_PRINT))
    return tasks.PRINT.job(tasks.Printing(count, level or usual_level(side), side, kind))
