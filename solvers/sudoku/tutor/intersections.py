"""Pointing and claiming: a digit that is confined to where a box and a line cross."""

from collections.abc import Iterator, Sequence
from functools import partial

from solvers.sudoku.steps import Mark
from solvers.sudoku.tutor import prose
from solvers.sudoku.tutor.board import Board, Finding, Marks
from solvers.sudoku.tutor.geometry import CROSSING, Unit
from solvers.sudoku.tutor.singles import blocking
from solvers.wording import say, sentences


def locked(bases: Sequence[Unit], board: Board) -> Iterator[Finding]:
    for digit, base, cover in _confined(bases, board):
        remove = board.marks_of(digit, cover.area & ~base.area)
        yield Finding(
            partial(_locked_text, board, digit, base, cover, remove),
            say("Look at where {digit} can go in {unit}.", digit=digit, unit=base.name),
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
                    partial(_direct_text, board, base, cover, unit, place[0]),
                    say("Look at {unit} and {other} together.", unit=base.name, other=unit.name),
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


def _locked_text(board: Board, digit: int, base: Unit, cover: Unit, remove: Marks) -> str:
    return sentences(_reason(board, digit, base, cover), prose.removal(remove))


def _direct_text(board: Board, base: Unit, cover: Unit, unit: Unit, mark: Mark) -> str:
    cells = prose.cells(board.places[mark.digit] & unit.area & cover.area)
    effect = say(
        "That rules out {cells:and}, and leaves {unit} one place for {digit}.",
        cells=cells,
        unit=unit.name,
        digit=mark.digit,
    )
    return sentences(_reason(board, mark.digit, base, cover), effect, prose.placing(mark))


def _reason(board: Board, digit: int, base: Unit, cover: Unit) -> str:
    # Translators: {unit} and {other} are such as “box 1” and “row 3”.
    return say(
        "In {unit}, {digit} can only go in {cells:or}. Whichever it is, it is also the {digit} of "
        "{other}, so no other cell of {other} can be {digit}.",
        unit=base.name,
        other=cover.name,
        digit=digit,
        cells=prose.cells(board.places[digit] & base.area),
    )
