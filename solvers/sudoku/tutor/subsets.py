"""Some things that have just as many places between them: naked sets, hidden sets and fish."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from solvers.sudoku.steps import Mark
from solvers.sudoku.tutor import prose
from solvers.sudoku.tutor.board import Board, Finding, Marks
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
from solvers.wording import say, sentences


def naked_sets(size: int, board: Board) -> Iterator[Finding]:
    for unit, masks in board.unit_masks:
        for chosen, mask in tight_sets(masks, size):
            if any(other & mask and not chosen >> i & 1 for i, other in enumerate(masks)):
                yield _naked_set(board, unit.part(chosen), mask)


def _naked_set(board: Board, area: int, mask: int) -> Finding:
    units = [unit for unit in units_around(area) if board.marks(unit.area ^ area, mask)]
    remove = board.marks(union(unit.area for unit in units) ^ area, mask)
    return Finding(
        partial(_naked_text, units, area, mask, remove),
        say("Look at the candidates in {unit}.", unit=units[0].name),
        remove=remove,
        units=tuple(units),
        nudged=(units[0],),
        pattern=board.marks(area),
    )


def _naked_text(units: Sequence[Unit], area: int, mask: int, remove: Marks) -> str:
    reason = say(
        "{cells:and} can only hold {digits:or}. These {some_cells} will use up those "
        "{some_digits}, so no other cell of {units:or} can have one.",
        cells=prose.cells(area),
        digits=DIGITS_IN[mask],
        some_cells=prose.cell_count(area.bit_count()),
        some_digits=prose.digit_count(area.bit_count()),
        units=[unit.name for unit in units],
    )
    return sentences(reason, prose.removal(remove))


def hidden_sets(size: int, board: Board) -> Iterator[Finding]:
    for unit, area, mask in _hidden(size, board):
        remove = board.marks(area, ~mask)
        yield Finding(
            partial(_hidden_text, unit, area, mask, remove),
            _hidden_nudge(unit),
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
                    partial(_direct_text, unit, area, mask, places & area, place[0]),
                    _hidden_nudge(unit),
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


def _hidden_nudge(unit: Unit) -> str:
    return say("Look at where each digit can go in {unit}.", unit=unit.name)


def _hidden_text(unit: Unit, area: int, mask: int, remove: Marks) -> str:
    return sentences(_hidden_reason(unit, area, mask), prose.removal(remove))


def _direct_text(unit: Unit, area: int, mask: int, barred: int, mark: Mark) -> str:
    effect = say(
        "That keeps {digit} out of {cells:and}, and leaves it one place in {unit}.",
        digit=mark.digit,
        cells=prose.cells(barred),
        unit=unit.name,
    )
    return sentences(_hidden_reason(unit, area, mask), effect, prose.placing(mark))


def _hidden_reason(unit: Unit, area: int, mask: int) -> str:
    return say(
        "In {unit}, the digits {digits:and} can only go in {cells:and}. These {some_digits} will "
        "fill those {some_cells}, and leave no room for any other.",
        unit=unit.name,
        digits=DIGITS_IN[mask],
        cells=prose.cells(area),
        some_digits=prose.digit_count(area.bit_count()),
        some_cells=prose.cell_count(area.bit_count()),
    )


def fish(size: int, board: Board) -> Iterator[Finding]:
    for digit, places in board.places.items():
        for bases, covers in _fish(size, places):
            body = union(unit.area for unit in bases)
            remove = board.marks_of(digit, union(unit.area for unit in covers) & ~body)
            yield Finding(
                partial(_fish_text, digit, bases, covers, remove),
                prose.fish_nudge(digit, bases[0]),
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


def _fish_text(digit: int, bases: Sequence[Unit], covers: Sequence[Unit], remove: Marks) -> str:
    lines, crossing, count = prose.lines(bases), prose.lines(covers), prose.in_words(len(covers))
    return sentences(
        say(
            "In {lines}, {digit} can only go in {crossing}.",
            lines=lines,
            digit=digit,
            crossing=crossing,
        ),
        # Translators: {count} is two, three or four.
        say(
            "Each of these rows needs its own {digit}, so between them they supply the {digit} of "
            "each of those {count} columns, and no other cell there can be {digit}.",
            digit=digit,
            count=count,
        )
        if bases[0].kind == "row"
        else say(
            "Each of these columns needs its own {digit}, so between them they supply the {digit} "
            "of each of those {count} rows, and no other cell there can be {digit}.",
            digit=digit,
            count=count,
        ),
        prose.removal(remove),
    )
