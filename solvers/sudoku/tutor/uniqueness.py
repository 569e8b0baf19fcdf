"""Patterns that would give a puzzle a second solution, and so cannot be completed.

A trap is a set of empty cells, each with two digits, such that every unit has each digit twice or
not at all. A solution that kept to those digits could swap them all and still be one. So one of
the other candidates in those cells, an *exit*, is true. Only empty cells take part, so it does not
matter which of the full ones were given.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import permutations

from solvers.sudoku.rules import cell_name
from solvers.sudoku.steps import Link, Mark
from solvers.sudoku.tutor import prose
from solvers.sudoku.tutor.board import Board, Finding, Marks, easiest_first
from solvers.sudoku.tutor.geometry import (
    ALL_UNITS,
    DIGITS_IN,
    PEERS,
    UNITS_AT,
    Unit,
    area_of,
    bit,
    cells_in,
    seeing_all,
    tight_sets,
    union,
    units_around,
)
from solvers.wording import say, sentences

_UNIT_BITS = [area_of(ALL_UNITS.index(unit) for unit in units) for units in UNITS_AT]
_EXTRA_FOR_LOOP = {4: 0, 6: 0, 8: 1}
_EXTRA_FOR_LONG_LOOP = 4
_LONGEST_LOOP = 14


@dataclass(frozen=True, slots=True)
class _Trap:
    board: Board
    exits: Marks
    pattern: Marks
    danger: Callable[[], str]
    nudge: str
    extra: int

    @property
    def area(self) -> int:
        """The cells that have an exit."""
        return area_of(mark.cell for mark in self.exits)

    @property
    def mask(self) -> int:
        return union(bit(mark.digit) for mark in self.exits)

    def finding(
        self,
        reason: Callable[[], str],
        remove: Marks,
        units: tuple[Unit, ...] = (),
        helpers: Marks = (),
        links: tuple[Link, ...] = (),
        extra: int = 0,
        note: str = "",
    ) -> Finding:
        return Finding(
            lambda: sentences(self.danger(), reason(), prose.removal(remove), note),
            self.nudge,
            remove=remove,
            units=units,
            pattern=tuple(mark for mark in self.pattern if mark not in remove),
            opposed=self.exits + helpers,
            links=links,
            extra=self.extra + extra,
        )


def rectangles(board: Board) -> list[Finding]:
    return _loop_findings(board, range(4, 5))


def loops(board: Board) -> list[Finding]:
    return _loop_findings(board, range(6, _LONGEST_LOOP + 1))


def _loop_findings(board: Board, sizes: range) -> list[Finding]:
    return easiest_first(
        finding
        for area, mask in _loops(board)
        if area.bit_count() in sizes
        for finding in _escapes(_loop_trap(board, area, mask))
    )


def _loop_trap(board: Board, area: int, mask: int) -> _Trap:
    boxes = sorted({UNITS_AT[cell][0].number for cell in cells_in(area)})
    return _Trap(
        board,
        board.marks(area, ~mask),
        board.marks(area, mask),
        partial(_swap_text, area, mask),
        say("Look at the cells with two candidates in boxes {numbers:and}.", numbers=boxes),
        _EXTRA_FOR_LOOP.get(area.bit_count(), _EXTRA_FOR_LONG_LOOP),
    )


def _swap_text(area: int, mask: int) -> str:
    return say(
        "If {cells:and} held only {digits:and}, the two digits could swap places and give a "
        "second solution. This puzzle has just one.",
        cells=prose.cells(area),
        digits=DIGITS_IN[mask],
    )


@lru_cache(maxsize=1)
def _loops(board: Board) -> list[tuple[int, int]]:
    """The traps on two digits whose exits are few enough to use, as an area and a mask."""
    found, tried = [], 0
    for start in board.pairs:
        mask = board.masks[start]
        first, second = DIGITS_IN[mask]
        tried |= 1 << start
        pool = board.places[first] & board.places[second] & ~tried
        if pool.bit_count() >= 3:
            areas = _closed(board, mask, pool, 1 << start, (_UNIT_BITS[start], 0))
            found += [(area, mask) for area in areas]
    return found


def _closed(board: Board, mask: int, pool: int, area: int, sides: tuple[int, int]) -> Iterator[int]:
    """Grow `area` from `pool` until the units that have the first digit also have the second."""
    lacking = sides[0] ^ sides[1]
    if not lacking:
        yield area
        return
    index = lacking.bit_length() - 1
    has, needs = sides if sides[0] >> index & 1 else sides[::-1]
    for cell in cells_in(pool & ALL_UNITS[index].area & ~area):
        grown = area | 1 << cell
        if not needs & _UNIT_BITS[cell] and _is_usable(board, grown, mask):
            yield from _closed(board, mask, pool, grown, (has, needs | _UNIT_BITS[cell]))


def _is_usable(board: Board, area: int, mask: int) -> bool:
    exits = [rest for cell in cells_in(area) if (rest := board.masks[cell] ^ mask)]
    return len(exits) <= 2 or union(exits).bit_count() == 1


def hidden_rectangles(board: Board) -> Iterator[Finding]:
    """One corner has just two digits, and one of them is confined in the far corner's lines."""
    for near in board.pairs:
        for digit, other in permutations(DIGITS_IN[board.masks[near]]):
            for far in cells_in(board.places[digit] & board.places[other] & ~PEERS[near]):
                (_, row, column), (_, far_row, far_column) = UNITS_AT[near], UNITS_AT[far]
                sides = row.area & far_column.area | column.area & far_row.area
                confined = (
                    board.places[digit] & (far_row.area | far_column.area) == sides | 1 << far
                )
                if confined and sides & UNITS_AT[near][0].area:  # So it lies in two boxes.
                    yield _hidden_rectangle(board, near, sides, Mark(far, other), digit)


def _hidden_rectangle(board: Board, near: int, sides: int, doomed: Mark, digit: int) -> Finding:
    far, other = doomed
    _, row, column = UNITS_AT[far]
    (kept,), corners = board.marks_of(digit, 1 << far), sides | 1 << near | 1 << far
    place = (kept,) if far in board.pairs else ()
    return Finding(
        lambda: sentences(
            say(
                "In {row} and in {column}, {digit} can only go in the corners of the rectangle "
                "{corners:and}. If {far} were {other}, {sides:and} would be {digit}, and {near} "
                "would be {other} (its only other candidate). The two digits could then swap "
                "places and give a second solution. This puzzle has just one.",
                row=row.name,
                column=column.name,
                digit=digit,
                other=other,
                corners=prose.cells(corners),
                far=cell_name(far),
                sides=prose.cells(sides),
                near=cell_name(near),
            ),
            prose.placing(kept) if place else prose.removal([doomed]),
        ),
        prose.set_nudge(1 << near),
        place=place,
        remove=(doomed,),
        units=(row, column),
        pattern=(*board.marks_of(digit, sides), Mark(near, other)),
        opposed=(kept, Mark(near, digit)),
        links=tuple(Link((kept,), (side,), True) for side in board.marks_of(digit, sides)),
    )


def graves(board: Board) -> list[Finding]:
    """The trap that takes in every empty cell."""
    crowded = board.empty & ~area_of(board.pairs)
    exits: Marks = ()
    for cell in cells_in(crowded):
        own = board.marks(1 << cell)
        exits += (surplus := tuple(m for m in own if _is_surplus(board, m.cell, m.digit)))
        if len(own) - len(surplus) != 2:
            return []
    rest = board.after((), exits).places.values()
    if not exits or any((p & u.area).bit_count() not in (0, 2) for p in rest for u in ALL_UNITS):
        return []
    danger = partial(_grave_text, exits)
    pattern = tuple(mark for mark in board.marks(crowded) if mark not in exits)
    nudge = say("Look at the few cells that have more than two candidates.")
    trap = _Trap(board, exits, pattern, danger, nudge, extra=int(len(exits) > 1))
    return easiest_first(_escapes(trap))


def _is_surplus(board: Board, cell: int, digit: int) -> bool:
    return all((board.places[digit] & unit.area).bit_count() > 2 for unit in UNITS_AT[cell])


def _grave_text(exits: Marks) -> str:
    named = [_named(digit, exits) for digit in sorted({mark.digit for mark in exits})]
    return say(
        "Without {candidates:and}, every empty cell would have two candidates, and each candidate "
        "two places in its row, column and box. Such a grid never has exactly one solution, and "
        "this puzzle does.",
        candidates=named,
    )


def _named(digit: int, marks: Marks) -> str:
    cells = prose.cells(area_of(mark.cell for mark in marks if mark.digit == digit))
    # Translators: It fills {candidates}, after “Without”.
    return say("the {digit} in {cells:and}", digit=digit, cells=cells)


def _escapes(trap: _Trap) -> Iterator[Finding]:
    if trap.area.bit_count() == 1:
        yield _one_cell(trap)
    elif trap.mask.bit_count() == 1:
        yield from _one_digit(trap)
    if trap.area.bit_count() > 1:
        for unit in units_around(trap.area):
            yield from _with_locked_digit(trap, unit)
            yield from _with_naked_set(trap, unit)


def _one_cell(trap: _Trap) -> Finding:
    remove = trap.board.marks(trap.area, ~trap.mask)
    cell, digits = cell_name(trap.exits[0].cell), DIGITS_IN[trap.mask]
    return trap.finding(
        lambda: say("So {cell} must be {digits:or}.", cell=cell, digits=digits), remove
    )


def _one_digit(trap: _Trap) -> Iterator[Finding]:
    digit = trap.exits[0].digit
    if remove := trap.board.marks_of(digit, seeing_all(trap.area)):
        yield trap.finding(partial(prose.one_of, trap.area, digit), remove, note=prose.SEEING)


def _with_locked_digit(trap: _Trap, unit: Unit) -> Iterator[Finding]:
    """Of two cells, one takes an exit and the other takes a digit that has nowhere else to go."""
    board, area = trap.board, trap.area
    for digit, places in board.places.items():
        if places & unit.area == area and area.bit_count() == 2 and not trap.mask & bit(digit):
            remove = tuple(m for m in board.marks(area, ~bit(digit)) if m not in trap.exits)
            first, second = board.marks_of(digit, area)
            yield trap.finding(
                partial(_locked_digit_text, trap, unit, digit),
                remove,
                (unit,),
                links=(Link((first,), (second,), True),),
            )


def _with_naked_set(trap: _Trap, unit: Unit) -> Iterator[Finding]:
    """The exits act as one more cell of the unit, which may complete a naked set."""
    board, mask = trap.board, trap.mask
    others = board.empty & unit.area & ~trap.area
    masks = tuple(board.masks[cell] | mask if others >> cell & 1 else 0 for cell in unit.cells)
    for size in range(1, others.bit_count()) if mask.bit_count() > 1 else ():
        for chosen, digits in tight_sets(masks, size, 1):
            partners = unit.part(chosen)
            if remove := board.marks(others ^ partners, digits):
                yield trap.finding(
                    partial(_naked_set_text, trap, unit, partners, digits),
                    remove,
                    (unit,),
                    board.marks(partners),
                    extra=min(size, others.bit_count() - size),
                )


def _locked_digit_text(trap: _Trap, unit: Unit, digit: int) -> str:
    other = say(
        "The other is {digit}, which has nowhere else to go in {unit}.", digit=digit, unit=unit.name
    )
    return sentences(_exit_text(trap), other)


def _naked_set_text(trap: _Trap, unit: Unit, partners: int, mask: int) -> str:
    used = say(
        "That cell and {cells:and} will use up {digits:and} in {unit}.",
        cells=prose.cells(partners),
        digits=DIGITS_IN[mask],
        unit=unit.name,
    )
    return sentences(_exit_text(trap), used)


def _exit_text(trap: _Trap) -> str:
    cells, digits = prose.cells(trap.area), DIGITS_IN[trap.mask]
    return say("So one of {cells:and} is {digits:or}.", cells=cells, digits=digits)
