"""Wings: a few cells that force one digit into at least one of them."""

from collections.abc import Iterator
from itertools import combinations, permutations

from solvers.sudoku.rules import cell_name
from solvers.sudoku.steps import Link, Mark
from solvers.sudoku.tutor import prose
from solvers.sudoku.tutor.alternation import open_chain
from solvers.sudoku.tutor.board import Board, Finding, Marks, easiest_first
from solvers.sudoku.tutor.geometry import (
    ALL_UNITS,
    DIGITS_IN,
    PEERS,
    Unit,
    bit,
    cells_in,
    seeing_all,
    tight_sets,
)

# By the size of the set, then by the most candidates in one of its cells.
_EXTRA = {(3, 3): 1, (4, 2): 1, (4, 3): 2, (4, 4): 1}


def pivot_wings(candidates: int, board: Board) -> Iterator[Finding]:
    """An XY-wing has a pivot with two candidates, and an XYZ-wing one with three."""
    masks = board.masks
    for pivot, mask in enumerate(masks):
        if mask.bit_count() == candidates:
            near = [cell for cell in board.pairs if PEERS[pivot] >> cell & 1 and masks[cell] & mask]
            for left, right in combinations(near, 2):
                shared = masks[left] & masks[right]
                if shared.bit_count() == 1 and masks[left] | masks[right] == mask | shared:
                    yield from _pivot_wing(board, pivot, (left, right), DIGITS_IN[shared][0])


def _pivot_wing(board: Board, pivot: int, tips: tuple[int, int], digit: int) -> Iterator[Finding]:
    area = 1 << pivot | 1 << tips[0] | 1 << tips[1]
    holders = area & board.places[digit]
    if remove := board.marks_of(digit, seeing_all(holders)):
        arms = [(tip, DIGITS_IN[board.masks[tip] ^ bit(digit)][0]) for tip in tips]
        cases = (
            f"If it is {other}, then {cell_name(tip)} cannot be {other} and must be {digit}."
            for tip, other in arms
        )
        yield Finding(
            f"{cell_name(pivot)} is {prose.digits(board.masks[pivot], 'or')}. {' '.join(cases)} "
            f"{prose.one_of(holders, digit)} {prose.removal(remove)} {prose.SEEING}",
            prose.set_nudge(1 << pivot),
            remove=remove,
            pattern=board.marks_of(digit, area),
            opposed=board.marks(area, ~bit(digit)),
            links=tuple(link for tip, x in arms for link in _arm(Mark(pivot, x), Mark(tip, digit))),
        )


def _arm(start: Mark, end: Mark) -> tuple[Link, Link]:
    middle = (Mark(end.cell, start.digit),)
    return Link((start,), middle, False), Link(middle, (end,), True)


def w_wings(board: Board) -> Iterator[Finding]:
    for left, right in combinations(board.pairs, 2):
        if board.masks[left] == board.masks[right] and not PEERS[left] >> right & 1:
            for digit, other in permutations(DIGITS_IN[board.masks[left]]):
                if board.places[digit] & PEERS[left] & PEERS[right]:
                    for near, far in _bridges(board.places[other], left, right):
                        middle = [Mark(cell, other) for cell in (left, near, far, right)]
                        marks = [Mark(left, digit), *middle, Mark(right, digit)]
                        yield open_chain(board, [(mark,) for mark in marks])


def _bridges(places: int, left: int, right: int) -> Iterator[tuple[int, int]]:
    """A digit's only two places in a unit, where one sees `left` and the other sees `right`."""
    for unit in ALL_UNITS:
        if (ends := places & unit.area).bit_count() == 2 and not ends & (1 << left | 1 << right):
            for near, far in permutations(cells_in(ends)):
                if PEERS[left] >> near & 1 and PEERS[right] >> far & 1:
                    yield near, far


def set_wings(size: int, board: Board) -> list[Finding]:
    """`size` cells of a unit with one digit to spare, and a cell with two of their digits."""
    tips = [(tip, board.masks[tip]) for tip in board.pairs]
    return easiest_first(
        finding
        for unit, masks in board.unit_masks
        for chosen, mask in tight_sets(masks, size, 1)
        if (fitting := [tip for tip, two in tips if two & mask == two and tip not in unit.cells])
        for finding in _set_wings(board, unit, unit.part(chosen), mask, fitting)
    )


def _set_wings(
    board: Board, unit: Unit, area: int, mask: int, tips: list[int]
) -> Iterator[Finding]:
    """A digit of the tip is tied to the set if the tip sees all its places there."""
    for tip in tips:
        whole, pair = area | 1 << tip, board.masks[tip]
        if tied := [d for d in DIGITS_IN[pair] if not board.places[d] & area & ~PEERS[tip]]:
            trapped = DIGITS_IN[mask if len(tied) == 2 else pair ^ bit(tied[0])]
            falling = (board.marks_of(d, seeing_all(board.places[d] & whole)) for d in trapped)
            if remove := sum(falling, ()):
                yield _set_wing(board, unit, area, mask, [Mark(tip, d) for d in tied], remove)


def _set_wing(
    board: Board, unit: Unit, area: int, mask: int, ties: list[Mark], remove: Marks
) -> Finding:
    tie, size = ties[0], area.bit_count()
    tip, whole, count = cell_name(tie.cell), area | 1 << tie.cell, prose.NUMBERS[size]
    (other,) = board.marks(1 << tie.cell, ~bit(tie.digit))
    if other in ties:
        reason = (
            f"Whichever it is, those cells lose that digit, and need all {count} that are left. "
            f"So the {prose.NUMBERS[size + 1]} cells together hold each digit once, and no cell "
            "that sees all of a digit's places among them can be that digit."
        )
    else:
        reason = (
            f"If it is {tie.digit}, none of those cells can be {tie.digit}, so they need all "
            f"{count} digits that are left, including {other.digit}. "
            f"{prose.one_of(whole & board.places[other.digit], other.digit)}"
        )
    inside = board.marks_of(tie.digit, area)
    return Finding(
        f"In {unit.name}, the {count} cells {prose.cells(area)} can only hold "
        f"{prose.digits(mask, 'or')}. {tip} is {prose.digits(board.masks[tie.cell], 'or')}. "
        f"{reason} {prose.removal(remove)} {prose.SEEING}",
        f"Look at the candidates in {unit.name}, and at {tip}.",
        remove=remove,
        units=(unit,),
        nudged=(unit,),
        pattern=board.marks(whole, ~bit(tie.digit)),
        opposed=(tie, *inside),
        links=(Link((other,), (tie,), True), Link((tie,), inside, False)),
        extra=_EXTRA.get((size, max(board.masks[c].bit_count() for c in cells_in(area))), 0),
    )
