"""Which digits are givens, and which a player added."""

from typing import NamedTuple

import numpy as np

from bot.vision import inks
from bot.vision.settling import count_solutions
from bot.vision.tiles import BLANK, Array
from solvers.sudoku import Grid

_CLEARLY = 3  # Log-odds.
_FEW = 3  # As many digits as a smudge, a fold or a glint may make look odd.


class Roles(NamedTuple):
    given: Array  # A flag for each cell.
    unclear: Array
    needs_checking: bool


def roles_of(cells: Array, evened: Array, digits: Array, handwritten: Array) -> Roles:
    """`handwritten` holds log-odds."""
    inked = digits != BLANK
    by_hand, unclear = _by_hand(inked, handwritten)
    printed = np.flatnonzero(inked & ~by_hand)
    first, *others = (
        inks.Group(printed[members], stands_out)
        for members, stands_out in inks.groups(cells[printed], evened[printed])
    )
    given = np.isin(range(len(cells)), first.members)
    needs_checking = bool(by_hand.any())
    if 0 < by_hand.sum() <= _FEW:
        others.append(inks.Group(np.flatnonzero(by_hand), stands_out=True))
    for members, stands_out in sorted(others, key=lambda group: group.stands_out):
        # Apps recolour the selected digit and those that clash, be they givens or entries.
        is_one_digit = len(set(digits[members])) == 1
        if is_one_digit or len(members) <= _FEW:
            is_needed = count_solutions(grid_of(digits, given)) > 1
            given[members] = is_needed or not stands_out
            unclear[members] |= (is_needed or is_one_digit) if stands_out else not is_needed
        elif not stands_out:
            needs_checking = True
    return Roles(given, unclear, needs_checking)


def grid_of(digits: Array, given: Array) -> Grid:
    return Grid(tuple((digits * given).tolist()))


def _by_hand(inked: Array, odds: Array) -> tuple[Array, Array]:
    """The handwritten cells, and those that could be either. Handwriting seldom comes alone."""
    has_writing = (inked & (odds > _CLEARLY)).sum() > 1
    by_hand = inked & (odds > (-1 if has_writing else 2 * _CLEARLY))
    if (inked & ~by_hand).sum() <= _FEW:  # A puzzle copied out by hand.
        return np.zeros_like(inked), inked.copy()
    low, high = (-_CLEARLY, _CLEARLY) if has_writing else (0, np.inf)
    return by_hand, inked & (odds > low) & (odds < high)
