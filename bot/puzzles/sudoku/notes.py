"""A player's pencil notes: `note r1c6 1 2` sets them, `r1c6 3?` adds and `r1c6 not 3` removes.

A cell's notes are a mask, in which bit `digit - 1` is set for each.
"""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bot.core.text import say
from solvers import IllegalError
from solvers.sudoku import Attempt, Mark
from solvers.sudoku.moves import parse_moves
from solvers.sudoku.rules import cell_name
from solvers.sudoku.tutor import small
from solvers.text import plain

_LONGEST_OPENING = 60
_CELL, _DIGITS = r"(?:r\d{1,3} ?c\d|[a-j]\d)", r"[1-9](?:[ ,/]*+[1-9])*+"
_NOTE = re.compile(
    rf"(?:^|[,;\n]) *+(?:notes? ++({_CELL})[ :=]*+({_DIGITS})?(?![\d.])"
    rf"|({_CELL}) ++(?:(?:is )?not ++({_DIGITS})(?!\d)|({_DIGITS})\?))"
)


class Note(NamedTuple):
    cell: int
    removed: int
    added: int


def opens_with_one(text: str) -> bool:
    return bool(_NOTE.match(plain(text[:_LONGEST_OPENING].replace("\n", ",")).strip()))


def split(text: str, side: int) -> tuple[list[Note], str]:
    """The notes in `text`, and what is left of it."""
    text = plain(text).strip()
    return [_read(found, side) for found in _NOTE.finditer(text)], _NOTE.sub(",", text)


def candidates(attempt: Attempt) -> list[Note]:
    """Notes for every empty cell: all the digits that it does not see."""
    masks, digits = small.position_of(attempt.progress).masks, attempt.progress.cells
    return [Note(cell, -1, mask) for cell, mask in enumerate(masks) if not digits[cell]]


def after(
    masks: Mapping[int, int], attempt: Attempt, placed: Iterable[Mark], noted: Iterable[Note]
) -> dict[int, int]:
    """A digit takes the place of its cell's notes, and rubs itself out of all that see it."""
    changed, side = dict(masks), attempt.puzzle.side
    for cell, digit in placed:
        if digit and changed:
            seen = {peer for _, unit in attempt.puzzle.groups() if cell in unit for peer in unit}
            changed |= {peer: changed[peer] & ~_bit(digit) for peer in seen & changed.keys()}
            changed[cell] = 0
    for cell, removed, added in noted:
        if digit := attempt.progress.cells[cell]:
            name = cell_name(cell, side)
            raise IllegalError(
                say("{cell} holds the digit {n}, so it takes no notes.", cell=name, n=digit)
            )
        changed[cell] = changed.get(cell, 0) & ~removed | added
    return changed


def _bit(digit: int) -> int:
    return 1 << digit - 1


def _read(found: re.Match[str], side: int) -> Note:
    set_in, only, other, removed, added = found.groups()
    digits = set(map(int, re.findall(r"\d", only or removed or added or "")))
    (mark,) = parse_moves(f"{set_in or other} {max(digits, default=0)}", side)  # It checks both.
    mask = sum(map(_bit, digits))
    return Note(mark.cell, mask, 0) if removed else Note(mark.cell, -1 if set_in else 0, mask)
