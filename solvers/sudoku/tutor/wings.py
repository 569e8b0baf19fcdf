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
from solvers.wording import say, sentences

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
        yield Finding(
            lambda: sentences(
                prose.options(pivot, DIGITS_IN[board.masks[pivot]]),
                *(_arm_text(tip, other, digit) for tip, other in arms),
                prose.one_of(holders, digit),
                prose.removal(remove),
                prose.SEEING,
            ),
            prose.set_nudge(1 << pivot),
            remove=remove,
            pattern=board.marks_of(digit, area),
            opposed=board.marks(area, ~bit(digit)),
            links=tuple(link for tip, x in arms for link in _arm(Mark(pivot, x), Mark(tip, digit))),
        )


def _arm_text(tip: int, other: int, digit: int) -> str:
    # Translators: “It” is a cell that was just named.
    return say(
        "If it is {other}, then {cell} cannot be {other} and must be {digit}.",
        other=other,
        cell=cell_name(tip),
        digit=digit,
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
    whole = area | 1 << tie.cell
    (other,) = board.marks(1 << tie.cell, ~bit(tie.digit))
    inside = board.marks_of(tie.digit, area)
    return Finding(
        lambda: sentences(
            _set_text(unit, area, mask),
            prose.options(tie.cell, DIGITS_IN[board.masks[tie.cell]]),
            _tied_twice_text(size) if other in ties else _tied_once_text(board, area, tie, other),
            prose.removal(remove),
            prose.SEEING,
        ),
        say(
            "Look at the candidates in {unit}, and at {cell}.",
            unit=unit.name,
            cell=cell_name(tie.cell),
        ),
        remove=remove,
        units=(unit,),
        nudged=(unit,),
        pattern=board.marks(whole, ~bit(tie.digit)),
        opposed=(tie, *inside),
        links=(Link((other,), (tie,), True), Link((tie,), inside, False)),
        extra=_EXTRA.get((size, max(board.masks[c].bit_count() for c in cells_in(area))), 0),
    )


def _set_text(unit: Unit, area: int, mask: int) -> str:
    return say(
        "In {unit}, the {some_cells} {cells:and} can only hold {digits:or}.",
        unit=unit.name,
        some_cells=prose.cell_count(area.bit_count()),
        cells=prose.cells(area),
        digits=DIGITS_IN[mask],
    )


def _tied_twice_text(size: int) -> str:
    # Translators: {count} is a number of digits, from three to six.
    return say(
        "Whichever it is, those cells lose that digit, and need all {count} that are left. So the "
        "{some_cells} together hold each digit once, and no cell that sees all of a digit's "
        "places among them can be that digit.",
        count=prose.in_words(size),
        some_cells=prose.cell_count(size + 1),
    )


def _tied_once_text(board: Board, area: int, tie: Mark, other: Mark) -> str:
    reason = say(
        "If it is {digit}, none of those cells can be {digit}, so they need all {some_digits} "
        "that are left, including {other}.",
        digit=tie.digit,
        some_digits=prose.digit_count(area.bit_count()),
        other=other.digit,
    )
    holders = (area | 1 << tie.cell) & board.places[other.digit]
    return sentences(reason, prose.one_of(holders, other.digit))
