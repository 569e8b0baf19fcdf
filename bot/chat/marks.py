"""Reading text from which a Telegram client may have eaten `**`, `__`, `~~` or `||`.

A client turns text between such marks into formatting and drops the marks, which in a grid were
cells. It also merges spans that touch, so where the marks stood is not always known. We list what
could have been typed, and accept a puzzle only if it is the sole one that can be read.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import combinations
from math import comb
from typing import TypeVar

from bot.chat.heard import Typed
from solvers import AmbiguousError, PuzzleError

_Puzzle = TypeVar("_Puzzle")
_Insertion = tuple[int, str]

_MOST_CANDIDATES = 30
_MOST_CHARACTERS_TO_PARSE = 8000  # Over all candidates: this runs on the event loop.
_PIECE = re.compile(r"\S(?:[^\n]*\S)?")  # Apple's spans take in the white space beside them.


def read(typed: Typed, parse: Callable[[str], _Puzzle]) -> _Puzzle:
    if not typed.spans:
        return parse(typed.text)
    readings, complaint = set(), ""
    try:
        readings.add(parse(typed.text))
    except PuzzleError as error:
        complaint = f"{error} "
    for candidates in _originals(typed):
        for text in candidates:
            with suppress(PuzzleError):
                readings.add(parse(text))
        if readings:
            break
    if len(readings) == 1:
        return readings.pop()
    marks = " and ".join(sorted({span.mark for span in typed.spans}))
    raise AmbiguousError(
        f"{complaint}Telegram turns {marks} into formatting and drops those characters, so I can't "
        "be sure what you typed. Send it again in a code block, or with dots for blanks."
    )


def _originals(typed: Typed) -> Iterator[list[str]]:
    """All that could have been typed with no merged spans, then with one merge, and so on."""
    edges: list[_Insertion] = []
    seams: list[_Insertion] = []
    for span in typed.spans:
        for piece in _PIECE.finditer(typed.text, span.start, span.end):
            edges += [(piece.start(), span.mark), (piece.end(), span.mark)]
            seams += [(at, 2 * span.mark) for at in range(piece.start() + 1, piece.end())]
    allowance = min(_MOST_CANDIDATES, _MOST_CHARACTERS_TO_PARSE // max(len(typed.text), 1))
    for merges in range(len(seams) + 1):
        allowance -= comb(len(seams), merges)
        if allowance < 0:
            return
        yield [_with(typed.text, [*edges, *chosen]) for chosen in combinations(seams, merges)]


def _with(text: str, insertions: list[_Insertion]) -> str:
    for at, mark in sorted(insertions, reverse=True):
        text = text[:at] + mark + text[at:]
    return text
