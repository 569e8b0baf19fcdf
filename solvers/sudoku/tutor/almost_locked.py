"""Almost-locked sets: cells of one unit with one digit more than there are cells.

Such a set lacks just one of its digits, so at most one of its groups is false.
"""

from collections.abc import Sequence
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

from solvers.sudoku.tutor import prose
from solvers.sudoku.tutor.board import Board
from solvers.sudoku.tutor.geometry import DIGITS_IN, Unit, bit, cells_in, union
from solvers.sudoku.tutor.groups import group_of
from solvers.wording import plural, say, sentences

_MOST_CELLS = 5  # People seldom see a larger one, and there are many to search.


class AlmostLocked(NamedTuple):
    size: int
    area: int
    mask: int
    groups: tuple[int, ...]  # One for each digit, in order.

    def group(self, digit: int) -> int:
        return self.groups[DIGITS_IN[self.mask].index(digit)]


@lru_cache(maxsize=1)
def sets_on(board: Board) -> list[AlmostLocked]:
    """Smallest first. A cell with two candidates is one too."""
    return sorted({one for unit, masks in board.unit_masks for one in sets_in(unit, masks)})


@lru_cache(maxsize=64)
def sets_in(unit: Unit, masks: tuple[int, ...]) -> list[AlmostLocked]:
    filled = [(1 << cell, mask) for cell, mask in zip(unit.cells, masks, strict=True) if mask]
    places = {d: sum(cell for cell, mask in filled if mask & bit(d)) for d in DIGITS_IN[-1]}
    choices = [(0, 0)]
    for cell, mask in filled:
        grown = ((area | cell, joint | mask) for area, joint in choices)
        choices += [choice for choice in grown if choice[1].bit_count() <= _MOST_CELLS + 1]
    return [
        AlmostLocked(
            size, area, mask, tuple(group_of(d, places[d] & area) for d in DIGITS_IN[mask])
        )
        for area, mask in choices
        if (size := area.bit_count()) == mask.bit_count() - 1
    ]


def letters_of(areas: Sequence[int]) -> dict[int, str]:
    """The picture letters the sets in the same order."""
    return dict(zip(dict.fromkeys(areas), ascii_uppercase, strict=False))


def introduction(board: Board, areas: Sequence[int]) -> str:
    letters = letters_of(areas)
    named = (
        say(
            "Set {letter} is {cells:and}, with {digits:and}.",
            letter=letter,
            cells=prose.cells(area),
            digits=DIGITS_IN[union(board.masks[cell] for cell in cells_in(area))],
        )
        for area, letter in letters.items()
    )
    # Translators: Of the sets of cells that were just named.
    spare = plural(
        "It has one digit to spare, so it can lack only one.",
        "Each has one digit to spare, so it can lack only one.",
        len(letters),
    )
    return sentences(*named, spare)
