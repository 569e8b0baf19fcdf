"""Reading a file in order to play it, which needs its solution and clues but no word list.

The readers know only the filler's letters, so each letter is set aside before they see the file.
"""

import json
import re
import unicodedata

import puz

from solvers.crossword.clued import Clued
from solvers.crossword.files import MALFORMED, MAX_FILE_BYTES, format_of, read_file
from solvers.crossword.formats import ipuz_reading as ipuz
from solvers.crossword.formats.common import Crossword
from solvers.crossword.rules import BLOCK, OPEN, Cell, Grid
from solvers.errors import LimitError, NotationError
from solvers.text import decoded
from solvers.wording import say
from solvers.words.alphabets import capital

LONGEST_CLUE, MOST_TEXT = 400, 40_000

_STAND_IN = "A"
_REBUS = say("That crossword has several letters in one cell. I play those with one in each.")
_Letters = dict[Cell, str]


def read_to_play(data: bytes) -> Clued:
    masked, letters = _masked(data)
    crossword = read_file(masked)
    grid = crossword.grid
    if OPEN in str(grid):
        raise NotationError(say("That file's solution is locked or missing, so I can't judge it."))
    if not crossword.clues:
        raise NotationError(say("That file has no clues, so there is nothing to play."))
    document = json.loads(crossword.original.ipuz) if crossword.original else {"puzzle": []}
    rows = tuple(
        "".join(cell if cell == BLOCK else letters.get((r, c), cell) for c, cell in enumerate(row))
        for r, row in enumerate(grid.rows)
    )
    notes = crossword.author, crossword.copyright, crossword.notes, grid.note
    clued = Clued(
        rows,
        _clues(crossword, document),
        _one_line(crossword.title),
        "\n".join(filter(None, map(_one_line, "\n".join(notes).splitlines()))),
        *_marked_cells(grid, document),
    )
    _check_size(clued)
    return clued


def _one_line(text: str) -> str:
    return " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", text).split())


def _check_size(clued: Clued) -> None:
    if max(map(len, clued.clues)) > LONGEST_CLUE:
        raise LimitError(say("I play clues of up to {n} characters each.", n=LONGEST_CLUE))
    if sum(map(len, (*clued.clues, clued.title, clued.notes))) > MOST_TEXT:
        raise LimitError(say("I play up to {n:,} characters of clues and notes.", n=MOST_TEXT))


def _masked(data: bytes) -> tuple[bytes, _Letters]:
    """A damaged file is left as it is, for its reader to say so."""
    mask = {".puz": _masked_puz, ".ipuz": _masked_ipuz}.get(format_of(data) or "")
    try:
        if mask and len(data) <= MAX_FILE_BYTES:
            return mask(data)
    except NotationError:
        raise
    except (*MALFORMED, puz.PuzzleFormatError):
        pass
    return data, {}


def _masked_puz(data: bytes) -> tuple[bytes, _Letters]:
    file = puz.load(data)
    if any(file.extensions.get(b"GRBS", b"")):
        raise NotationError(_REBUS)
    cells = enumerate(file.solution)
    letters = {divmod(at, file.width): capital(one) for at, one in cells if _is_foreign(one)}
    file.solution = "".join(_STAND_IN if _is_foreign(one) else one for one in file.solution)
    return file.tobytes() if letters else data, letters


def _masked_ipuz(data: bytes) -> tuple[bytes, _Letters]:
    document, letters = ipuz.document_in(decoded(data)), _Letters()
    for r, row in enumerate(document["solution"]):
        for c, cell in enumerate(row):
            value = unicodedata.normalize("NFC", str(ipuz.part(cell, "value") or "").strip())
            if value == document.get("block"):
                continue
            if len(value) > 1 and value.isalpha():
                raise NotationError(_REBUS)
            if _is_foreign(value):
                letters[r, c] = capital(value)
                row[c] = cell | {"value": _STAND_IN} if isinstance(cell, dict) else _STAND_IN
    return json.dumps(document, ensure_ascii=False).encode() if letters else data, letters


def _is_foreign(letter: str) -> bool:
    return letter.isalpha() and not letter.isascii()


def _clues(crossword: Crossword, document: ipuz.Document) -> tuple[str, ...]:
    """Each ends with its enumeration, if the file gives that apart."""
    grid, clues = crossword.grid, dict(crossword.clues)
    for clue in ipuz.clues_in(document, grid) if document["puzzle"] else ():
        if clue.slot and clue.slot.name in clues and (count := clue.parts.get("enumeration")):
            ending = f" ({str(count).strip('()').replace(' ', ',')})"
            clues[clue.slot.name] = clues[clue.slot.name].removesuffix(ending) + ending
    return tuple(_one_line(clues.get(slot.name, "")) for slot in grid.slots)


def _marked_cells(grid: Grid, document: ipuz.Document) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Those that are circled or shaded, and those that are given or that no word could fill."""
    in_words = {cell for slot in grid.slots for cell in slot.cells}
    circled, given = [], []
    for (r, c), cell in ipuz.cells_in(document):
        if grid[r, c] != BLOCK:
            if {"shapebg", "highlight", "color"} & ipuz.style_of(document, cell).keys():
                circled.append(r * grid.width + c)
            if (r, c) not in in_words or (isinstance(cell, dict) and cell.get("value")):
                given.append(r * grid.width + c)
    return tuple(circled), tuple(given)
