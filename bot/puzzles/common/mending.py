"""Mending a refused grid, of any kind or size, from just the row that was wrong."""

import re
from collections.abc import Iterator
from statistics import mode

from msgspec.structs import replace

from bot.core.messages import Message, Subject
from bot.core.tasks import ANY_PUZZLE
from bot.core.text import lines, say

_FEWEST_ROWS, _MOST_ROWS, _MOST_CELLS_OFF = 3, 40, 3
_NUMBERED = re.compile(r"(?i)\s*row (\d\d?)(?: is| should be|[:=,])? +")
_APOLOGY = re.compile(r"(?i)\A(?:(?!row\b)[a-z'’]{2,}[,!:]? +){1,6}")
_A_CELL = re.compile(r"[\d.*#_]")


def mendable(refusal: Message, command: str, text: str) -> Message:
    """`refusal` keeps `text`, if that is a grid. Its subject's task is the command to try again."""
    rows = _rows_of(text)
    if not _FEWEST_ROWS <= len(rows) <= _MOST_ROWS or _usual_width(rows) < _FEWEST_ROWS:
        return refusal
    offer = bool(_uneven(rows)) and say("You can send just that row again.")
    subject = Subject(ANY_PUZZLE, "\n".join(rows), command)
    return replace(refusal, text=lines(refusal.text, offer), subject=subject)


def mended(grid: str, typed: str) -> Iterator[tuple[str, bool]]:
    """Each grid that might be meant, and whether it plainly is even if it still can't be read."""
    typed = _APOLOGY.sub("", typed)
    rows, numbered = _rows_of(grid), _NUMBERED.match(typed)
    row = typed[numbered.end() if numbered else 0 :].strip()
    if "\n" in row or not _A_CELL.search(row) or _width(row) != _usual_width(rows):
        return
    uneven, places = _uneven(rows), _like_rows(rows)
    if numbered:
        places = places[int(numbered[1]) - 1 :][:1]
        at = places[0] if places else len(rows)
        yield "\n".join([*rows[:at], row, *rows[at:]]), False
    for at in places:
        is_plain = bool(numbered) or [at] == uneven[:1]
        yield "\n".join([*rows[:at], row, *rows[at + 1 :]]), is_plain


def _rows_of(text: str) -> list[str]:
    rows = text.splitlines() if "\n" in text.strip() else text.split("/")
    return [row.strip() for row in rows if row.strip()]


def _width(row: str) -> int:
    pieces = re.findall(r"[^\s,;|]+", row)
    is_spaced = len(pieces) > 1 and all(len(piece) < 3 for piece in pieces)
    return len(pieces) if is_spaced else sum(map(len, pieces))


def _usual_width(rows: list[str]) -> int:
    return (
        mode(_width(row) for row in rows if _A_CELL.search(row))
        if _A_CELL.search("".join(rows))
        else 0
    )


def _like_rows(rows: list[str]) -> list[int]:
    """Not titles or rules."""
    usual = _usual_width(rows)
    return [
        at
        for at, row in enumerate(rows)
        if _A_CELL.search(row) and abs(_width(row) - usual) <= _MOST_CELLS_OFF
    ]


def _uneven(rows: list[str]) -> list[int]:
    usual = _usual_width(rows)
    return [at for at in _like_rows(rows) if _width(rows[at]) != usual]
