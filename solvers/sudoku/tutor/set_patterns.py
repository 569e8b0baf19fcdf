"""Almost-locked sets that are no simple chain: two tied twice, Sue de Coq and death blossom."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, product

from solvers.sudoku.rules import cell_name
from solvers.sudoku.steps import Link, Mark
from solvers.sudoku.tutor import grouped_chains, prose
from solvers.sudoku.tutor.almost_locked import (
    AlmostLocked,
    introduction,
    letters_of,
    sets_in,
    sets_on,
)
from solvers.sudoku.tutor.board import Board, Finding
from solvers.sudoku.tutor.geometry import (
    BOXES,
    CROSSING,
    DIGITS_IN,
    PEERS,
    UNITS_AT,
    Unit,
    area_of,
    cells_in,
    seeing_all,
    union,
)
from solvers.sudoku.tutor.groups import candidates_of, group_of, marks_in, ruled_out_by
from solvers.wording import plural, say, sentences

_MOST_PETALS = 4
_CROSSINGS = [(box, line) for box in BOXES for line in CROSSING[box]]


def set_pairs(board: Board) -> Iterator[Finding]:
    """Two sets are tied by a digit if all its places in one see all those in the other."""
    pairs = sorted(_tied_twice(board), key=lambda pair: pair[0].size + pair[1].size)
    for first, second in pairs:
        yield from _locked_pair(board, first, second)
    yield from grouped_chains.set_wings(2, board)


def _tied_twice(board: Board) -> Iterator[tuple[AlmostLocked, AlmostLocked]]:
    sets, graph = sets_on(board), grouped_chains.graph_of_sets(board)
    holders: dict[int, int] = defaultdict(int)  # A bit for each set that has the group.
    for index, one in enumerate(sets):
        for group in one.groups:
            holders[group] |= 1 << index
    by_index = [holders[group] for group in graph.groups]
    tied = {
        group: union([by_index[at] for at in weak])
        for group, weak in zip(graph.groups, graph.weak, strict=True)
    }
    for index, one in enumerate(sets):
        ties = filter(None, map(tied.get, one.groups))
        twice = union([a & b for a, b in combinations(ties, 2)])
        earlier = (sets[at] for at in cells_in(twice & (1 << index) - 1))
        yield from ((other, one) for other in earlier if _are_apart(other, one))


def _are_apart(first: AlmostLocked, second: AlmostLocked) -> bool:
    """Sets that overlap or share a unit show nothing that smaller or plainer patterns do not."""
    whole = first.area | second.area
    units = UNITS_AT[whole.bit_length() - 1]
    return not first.area & second.area and all(whole & ~unit.area for unit in units)


def _locked_pair(board: Board, first: AlmostLocked, second: AlmostLocked) -> Iterator[Finding]:
    shared = {d: (first.group(d), second.group(d)) for d in DIGITS_IN[first.mask & second.mask]}
    ties = {digit: (a, b) for digit, (a, b) in shared.items() if not a & ~ruled_out_by(b)}
    tied = union(a | b for a, b in ties.values())
    locked = [group for group in first.groups + second.groups if not group & tied]
    falling = union(map(ruled_out_by, [*locked, *(a | b for a, b in ties.values())]))
    areas = (first.area, second.area)
    if len(ties) == 2 and (remove := marks_in(falling & candidates_of(board))):
        yield Finding(
            lambda: sentences(
                introduction(board, areas),
                say(
                    "All their places for {digit} see each other, and so do those for {other}. So "
                    "each set lacks one of the two, and has all its other digits.",
                    digit=min(ties),
                    other=max(ties),
                ),
                prose.removal(remove),
                prose.SEEING,
            ),
            prose.set_nudge(first.area),
            remove=remove,
            pattern=marks_in(union(locked)),
            opposed=marks_in(tied),
            sets=areas,
        )


def sues_de_coq(board: Board) -> list[Finding]:
    """Cells where a box meets a line, with a set in each that shares their digits between them."""
    return sorted(_sues_de_coq(board), key=lambda finding: union(finding.sets).bit_count())


def _sues_de_coq(board: Board) -> Iterator[Finding]:
    masks = dict(board.unit_masks)
    for box, line in _CROSSINGS:
        for centre, mask in _centres(board, box.area & line.area & board.empty):
            along, inside = (
                [s for s in sets_in(u, masks[u]) if not s.area & centre and _shares(s, mask) > 0]
                for u in (line, box)
            )
            spare = mask.bit_count() - centre.bit_count()
            for a, b in product(along, inside):
                is_apart = not (a.mask & b.mask & mask or a.area & b.area)
                if is_apart and _shares(a, mask) + _shares(b, mask) == spare:
                    yield from _sue_de_coq(board, centre, mask, (line, a), (box, b))


def _centres(board: Board, crossing: int) -> Iterator[tuple[int, int]]:
    """Two or three of its cells, with at least two digits to spare, and those digits."""
    for size in (2, 3):
        for cells in combinations(cells_in(crossing), size):
            mask = union(board.masks[cell] for cell in cells)
            if mask.bit_count() >= size + 2:
                yield area_of(cells), mask


def _shares(one: AlmostLocked, mask: int) -> int:
    """How many of the digits in `mask` the set is sure to take."""
    return (one.mask & mask).bit_count() - 1


def _sue_de_coq(
    board: Board, centre: int, mask: int, *sides: tuple[Unit, AlmostLocked]
) -> Iterator[Finding]:
    (line, a), (box, b) = sides
    whole, rest = centre | a.area | b.area, mask & ~a.mask & ~b.mask
    falling = (board.marks(unit.area & ~centre & ~one.area, one.mask | rest) for unit, one in sides)
    if remove := tuple(sorted({mark for marks in falling for mark in marks})):
        yield Finding(
            lambda: sentences(
                _three_sets_text(centre, line, box, a.area, b.area),
                _sharing_text(whole.bit_count(), a.mask, b.mask, rest),
                say("That is just enough to fill them, so each is used there."),
                prose.removal(remove),
            ),
            say("Look at the candidates where {line} meets {box}.", line=line.name, box=box.name),
            remove=remove,
            units=(line, box),
            nudged=(line, box),
            pattern=tuple(mark for mark in board.marks(whole) if mark not in remove),
            sets=(centre, a.area, b.area),
        )


def _three_sets_text(centre: int, line: Unit, box: Unit, along: int, inside: int) -> str:
    a, b, c = map(prose.cells, (centre, along, inside))
    return sentences(
        say(
            "Set A is {cells:and}, where {line} meets {box}.", cells=a, line=line.name, box=box.name
        ),
        say("Set B is {b:and}, in the row, and set C is {c:and}, in the box.", b=b, c=c)
        if line.kind == "row"
        else say("Set B is {b:and}, in the column, and set C is {c:and}, in the box.", b=b, c=c),
    )


def _sharing_text(cells: int, *masks: int) -> str:
    b, c, a = (DIGITS_IN[mask] for mask in masks)
    these = plural("{n} cell", "{n} cells", cells)
    if a:
        # Translators: {a}, {b} and {c} are digits. A, B and C are sets of cells.
        return say(
            "These {some_cells} can take {b:and} once each in A and B, {c:and} once each in A and "
            "C, and {a:and} once each in set A.",
            some_cells=these,
            a=a,
            b=b,
            c=c,
        )
    return say(
        "These {some_cells} can take {b:and} once each in A and B, and {c:and} once each in A and "
        "C.",
        some_cells=these,
        b=b,
        c=c,
    )


def death_blossoms(board: Board) -> Iterator[Finding]:
    """Each candidate of a stem cell takes a digit from a set, which then needs all its others."""
    graph = grouped_chains.graph_of_sets(board)
    for stem in sorted(cells_in(board.empty), key=lambda cell: board.masks[cell].bit_count()):
        options = DIGITS_IN[board.masks[stem]]
        if 2 <= len(options) <= _MOST_PETALS:
            targets = candidates_of(board)
            for digit in options:
                targets = targets and targets & graph.ruled_out_without(
                    group_of(digit, PEERS[stem])
                )
            for target in marks_in(targets):
                petals = [_petal(board, Mark(stem, digit), target) for digit in options]
                if len(found := [petal for petal in petals if petal]) == len(options):
                    yield _blossom(board, stem, found, target.digit)


def _petal(board: Board, option: Mark, target: Mark) -> AlmostLocked | None:
    """The smallest set that `option` would force to rule out `target`."""
    if option.digit == target.digit:
        return None
    needs = [(board.places[mark.digit], PEERS[mark.cell]) for mark in (option, target)]
    for one in sets_on(board):
        if all((held := one.area & places) and held & seen == held for places, seen in needs):
            return one
    return None


def _blossom(board: Board, stem: int, petals: Sequence[AlmostLocked], digit: int) -> Finding:
    areas, options = [petal.area for petal in petals], board.marks(1 << stem)
    holders, letters = union(areas) & board.places[digit], letters_of(areas)
    remove = board.marks_of(digit, seeing_all(holders))
    arms = [(mark, petal.area) for mark, petal in zip(options, petals, strict=True)]
    lost = [board.marks_of(mark.digit, area) for mark, area in arms]
    return Finding(
        lambda: sentences(
            introduction(board, areas),
            prose.options(stem, DIGITS_IN[board.masks[stem]]),
            *(_petal_text(mark.digit, letters[area]) for mark, area in arms),
            say("That set must then have {digit}.", digit=digit),
            prose.one_of(holders, digit),
            prose.removal(remove),
        ),
        say(
            "Look at the candidates in {cell}, and at the cells that it sees.", cell=cell_name(stem)
        ),
        remove=remove,
        pattern=options + board.marks_of(digit, holders),
        opposed=sum(lost, ()),
        links=tuple(Link((m,), group, False) for m, group in zip(options, lost, strict=True)),
        sets=tuple(letters),
    )


def _petal_text(digit: int, letter: str) -> str:
    # Translators: “It” is a cell that was just named.
    return say("If it is {digit}, set {letter} loses {digit}.", digit=digit, letter=letter)
