"""Three ways to write a killer's cages: as pointers, as JSudoku does, and as a map of letters."""

import re
import string
from collections import defaultdict
from collections.abc import Iterable

from solvers.errors import NotationError
from solvers.sudoku.rules import CELLS, SIDE, cell_name
from solvers.sudoku.variants.constraints import HOUSE_TOTAL, Cells
from solvers.sudoku.variants.geometry import is_inside
from solvers.sudoku.variants.rule import Clue, Clues
from solvers.sudoku.variants.rules.cage import CAGE
from solvers.text import quoted
from solvers.wording import plural, say

_SUMS = (string.digits + string.ascii_uppercase + string.ascii_lowercase)[: HOUSE_TOTAL + 1]
_POINTERS = {
    "<": (0, -1),
    "^": (-1, 0),
    ">": (0, 1),
    "v": (1, 0),
    "`": (-1, -1),
    "'": (-1, 1),
    ",": (1, -1),
    ".": (1, 1),
}


def grouped(labels: Iterable[object]) -> dict[object, Cells]:
    """The cells that have each label."""
    groups = defaultdict(list)
    for cell, label in enumerate(labels):
        groups[label].append(cell)
    return {label: tuple(cells) for label, cells in groups.items()}


def from_pointers(text: str) -> Clues:
    text = text.replace("’", "'").replace("‘", "'").replace("…", "...")
    if len(text) != CELLS:
        raise NotationError(
            plural(
                "Those cages have {n} character. A killer has {cells}.",
                "Those cages have {n} characters. A killer has {cells}.",
                len(text),
                cells=CELLS,
            )
        )
    heads = [_head_of(cell, text) for cell in range(CELLS)]
    cages = (Clue(CAGE.name, cs, _SUMS.index(text[heads[cs[0]]])) for cs in grouped(heads).values())
    return tuple(cage for cage in cages if cage.value)


def _head_of(start: int, text: str) -> int:
    cell = start
    for _ in range(CELLS):
        if text[cell] in _SUMS:
            return cell
        if text[cell] not in _POINTERS:
            raise NotationError(
                say(
                    "{cell} has {typed}: no sum or pointer.",
                    cell=cell_name(cell),
                    typed=quoted(text[cell]),
                )
            )
        down, across = _POINTERS[text[cell]]
        if not is_inside(cell // SIDE + down, cell % SIDE + across):
            raise NotationError(say("{cell} points out of the grid.", cell=cell_name(cell)))
        cell += down * SIDE + across
    raise NotationError(
        say("The pointers from {cell} go round, and reach no sum.", cell=cell_name(start))
    )


def as_pointers(cages: Clues) -> str | None:
    """None if the cages overlap, or one is in pieces."""
    signs: dict[int, str] = {}
    for cage in cages:
        if not signs.keys().isdisjoint(cage.cells):
            return None
        signs[min(cage.cells)] = _SUMS[cage.value]
        for _ in cage.cells[1:]:
            if not (found := _next_pointer(cage.cells, signs)):
                return None
            signs[found[0]] = found[1]
    return "".join(signs.get(cell, "0") for cell in range(CELLS))


def _next_pointer(cells: Cells, signs: dict[int, str]) -> tuple[int, str] | None:
    done = {divmod(cell, SIDE) for cell in cells if cell in signs}
    for sign, (down, across) in _POINTERS.items():
        for cell in cells:
            if cell not in signs and (cell // SIDE + down, cell % SIDE + across) in done:
                return cell, sign
    return None


def from_jsudoku(text: str) -> Clues:
    numbers = [int(number) for number in re.findall(r"\d{1,6}", text)]
    if len(numbers) != CELLS:
        raise NotationError(
            plural(
                "That killer has {n} cell. It needs {cells}.",
                "That killer has {n} cells. It needs {cells}.",
                len(numbers),
                cells=CELLS,
            )
        )
    cages = (
        Clue(CAGE.name, cells, numbers[cells[0]] // 256) for cells in grouped(numbers).values()
    )
    return tuple(cage for cage in cages if cage.value)


def from_map(letters: str, sums: list[tuple[str, str]]) -> Clues:
    """A dot is in no cage. Capitals are other cages only if the map has both cases."""
    if letters.islower() or letters.isupper():
        letters, sums = letters.lower(), [(letter.lower(), total) for letter, total in sums]
    totals, cages = dict(sums), grouped(letters)
    for letter, total in sums:
        if letter not in cages:
            raise NotationError(say("The map has no cage {typed}.", typed=quoted(letter)))
        if totals[letter] != total:
            raise NotationError(say("The cage {typed} has two sums.", typed=quoted(letter)))
    if missing := sorted(set(letters) - {".", *totals}):
        raise NotationError(
            say(
                "The cage {typed} needs a sum, as in {letter}=12.",
                typed=quoted(missing[0]),
                letter=missing[0],
            )
        )
    return tuple(Clue(CAGE.name, cages[letter], int(total)) for letter, total in totals.items())
