"""A cell with one digit left, or a digit with one cell left."""

from collections.abc import Iterator

from solvers.sudoku.rules import cell_name
from solvers.sudoku.steps import Mark
from solvers.sudoku.tutor import prose
from solvers.sudoku.tutor.board import ANY_DIGIT, Board, Finding
from solvers.sudoku.tutor.geometry import (
    ALL_UNITS,
    BOXES,
    DIGITS_IN,
    LINES,
    PEERS,
    UNITS_AT,
    Unit,
    area_of,
    bit,
    cells_in,
    union,
)

_LINE_EXTRA = 3


def full_houses(board: Board) -> Iterator[Finding]:
    empty = board.empty
    for unit in ALL_UNITS:
        if (gap := empty & unit.area).bit_count() == 1:
            (mark,) = board.marks(gap)
            yield Finding(
                f"{cell_name(mark.cell)} is the last empty cell in {unit.name}, and {mark.digit} "
                f"is the only digit missing there. So {prose.claim([mark])}.",
                f"Look at {unit.name}.",
                place=(mark,),
                units=(unit,),
                nudged=(unit,),
                cells=tuple(cells_in(unit.area ^ gap)),
            )


def hidden_singles(board: Board) -> Iterator[Finding]:
    for units, extra in (BOXES, 0), (LINES, _LINE_EXTRA):
        for digit, places in board.places.items():
            for unit in units if places else ():
                if (spot := places & unit.area).bit_count() == 1:
                    yield _hidden_single(board, unit, Mark(spot.bit_length() - 1, digit), extra)


def _hidden_single(board: Board, unit: Unit, mark: Mark, extra: int) -> Finding:
    others = board.empty & unit.area ^ 1 << mark.cell
    blockers, unblocked = blocking(board, mark.digit, others)
    reasons = []
    if blockers:
        noun, verb = ("s", "rule") if len(blockers) > 1 else ("", "rules")
        which = "some of the" if unblocked else "the"
        reasons.append(
            f"The {mark.digit}{noun} in {prose.cells(area_of(blockers))} {verb} out {which} "
            f"other empty cell{'s' * (others.bit_count() > 1)} there."
        )
    if unblocked:
        reasons.append(f"Earlier steps removed {mark.digit} from {prose.cells(unblocked)}.")
    text = [f"{unit.name.capitalize()} needs the digit {mark.digit}.", *reasons]
    return Finding(
        f"{' '.join(text)} Only one place is left, so {prose.claim([mark])}.",
        f"Look at {unit.name}.",
        place=(mark,),
        units=(unit,),
        nudged=(unit,),
        cells=blockers,
        extra=extra,
    )


def blocking(board: Board, digit: int, area: int) -> tuple[tuple[int, ...], int]:
    """A few written copies of `digit` that keep it out of `area`, and the part that none sees."""
    written, chosen = board.holding(digit), []
    while area and (useful := [((PEERS[c] & area).bit_count(), c) for c in written]):
        count, cell = max(useful)
        if not count:
            break
        chosen.append(cell)
        area &= ~PEERS[cell]
    return tuple(sorted(chosen)), area


def naked_singles(board: Board) -> Iterator[Finding]:
    for cell, mask in enumerate(board.masks):
        if mask.bit_count() == 1:
            yield _naked_single(board, Mark(cell, DIGITS_IN[mask][0]))


def _naked_single(board: Board, mark: Mark) -> Finding:
    name, units = cell_name(mark.cell), UNITS_AT[mark.cell]
    witnesses = {board.digits[c]: c for unit in units[::-1] for c in unit.cells if board.digits[c]}
    seen = union(map(bit, witnesses))
    reasons = []
    if seen:
        reasons.append(f"The row, column and box of {name} already hold {prose.digits(seen)}.")
    if removed := ANY_DIGIT & ~seen & ~bit(mark.digit):
        reasons.append(f"Earlier steps removed {prose.digits(removed)} from {name}.")
    return Finding(
        f"{' '.join(reasons)} Only one digit is left, so {prose.claim([mark])}.",
        f"Look at the empty cells of {units[0].name}, one at a time.",
        place=(mark,),
        units=units,
        nudged=units[:1],
        cells=tuple(sorted(witnesses.values())),
    )
