"""What a killer's cages tell: their combinations, and the rule of 45."""

from collections.abc import Callable, Iterator
from functools import partial, reduce
from operator import and_

from solvers.sudoku.rules import cell_name
from solvers.sudoku.steps import Mark
from solvers.sudoku.variants.board import Board, Finding, names
from solvers.sudoku.variants.combinations import fitting
from solvers.sudoku.variants.constraints import (
    ANY,
    DIGITS,
    DIGITS_IN,
    HOUSE_TOTAL,
    Cells,
    Different,
)
from solvers.sudoku.variants.forty_five import Leftover
from solvers.sudoku.variants.rule import Clue
from solvers.sudoku.variants.rules.cage import name_of
from solvers.sudoku.variants.singles import locked
from solvers.wording import markup, say, sentences

_MOST_IN_A_LEFTOVER = 4  # Empty cells.


def _open_cages(board: Board) -> Iterator[tuple[Clue, Cells, int]]:
    """Each with its empty cells, and what they must add up to."""
    for cage in board.rules.cages:
        if empty := board.empty(cage.cells):
            yield cage, empty, cage.value - board.written(cage.cells)


def _fitting(board: Board, cells: Cells, total: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    return fitting(tuple([board.masks[cell] for cell in cells]), total)


def last_cells(board: Board) -> Iterator[Finding]:
    for cage, empty, left in _open_cages(board):
        if len(empty) == 1 and left in DIGITS:
            text = partial(_last_cell, cage, empty[0], left)
            yield Finding(text, name_of(cage), cage.cells, (Mark(empty[0], left),))


def _last_cell(cage: Clue, cell: int, left: int) -> str:
    # Translators: {cage} is such as “the 12 cage at r1c1”. {total} is what its sum still lacks.
    return say(
        "{cell} is the only empty cell of {cage}, which needs {total} more.",
        cell=cell_name(cell),
        cage=name_of(cage),
        total=left,
    )


def cage_combinations(board: Board) -> Iterator[Finding]:
    """Those that settle a cell come first, and then those with the fewest ways."""
    found = []
    for cage, empty, left in _open_cages(board):
        sets, kept = _fitting(board, empty, left)
        if remove := board.all_but(empty, kept):
            text = partial(_ways, empty, left, sets, name_of(cage))
            finding = Finding(text, name_of(cage), cage.cells, (), remove)
            found.append(((min(map(int.bit_count, kept)), len(sets)), finding))
    return (finding for _, finding in sorted(found, key=lambda pair: pair[0]))


def _ways(cells: Cells, total: int, sets: tuple[int, ...], cage: str = "") -> str:
    ways = ["+".join(map(str, DIGITS_IN[digits])) for digits in sets or (0,)]
    return sentences(
        say("{cells:and} of {cage} must make {total}.", cells=names(cells), cage=cage, total=total)
        if cage
        else say("{cells:and} must make {total}.", cells=names(cells), total=total),
        say("With their candidates, that can only be {sums:or}.", sums=ways),
    )


def cage_needs(board: Board) -> Iterator[Finding]:
    for cage, empty, left in _open_cages(board):
        sets, _ = _fitting(board, empty, left)
        needed, group = reduce(and_, sets, ANY), Different(cage.cells, name_of(cage))
        if sets:
            yield from locked(board, group, needed, partial(_ways, empty, left, sets))


def _open_leftovers(board: Board) -> Iterator[tuple[Leftover, Cells, int]]:
    """Those whose empty cells lie all inside or all outside, with what these add up to."""
    for one in board.leftovers:
        inside, outside = board.empty(one.inside), board.empty(one.outside)
        if bool(inside) != bool(outside) and len(inside + outside) <= _MOST_IN_A_LEFTOVER:
            left = one.total - board.written(one.inside) + board.written(one.outside)
            yield one, inside + outside, left if inside else -left


def one_left_over(board: Board) -> Iterator[Finding]:
    for one, empty, left in _open_leftovers(board):
        if len(empty) == 1 and left in DIGITS:
            where, area = _area(board, one)
            text = partial(_forty_five, one, where, str)
            yield Finding(text, where, area, (Mark(empty[0], left),))


def several_left_over(board: Board) -> Iterator[Finding]:
    for one, empty, left in _open_leftovers(board):
        if len(empty) > 1 and board.rules.all_differ(empty):
            sets, kept = _fitting(board, empty, left)
            if remove := board.all_but(empty, kept):
                where, area = _area(board, one)
                text = partial(_forty_five, one, where, partial(_ways, empty, left, sets))
                yield Finding(text, where, area, (), remove)


def _area(board: Board, one: Leftover) -> tuple[str, Cells]:
    called = {house.cells: house.name for house in board.rules.houses}
    first, last = called[one.houses[0]], called[one.houses[-1]]
    return _span(first, last, len(one.houses)), sum(one.houses, ())


def _span(first: str, last: str, count: int) -> str:
    if count > 2:
        # Translators: Such as “row 1 to row 3”.
        return say("{first} to {last}", first=first, last=last)
    return first if first == last else markup("{units:and}", units=(first, last))


def _forty_five(one: Leftover, where: str, then: Callable[[], str]) -> str:
    def added(cells: Cells, sign: str = "+") -> str:
        return f" {sign} ".join(map(cell_name, cells))

    whole = HOUSE_TOTAL * len(one.houses)
    left = " − ".join(filter(None, (added(one.inside), added(one.outside, "−"))))
    equation = f"{left} = {one.total}" if one.inside else f"{added(one.outside)} = {-one.total}"
    sums = " + ".join(str(cage.value) for cage in one.cages)
    totals = f"{sums} = {whole - one.total}" if len(one.cages) > 1 else sums
    return sentences(
        say(
            "The digits of {unit} add up to {total}, and cages that reach into it make {sums}.",
            unit=where,
            total=whole,
            sums=totals,
        )
        if one.outside
        else say(
            "The digits of {unit} add up to {total}, and cages within it make {sums}.",
            unit=where,
            total=whole,
            sums=totals,
        ),
        say("That leaves {equation}.", equation=equation),
        then(),
    )
