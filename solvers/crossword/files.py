"""Reading and writing Across Lite's `.puz` and the open `.ipuz`, with their clues.

Their libraries are slow to import and seldom needed, so each function imports its own.
"""

import struct
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from solvers.crossword.rules import BLOCK, MAX_SIDE, OPEN, Grid, Slot
from solvers.errors import LimitError, NotationError
from solvers.text import decoded, quoted, unaccented

MAX_FILE_BYTES = 2**20

_CREDITS = "title", "author", "copyright", "notes"
# Both libraries let these through from a file that is malformed in a way they did not foresee.
_MALFORMED = (ValueError, TypeError, LookupError, AttributeError, RecursionError, struct.error)


@dataclass(frozen=True, slots=True)
class Crossword:
    """A grid, filled or not, with its clues by the name of their slot."""

    grid: Grid
    clues: Mapping[str, str] = field(default_factory=dict)
    title: str = ""
    author: str = ""
    copyright: str = ""
    notes: str = ""


def read_file(data: bytes) -> Crossword:
    """Either format, told apart by content. The grid has the solution, where the file gives it."""
    import ipuz
    import puz

    if len(data) > MAX_FILE_BYTES:
        raise LimitError("That file is too large: I read crosswords of up to 1 MB.")
    is_puz = puz.ACROSSDOWN + b"\0" in data
    if not is_puz and b"ipuz" not in data.replace(b"\0", b""):
        raise NotationError("That is neither a .puz nor an .ipuz file.")
    try:
        return _from_puz(puz.load(data)) if is_puz else _from_ipuz(ipuz.read(_decoded(data)))
    except (NotationError, LimitError):
        raise
    except (puz.PuzzleFormatError, ipuz.IPUZException, *_MALFORMED) as error:
        raise NotationError(f"That {'.puz' if is_puz else '.ipuz'} file is damaged.") from error


def write_puz(crossword: Crossword) -> bytes:
    """In the version that most programs read, unless the text needs more than Latin-1."""
    import puz

    grid = crossword.grid
    clues = [crossword.clues.get(slot.name, "") for slot in _by_number(grid)]
    texts = [text.replace("\0", "") for text in (*_credits(crossword).values(), *clues)]
    file = puz.Puzzle("1.3" if max("".join(texts), default="") <= "\xff" else "2.0")
    file.title, file.author, file.copyright, file.notes, *file.clues = texts
    file.width, file.height = grid.width, grid.height
    file.solution = "".join(grid.rows).replace(BLOCK, ".").replace(OPEN, "-")
    file.fill = "".join("." if cell == "." else "-" for cell in file.solution)
    return bytes(file.tobytes())


def write_ipuz(crossword: Crossword) -> bytes:
    import ipuz

    grid, numbers = crossword.grid, crossword.grid.numbers
    clues: dict[str, list[object]] = {"Across": [], "Down": []}
    for slot in grid.slots:
        clues[slot.direction.title()].append([slot.number, crossword.clues.get(slot.name, "")])
    file = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        **{name: text for name, text in _credits(crossword).items() if text},
        "dimensions": {"width": grid.width, "height": grid.height},
        "puzzle": [
            [BLOCK if cell == BLOCK else numbers.get((r, c), 0) for c, cell in enumerate(row)]
            for r, row in enumerate(grid.rows)
        ],
        "solution": [[0 if cell == OPEN else cell for cell in row] for row in grid.rows],
        "clues": clues,
    }
    return str(ipuz.write(file)).encode()


def _credits(crossword: Crossword) -> dict[str, str]:
    return {name: getattr(crossword, name) for name in _CREDITS}


def _by_number(grid: Grid) -> list[Slot]:
    return sorted(grid.slots, key=lambda slot: slot.number)


def _from_puz(file: Any) -> Crossword:
    import puz

    if file.has_rebus():
        raise NotationError("That crossword has several letters in one cell, which I can't fill.")
    hidden = file.solution_state != puz.SolutionState.Unlocked
    cells = [BLOCK if cell in ".:" else OPEN if hidden else _letter(cell) for cell in file.solution]
    starts = range(0, file.width * file.height, file.width)
    note = "The file's solution is locked or missing, so the grid is blank." if hidden else ""
    grid = Grid(tuple("".join(cells[start : start + file.width]) for start in starts), note)
    clues = {
        slot.name: clue for slot, clue in zip(_by_number(grid), file.clues, strict=True) if clue
    }
    return Crossword(grid, clues, *(getattr(file, name) for name in _CREDITS))


def _letter(value: str) -> str:
    letter = unaccented(value).upper()
    if letter.strip() in ("", "-", "?", "_", OPEN):
        return OPEN
    if not (len(letter) == 1 and "A" <= letter <= "Z"):
        raise NotationError(f"A cell holds {quoted(value)}. I fill one letter, A to Z, a cell.")
    return letter


def _decoded(data: bytes) -> str:
    return decoded(data).strip().removesuffix(";")


def _from_ipuz(file: dict[str, Any]) -> Crossword:
    if not any("ipuz.org/crossword" in kind for kind in file["kind"]):
        raise NotationError("That .ipuz file is not a crossword.")
    width, height = (int(file["dimensions"][side]) for side in ("width", "height"))
    if max(width, height) > MAX_SIDE:
        raise LimitError(f"That grid is {width}×{height}. I fill up to {MAX_SIDE}×{MAX_SIDE}.")
    rows = ("".join(_ipuz_cell(file, r, c) for c in range(width)) for r in range(height))
    grid = Grid(tuple(rows))
    credits = (str(file.get(name) or "") for name in _CREDITS)
    return Crossword(grid, dict(_ipuz_clues(file, grid)), *credits)


def _ipuz_cell(file: dict[str, Any], row: int, column: int) -> str:
    cell = file["puzzle"][row][column]
    style = _part(cell, "style") if isinstance(cell, dict) else None
    style = file.get("styles", {}).get(style) if isinstance(style, str) else style
    if style and style.get("barred"):
        raise NotationError("That crossword has bars between cells. I fill grids with blocks.")
    block, empty = file.get("block", BLOCK), str(file.get("empty", 0))
    answer = _part(file["solution"][row][column], "value") if file.get("solution") else None
    if _part(cell, "cell", empty) in (block, None) or answer == block:
        return BLOCK
    if answer is None or str(answer) == empty:
        answer = cell.get("value", "") if isinstance(cell, dict) else ""
    return _letter(str(answer))


def _part(cell: Any, key: str, default: object = None) -> Any:
    """A cell is given as a bare value, or as an object that holds it under `key`."""
    return cell.get(key, default) if isinstance(cell, dict) else cell


def _ipuz_clues(file: dict[str, Any], grid: Grid) -> Iterator[tuple[str, str]]:
    """A clue goes by the label in its first cell, which need not be the number that we give it."""
    for heading, clues in file.get("clues", {}).items():
        slots = [slot for slot in grid.slots if slot.direction == heading.split(":")[0].lower()]
        labelled = {str(slot.number): slot for slot in slots} | {
            str(_part(file["puzzle"][slot.cells[0][0]][slot.cells[0][1]], "cell")): slot
            for slot in slots
        }
        for place, clue in enumerate(clues):
            if isinstance(clue, dict):
                clue = [clue.get("number", clue.get("numbers", [None])[0]), clue.get("clue", "")]
            elif isinstance(clue, str):
                clue = [None, clue]
            if clue[0] is None:
                slot = slots[place] if place < len(slots) else None
            else:
                slot = labelled.get(str(clue[0]))
            if slot and clue[1]:
                yield slot.name, str(clue[1])
