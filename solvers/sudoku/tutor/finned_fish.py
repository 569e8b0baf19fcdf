"""A swordfish or jellyfish but for a fin: a few more places for its digit, all in one box."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from solvers.sudoku.tutor import prose
from solvers.sudoku.tutor.board import Board, Finding
from solvers.sudoku.tutor.geometry import COLUMNS, ROWS, UNITS_AT, Unit, cells_in, union

_NAMES = {3: "swordfish", 4: "jellyfish"}
_THIRDS = (0o007, 0o070, 0o700)  # The lines that run through the same boxes, a bit for each.


class _Fish(NamedTuple):
    bases: list[Unit]
    covers: list[Unit]
    fin: int
    targets: int


def finned_fish(size: int, board: Board) -> Iterator[Finding]:
    found = [(digit, one) for digit, places in board.places.items() for one in _fish(size, places)]
    for digit, fish in sorted(found, key=lambda pair: pair[1].fin.bit_count()):
        bases, covers, fin, targets = fish
        remove, box = board.marks_of(digit, targets), UNITS_AT[fin.bit_length() - 1][0]
        yield Finding(
            f"In {prose.lines(bases)}, {digit} can only go in {prose.lines(covers)}, but for a fin "
            f"at {prose.cells(fin)}. If the fin has the {digit}, no other cell of {box.name} can. "
            f"If not, this is a {_NAMES[size]}, and those {bases[0].kind}s supply the {digit} of "
            f"each of those {covers[0].kind}s. Some cells lose {digit} either way. "
            f"{prose.removal(remove)}",
            f"Look at where {digit} can go in each {bases[0].kind}.",
            remove=remove,
            units=(*bases, *covers),
            pattern=board.marks_of(digit, union(unit.area for unit in bases) & ~fin),
            opposed=board.marks_of(digit, fin),
        )


@lru_cache(maxsize=64)
def _fish(size: int, places: int) -> list[_Fish]:
    return [*_along(ROWS, COLUMNS, size, places), *_along(COLUMNS, ROWS, size, places)]


def _along(
    lines: tuple[Unit, ...], across: tuple[Unit, ...], size: int, places: int
) -> Iterator[_Fish]:
    masks = {
        line: sum([1 << index for index, cell in enumerate(line.cells) if places >> cell & 1])
        for line in lines
        if places & line.area
    }
    for bases in combinations(masks, size) if len(masks) > size + 1 else ():
        body = places & union([line.area for line in bases])
        for crossed, spare in _covers(size, union([masks[line] for line in bases])):
            fin = body & union([across[index].area for index in spare])
            box = UNITS_AT[fin.bit_length() - 1][0].area
            if not fin & ~box:
                covers = [across[index] for index in crossed]
                if targets := places & box & ~body & union([line.area for line in covers]):
                    yield _Fish(list(bases), covers, fin, targets)


@lru_cache(maxsize=1024)
def _covers(size: int, crossed: int) -> list[tuple[list[int], tuple[int, ...]]]:
    """Each way to keep `size` of the lines crossed, and leave the rest to a fin in one box."""
    extra = crossed.bit_count() - size
    return [
        ([index for index in cells_in(crossed) if index not in spare], spare)
        for third in _THIRDS
        if 0 < extra < (crossed & third).bit_count()
        for spare in combinations(cells_in(crossed & third), extra)
    ]
