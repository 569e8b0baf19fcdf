"""A cell with one digit left, or a digit with one cell left."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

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
    bit,
    cells_in,
    union,
)
from solvers.wording import capitalised, plural, say, sentences

_LINE_EXTRA = 3


def full_houses(board: Board) -> Iterator[Finding]:
    empty = board.empty
    for unit in ALL_UNITS:
        if (gap := empty & unit.area).bit_count() == 1:
            (mark,) = board.marks(gap)
            yield Finding(
                partial(_last_cell_text, unit, mark),
                prose.look_at(unit.name),
                place=(mark,),
                units=(unit,),
                nudged=(unit,),
                cells=tuple(cells_in(unit.area ^ gap)),
            )


def _last_cell_text(unit: Unit, mark: Mark) -> str:
    reason = say(
        "{cell} is the last empty cell in {unit}, and {digit} is the only digit missing there.",
        cell=cell_name(mark.cell),
        unit=unit.name,
        digit=mark.digit,
    )
    return sentences(reason, prose.placing(mark))


def hidden_singles(board: Board) -> Iterator[Finding]:
    for units, extra in (BOXES, 0), (LINES, _LINE_EXTRA):
        for digit, places in board.places.items():
            for unit in units if places else ():
                if (spot := places & unit.area).bit_count() == 1:
                    yield _hidden_single(board, unit, Mark(spot.bit_length() - 1, digit), extra)


def _hidden_single(board: Board, unit: Unit, mark: Mark, extra: int) -> Finding:
    others = board.empty & unit.area ^ 1 << mark.cell
    blockers, unblocked = blocking(board, mark.digit, others)
    return Finding(
        partial(_last_place_text, unit, mark, blockers, others, unblocked),
        prose.look_at(unit.name),
        place=(mark,),
        units=(unit,),
        nudged=(unit,),
        cells=blockers,
        extra=extra,
    )


def _last_place_text(
    unit: Unit, mark: Mark, blockers: tuple[int, ...], others: int, unblocked: int
) -> str:
    cell, digit = cell_name(mark.cell), mark.digit
    return sentences(
        _needs(unit.name, digit),
        _ruling_out(digit, list(map(cell_name, blockers)), others, unblocked) if blockers else "",
        _removed_earlier([digit], unblocked) if unblocked else "",
        say("Only one place is left, so {cell} is {digit}.", cell=cell, digit=digit),
    )


@cache
def _needs(unit: str, digit: int) -> str:
    return capitalised(say("{unit} needs the digit {digit}.", unit=unit, digit=digit))


def _ruling_out(digit: int, cells: list[str], others: int, unblocked: int) -> str:
    if others.bit_count() == 1:
        return say(
            "The {digit} in {cell} rules out the other empty cell there.",
            digit=digit,
            cell=cells[0],
        )
    if unblocked:
        return plural(
            "The {digit} in {cells:and} rules out some of the other empty cells there.",
            "The {digit}s in {cells:and} rule out some of the other empty cells there.",
            len(cells),
            digit=digit,
            cells=cells,
        )
    return plural(
        "The {digit} in {cells:and} rules out the other empty cells there.",
        "The {digit}s in {cells:and} rule out the other empty cells there.",
        len(cells),
        digit=digit,
        cells=cells,
    )


def _removed_earlier(digits: Sequence[int], area: int) -> str:
    return say(
        "Earlier steps removed {digits:and} from {cells:and}.",
        digits=digits,
        cells=prose.cells(area),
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
    units = UNITS_AT[mark.cell]
    witnesses = {board.digits[c]: c for unit in units[::-1] for c in unit.cells if board.digits[c]}
    return Finding(
        partial(_last_digit_text, mark, union(map(bit, witnesses))),
        say("Look at the empty cells of {box}, one at a time.", box=units[0].name),
        place=(mark,),
        units=units,
        nudged=units[:1],
        cells=tuple(sorted(witnesses.values())),
    )


def _last_digit_text(mark: Mark, seen: int) -> str:
    cell, held = cell_name(mark.cell), DIGITS_IN[seen]
    removed = DIGITS_IN[ANY_DIGIT & ~seen & ~bit(mark.digit)]
    return sentences(
        say("The row, column and box of {cell} already hold {digits:and}.", cell=cell, digits=held)
        if held
        else "",
        _removed_earlier(removed, 1 << mark.cell) if removed else "",
        say("Only one digit is left, so {cell} is {digit}.", cell=cell, digit=mark.digit),
    )
