"""Singles, intersections and subsets, in whatever houses a variant has."""

from collections.abc import Callable, Iterator
from functools import partial, reduce
from itertools import combinations
from operator import or_

from solvers.sudoku.rules import cell_name
from solvers.sudoku.steps import Mark
from solvers.sudoku.variants.board import Board, Finding, names
from solvers.sudoku.variants.constraints import DIGITS_IN, Cells, Different, mask_of
from solvers.wording import say, sentences


def hidden_singles(board: Board) -> Iterator[Finding]:
    masks = board.masks
    for house in reversed(board.rules.houses):  # Boxes and regions are the easiest to scan.
        once = twice = 0
        for cell in house.cells:
            twice |= once & masks[cell]
            once |= masks[cell]
        for mark in board.marks(house.cells, once & ~twice) if once != twice else ():
            yield Finding(partial(_only_place, house, mark), house.name, house.cells, (mark,))


def _only_place(house: Different, mark: Mark) -> str:
    return say(
        "The only place left for {digit} in {unit} is {cell}.",
        digit=mark.digit,
        unit=house.name,
        cell=cell_name(mark.cell),
    )


def naked_singles(board: Board) -> Iterator[Finding]:
    for cell, mask in enumerate(board.masks):
        if mask.bit_count() == 1:
            house = next(one for one in reversed(board.rules.houses) if cell in one.cells)
            mark = Mark(cell, mask.bit_length())
            yield Finding(partial(_only_digit, mark), house.name, house.cells, (mark,))


def _only_digit(mark: Mark) -> str:
    return say(
        "Every digit but {digit} is ruled out of {cell}.",
        digit=mark.digit,
        cell=cell_name(mark.cell),
    )


def intersections(board: Board) -> Iterator[Finding]:
    for house in board.rules.houses:
        yield from locked(board, house, reduce(or_, map(board.masks.__getitem__, house.cells)))


def locked(
    board: Board, group: Different, needed: int, why: Callable[[], str] = str
) -> Iterator[Finding]:
    """A digit that the group needs is in no cell that sees all its places there."""
    masks, peers = board.masks, board.rules.peers
    for digit in DIGITS_IN[needed]:
        bit = 1 << digit - 1
        places = [cell for cell in group.cells if masks[cell] & bit]
        seen = frozenset.intersection(*[peers[cell] for cell in places]) if places else frozenset()
        if barred := [cell for cell in seen if masks[cell] & bit]:
            text = partial(_sees_all, why, group, digit, places)
            remove, pattern = board.marks(sorted(barred), bit), board.marks(places, bit)
            yield Finding(text, group.name, group.cells, (), remove, pattern)


def _sees_all(why: Callable[[], str], group: Different, digit: int, places: list[int]) -> str:
    reason = say(
        "The {digit} of {unit} is in {cells:or}, so no cell that sees each of those can hold one.",
        digit=digit,
        unit=group.name,
        cells=names(places),
    )
    return sentences(why(), reason)


def naked_subsets(size: int, board: Board) -> Iterator[Finding]:
    masks = board.masks
    for group in board.rules.groups:
        few = [cell for cell in group.cells if 0 < masks[cell].bit_count() <= size]
        for cells in combinations(few, size):
            digits = reduce(or_, map(masks.__getitem__, cells))
            if digits.bit_count() == size and (
                remove := board.marks((c for c in group.cells if c not in cells), digits)
            ):
                text = partial(_only_these_digits, group, cells, digits)
                yield Finding(text, group.name, group.cells, (), remove, board.marks(cells))


def _only_these_digits(group: Different, cells: Cells, digits: int) -> str:
    return say(
        "{cells:and} can hold only {digits:and}, which leaves none of those for the rest of "
        "{unit}.",
        cells=names(cells),
        digits=DIGITS_IN[digits],
        unit=group.name,
    )


def hidden_subsets(size: int, board: Board) -> Iterator[Finding]:
    for house in board.rules.houses:
        places: dict[int, set[int]] = {}
        for cell in house.cells:
            for digit in DIGITS_IN[board.masks[cell]]:
                places.setdefault(digit, set()).add(cell)
        for digits in combinations(sorted(d for d in places if len(places[d]) <= size), size):
            cells = tuple(sorted(set.union(*map(places.__getitem__, digits))))
            if len(cells) == size and (remove := board.marks(cells, ~mask_of(digits))):
                text = partial(_only_these_cells, house, cells, digits)
                pattern = board.marks(cells, mask_of(digits))
                yield Finding(text, house.name, house.cells, (), remove, pattern)


def _only_these_cells(house: Different, cells: Cells, digits: tuple[int, ...]) -> str:
    return say(
        "In {unit}, {digits:and} fit only in {cells:and}, which leaves no room for other digits "
        "there.",
        unit=house.name,
        digits=digits,
        cells=names(cells),
    )
