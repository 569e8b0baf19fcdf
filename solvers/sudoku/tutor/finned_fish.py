"""A swordfish or jellyfish but for a fin: a few more places for its digit, all in one box."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import combinations
from typing import NamedTuple

from solvers.sudoku.tutor import prose
from solvers.sudoku.tutor.board import Board, Finding, Marks
from solvers.sudoku.tutor.geometry import COLUMNS, ROWS, UNITS_AT, Unit, cells_in, union
from solvers.wording import say, sentences

_NAMES = {3: say("swordfish"), 4: say("jellyfish")}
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
        remove = board.marks_of(digit, targets)
        yield Finding(
            partial(_text, digit, fish, remove),
            prose.fish_nudge(digit, bases[0]),
            remove=remove,
            units=(*bases, *covers),
            pattern=board.marks_of(digit, union(unit.area for unit in bases) & ~fin),
            opposed=board.marks_of(digit, fin),
        )


def _text(digit: int, fish: _Fish, remove: Marks) -> str:
    name = _NAMES[len(fish.bases)]
    return sentences(
        say(
            "In {lines}, {digit} can only go in {crossing}, but for a fin at {cells:and}. If the "
            "fin has the {digit}, no other cell of {box} can.",
            lines=prose.lines(fish.bases),
            digit=digit,
            crossing=prose.lines(fish.covers),
            cells=prose.cells(fish.fin),
            box=UNITS_AT[fish.fin.bit_length() - 1][0].name,
        ),
        # Translators: {fish} is “swordfish” or “jellyfish”.
        say(
            "If not, this is a {fish}, and those rows supply the {digit} of each of those columns.",
            fish=name,
            digit=digit,
        )
        if fish.bases[0].kind == "row"
        else say(
            "If not, this is a {fish}, and those columns supply the {digit} of each of those rows.",
            fish=name,
            digit=digit,
        ),
        say("Some cells lose {digit} either way.", digit=digit),
        prose.removal(remove),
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
