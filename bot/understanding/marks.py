"""Reading text from which a Telegram client may have eaten `**`, `__`, `~~` or `||`.

A client turns text between such marks into formatting and drops the marks, which in a grid were
cells. It also merges spans that touch, so where the marks stood is not always known. We list what
could have been typed on each kind of client, and accept a puzzle only if it is the sole one that
can be read. A large grid could have been millions of texts, but few of those have even rows.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, pairwise, product
from math import prod
from typing import TypeAlias, TypeVar

from bot.core.incoming import Span, Typed
from bot.core.text import Text, say, sentences, text_of
from solvers import AmbiguousError, PuzzleError

_Puzzle = TypeVar("_Puzzle")
_Insertions: TypeAlias = tuple[tuple[int, str], ...]
_Choice: TypeAlias = tuple[int, list[_Insertions]]  # A place, and each way to put marks back there.

# These bound the work, which runs on the event loop.
_MOST_CANDIDATES, _MOST_CHARACTERS_TO_PARSE = 40, 10_000
_MOST_FORMATTED, _MOST_CHOICES_A_ROW = 1000, 100
_FEW_CANDIDATES, _MOST_LINES_TO_LIST = 8, 2000

_PIECE = re.compile(r"\S(?:[^\n]*\S)?")
_ENDS_APPLES_SPAN = re.compile(r"[\s.,:?!;]")
_ROWS_IN_A_LINE = re.compile(r"\S[ \t,;/]+\S")
_ENDS_A_ROW = re.compile(r"""[\s/,;"'\[\]]""")


@dataclass(frozen=True, slots=True)
class _Original:
    """One way to put marks back. Unless it is `sole`, others give rows of the same lengths."""

    insertions: _Insertions = ()
    sole: bool = True

    def __add__(self, other: "_Original") -> "_Original":
        return _Original(self.insertions + other.insertions, self.sole and other.sole)


class _TooManyError(Exception):
    """There are more candidates than there is time to read."""


def read(typed: Typed, parse: Callable[[str], _Puzzle]) -> _Puzzle:
    if not typed.spans:
        return parse(typed.text)
    readings: set[_Puzzle] = set()
    is_sure, complaint = True, Text()
    try:
        for original in _originals(typed):
            with suppress(PuzzleError):
                readings.add(parse(_with(typed.text, original.insertions)))
                is_sure &= original.sole
    except _TooManyError:
        is_sure = not readings and not any(span.mark[0] in typed.text for span in typed.spans)
    if is_sure and (_looks_meant(typed) if readings else not _has_marks_inside(typed)):
        try:
            readings.add(parse(typed.text))
        except PuzzleError as error:
            complaint = text_of(error)
    if is_sure and len(readings) == 1:
        return readings.pop()
    marks = tuple(sorted({span.mark for span in typed.spans}))
    doubt = say(
        "Telegram turns {marks:and} into formatting and drops those characters, so I can't be sure "
        "what you typed. Send it again in a code block, or with dots for blanks.",
        marks=marks,
    )
    raise AmbiguousError(sentences(not readings and complaint, doubt))


def possible_lines(typed: Typed) -> list[list[str]]:
    """All that each line could have been on Android, or nothing if that is too much to list."""
    if sum(span.end - span.start for span in typed.spans) > _MOST_FORMATTED:
        return []
    choices = [choice for span in typed.spans for choice in _on_android(typed.text, span)]
    possible, start, allowance = [], 0, _MOST_LINES_TO_LIST
    for line in typed.text.split("\n"):
        ways = [ways for at, ways in choices if 0 <= at - start <= len(line)]
        if (allowance := allowance - prod(map(len, ways))) < 0:
            return []
        chosen = (((at - start, m) for way in one for at, m in way) for one in product(*ways))
        possible.append([_with(line, tuple(insertions)) for insertions in chosen])
        start += len(line) + 1
    return possible


def _has_marks_inside(typed: Typed) -> bool:
    return any(span.mark[0] in typed.text[span.start : span.end] for span in typed.spans)


def _looks_meant(typed: Typed) -> bool:
    """People format whole words or a whole grid, but never a grid's blanks alone."""
    text = f" {typed.text} "
    edges = (text[at : at + 2] for span in typed.spans for at in (span.start, span.end))
    if not all(any(map(str.isspace, edge)) for edge in edges):
        return False
    places = {(span.start, span.end) for span in typed.spans}
    start, end = min(places)
    is_one_grid = len(places) == 1 and bool(re.search(r"[^\s*_]", typed.text[start:end]))
    return is_one_grid or not _has_marks_inside(typed)


def _originals(typed: Typed) -> Iterator[_Original]:
    spans = sorted(typed.spans, key=lambda span: span.start)
    is_nested = any(first.end > second.start for first, second in pairwise(spans))
    if is_nested or sum(span.end - span.start for span in spans) > _MOST_FORMATTED:
        raise _TooManyError
    allowance = min(_MOST_CANDIDATES, _MOST_CHARACTERS_TO_PARSE // max(len(typed.text), 1))
    originals = _on_any_client(typed.text, spans)
    yield from islice(originals, allowance)
    if next(originals, None):
        raise _TooManyError


def _on_any_client(text: str, spans: Sequence[Span]) -> Iterator[_Original]:
    for choices_in, row_end in ((_on_apple, re.compile("\n")), (_on_android, _ENDS_A_ROW)):
        choices = [choice for span in spans for choice in choices_in(text, span)]
        if all(ways for _, ways in choices):
            yield from _even(_rows(text, choices, row_end))
            # Where a line holds several rows, one reading of a length can't speak for the others.
            is_crowded = any(_ROWS_IN_A_LINE.search(text, one.start, one.end) for one in spans)
            if choices_in is _on_apple and is_crowded and any(ways[1:] for _, ways in choices):
                raise _TooManyError


def _on_android(text: str, span: Span) -> Iterator[_Choice]:
    """It takes the first closing mark on the line, wherever that stands.

    So in a run of the mark's character, each was a span of its own, but for the last two.
    """
    start, end, mark = span.start, span.end, span.mark
    if "\n" in text[start:end]:
        yield start, []
    others = [at for at in range(start, end) if text[at] != mark[0]]
    for before, after in pairwise([start - 1, *others, end]):
        places = range(before + 1, after + 1)
        cuts = tuple((at, mark if at in (start, end) else 2 * mark) for at in places)
        fewest = len(cuts) if after == end else max(len(cuts) - 2, int(before < start))
        yield after, [cuts[:count] for count in range(fewest, len(cuts) + 1)]


def _on_apple(text: str, span: Span) -> Iterator[_Choice]:
    """Its marks open after white space, and close before that or punctuation.

    The span takes in those neighbours too.
    """
    mark, inside = span.mark, text[span.start : span.end]
    if inside.isspace() or "  " in inside:  # The marks could have stood anywhere in the gap.
        raise _TooManyError
    for piece in _PIECE.finditer(text, span.start, span.end):
        start, end = piece.span()
        yield start, [((start, mark),)] * (start == 0 or start > span.start)
        for stop in _ENDS_APPLES_SPAN.finditer(text, start + 1, end - 1):
            ends = [stop.end()] + [stop.end() + 1] * text[stop.end()].isspace()
            yield start, [(), *(((stop.start(), mark), (at, mark)) for at in ends)]
        closings = [end] * (end == len(text) or end < span.end)
        closings += [end - 1] * bool(end - 1 > start and _ENDS_APPLES_SPAN.match(text, end - 1))
        yield start, [((at, mark),) for at in closings]


def _rows(
    text: str, choices: list[_Choice], row_end: re.Pattern[str]
) -> list[dict[int, _Original]]:
    """For each row that lost marks, what it could have been at each length."""
    ends = [found.start() for found in row_end.finditer(text)]
    texts, grouped = row_end.split(text), dict[int, list[list[_Insertions]]]()
    for at, ways in choices:
        grouped.setdefault(bisect_left(ends, at), []).append(ways)
    return [_lengths(len(texts[row].strip()), ways) for row, ways in grouped.items()]


def _lengths(length: int, choices: list[list[_Insertions]]) -> dict[int, _Original]:
    if len(choices) > _MOST_CHOICES_A_ROW:
        raise _TooManyError
    found = {length: _Original()}
    for ways in choices:
        so_far, found = found, {}
        for (before, original), way in product(so_far.items(), ways):
            after = before + sum(len(marks) for _, marks in way)
            found[after] = original + _Original(way, sole=after not in found)
    return found


def _even(rows: list[dict[int, _Original]]) -> Iterator[_Original]:
    """Every candidate if they are few, and otherwise those whose rows are of one length."""
    if prod(map(len, rows)) <= _FEW_CANDIDATES:
        for chosen in product(*(row.values() for row in rows)):
            yield sum(chosen, _Original())
        return
    for length in sorted({length for row in rows for length in row} - {0}):
        if all(length in row or 0 in row for row in rows):
            yield sum((_of_length(row, length) for row in rows), _Original())


def _of_length(row: dict[int, _Original], length: int) -> _Original:
    """Between two separators there may have been nothing, or a row that was eaten whole."""
    if 0 not in row:
        return row[length]
    return _Original(row[0].insertions, sole=length not in row)


def _with(text: str, insertions: _Insertions) -> str:
    for at, mark in sorted(insertions, reverse=True):
        text = text[:at] + mark + text[at:]
    return text
