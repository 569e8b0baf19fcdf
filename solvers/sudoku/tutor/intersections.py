"""Pointing and claiming: a digit that is confined to where a box and a line cross."""

from collections.abc import Iterator, Sequence

from solvers.sudoku.tutor import prose
from solvers.sudoku.tutor.board import Board, Finding
from solvers.sudoku.tutor.geometry import CROSSING, Unit
from solvers.sudoku.tutor.singles import blocking


def locked(bases: Sequence[Unit], board: Board) -> Iterator[Finding]:
    for digit, base, cover in _confined(bases, board):
        remove = board.marks_of(digit, cover.area & ~base.area)
        yield Finding(
            f"{_reason(board, digit, base, cover)} {prose.removal(remove)}",
            f"Look at where {digit} can go in {base.name}.",
            remove=remove,
            units=(base, cover),
            nudged=(base,),
            cells=blocking(board, digit, board.empty & base.area & ~cover.area)[0],
            pattern=board.marks_of(digit, base.area),
        )


def direct_locked(bases: Sequence[Unit], board: Board) -> Iterator[Finding]:
    """Those that leave the digit one place in a unit alongside the first."""
    for digit, base, cover in _confined(bases, board):
        for unit in CROSSING[cover]:
            places = board.places[digit] & unit.area
            alongside = unit.kind == base.kind and unit != base
            if alongside and places & cover.area and (places & ~cover.area).bit_count() == 1:
                place = board.marks_of(digit, places & ~cover.area)
                yield Finding(
                    f"{_reason(board, digit, base, cover)} That rules out "
                    f"{prose.cells(places & cover.area)}, and leaves {unit.name} one place for "
                    f"{digit}. So {prose.claim(place)}.",
                    f"Look at {base.name} and {unit.name} together.",
                    place=place,
                    remove=board.marks_of(digit, places & cover.area),
                    units=(base, cover, unit),
                    nudged=(base, unit),
                    cells=blocking(board, digit, board.empty & (base.area | unit.area))[0],
                    pattern=board.marks_of(digit, base.area),
                )


def _confined(bases: Sequence[Unit], board: Board) -> Iterator[tuple[int, Unit, Unit]]:
    for digit, places in board.places.items():
        for base in bases:
            if 2 <= (inside := places & base.area).bit_count() <= 3:
                for cover in CROSSING[base]:
                    if inside & cover.area == inside != places & cover.area:
                        yield digit, base, cover


def _reason(board: Board, digit: int, base: Unit, cover: Unit) -> str:
    inside = board.places[digit] & base.area
    return (
        f"In {base.name}, {digit} can only go in {prose.cells(inside, 'or')}. Whichever it is, "
        f"it is also the {digit} of {cover.name}, so no other cell of {cover.name} can be {digit}."
    )
