"""Some things that have just as many places between them: naked sets, hidden sets and fish."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from solvers.sudoku.tutor import prose
from solvers.sudoku.tutor.board import Board, Finding
from solvers.sudoku.tutor.geometry import (
    COLUMNS,
    DIGITS,
    DIGITS_IN,
    ROWS,
    Unit,
    cells_in,
    tight_sets,
    union,
    units_around,
)


def naked_sets(size: int, board: Board) -> Iterator[Finding]:
    for unit, masks in board.unit_masks:
        for chosen, mask in tight_sets(masks, size):
            if any(other & mask and not chosen >> i & 1 for i, other in enumerate(masks)):
                yield _naked_set(board, unit.part(chosen), mask)


def _naked_set(board: Board, area: int, mask: int) -> Finding:
    units = [unit for unit in units_around(area) if board.marks(unit.area ^ area, mask)]
    remove = board.marks(union(unit.area for unit in units) ^ area, mask)
    count, where = prose.NUMBERS[area.bit_count()], prose.listed((u.name for u in units), "or")
    return Finding(
        f"{prose.cells(area)} can only hold {prose.digits(mask, 'or')}. These {count} cells will "
        f"use up those {count} digits, so no other cell of {where} can have one. "
        f"{prose.removal(remove)}",
        f"Look at the candidates in {units[0].name}.",
        remove=remove,
        units=tuple(units),
        nudged=(units[0],),
        pattern=board.marks(area),
    )


def hidden_sets(size: int, board: Board) -> Iterator[Finding]:
    for unit, area, mask in _hidden(size, board):
        remove = board.marks(area, ~mask)
        yield Finding(
            f"{_hidden_reason(unit, area, mask)} {prose.removal(remove)}",
            f"Look at where each digit can go in {unit.name}.",
            remove=remove,
            units=(unit,),
            nudged=(unit,),
            pattern=board.marks(area, mask),
        )


def direct_hidden_sets(size: int, board: Board) -> Iterator[Finding]:
    """Those that leave another digit one place in the same unit."""
    for unit, area, mask in _hidden(size, board):
        for digit, places in board.places.items():
            if places & area and len(place := board.marks_of(digit, unit.area ^ area)) == 1:
                yield Finding(
                    f"{_hidden_reason(unit, area, mask)} That keeps {digit} out of "
                    f"{prose.cells(places & area)}, and leaves it one place in {unit.name}. "
                    f"So {prose.claim(place)}.",
                    f"Look at where each digit can go in {unit.name}.",
                    place=place,
                    remove=board.marks_of(digit, area),
                    units=(unit,),
                    nudged=(unit,),
                    pattern=board.marks(area, mask),
                )


def _hidden(size: int, board: Board) -> Iterator[tuple[Unit, int, int]]:
    for unit, masks in board.unit_masks:
        for mask, indexes in tight_sets(_transposed(masks), size):
            if any(masks[index] & ~mask for index in cells_in(indexes)):
                yield unit, unit.part(indexes), mask


@lru_cache(maxsize=256)
def _transposed(masks: tuple[int, ...]) -> tuple[int, ...]:
    """For each digit, the indexes of the masks that have it."""
    indexes = [0] * len(DIGITS)
    for index, mask in enumerate(masks):
        for digit in DIGITS_IN[mask]:
            indexes[digit - 1] |= 1 << index
    return tuple(indexes)


def _hidden_reason(unit: Unit, area: int, mask: int) -> str:
    count = prose.NUMBERS[area.bit_count()]
    return (
        f"In {unit.name}, the digits {prose.digits(mask)} can only go in {prose.cells(area)}. "
        f"These {count} digits will fill those {count} cells, and leave no room for any other."
    )


def fish(size: int, board: Board) -> Iterator[Finding]:
    for digit, places in board.places.items():
        for bases, covers in _fish(size, places):
            body = union(unit.area for unit in bases)
            remove = board.marks_of(digit, union(unit.area for unit in covers) & ~body)
            yield Finding(
                f"In {prose.lines(bases)}, {digit} can only go in {prose.lines(covers)}. Each of "
                f"these {bases[0].kind}s needs its own {digit}, so between them they supply the "
                f"{digit} of each of those {prose.NUMBERS[size]} {covers[0].kind}s, and no other "
                f"cell there can be {digit}. {prose.removal(remove)}",
                f"Look at where {digit} can go in each {bases[0].kind}.",
                remove=remove,
                units=(*bases, *covers),
                pattern=board.marks_of(digit, body),
            )


@lru_cache(maxsize=128)
def _fish(size: int, places: int) -> list[tuple[Sequence[Unit], Sequence[Unit]]]:
    by_row = tuple(places >> 9 * row & 0o777 for row in range(9))
    return [
        ([bases[i] for i in cells_in(chosen)], [covers[i] for i in cells_in(crossed)])
        for masks, bases, covers in [(by_row, ROWS, COLUMNS), (_transposed(by_row), COLUMNS, ROWS)]
        for chosen, crossed in tight_sets(masks, size)
        if any(mask & crossed and not chosen >> i & 1 for i, mask in enumerate(masks))
    ]
