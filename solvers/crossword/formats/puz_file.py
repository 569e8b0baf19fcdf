"""Across Lite's binary `.puz`."""

import json
from collections.abc import Iterator
from typing import Any

import puz
import webencodings

from solvers.crossword.formats import ipuz_reading as ipuz
from solvers.crossword.formats.common import (
    CIRCLE,
    CREDITS,
    FORMATTING,
    HIDDEN_BLOCKS,
    HOLES,
    PROGRESS,
    REBUS,
    Crossword,
    Original,
    across_lite_grid,
    original_of,
)
from solvers.crossword.formats.ipuz_writing import with_original
from solvers.crossword.rules import BLOCK, OPEN, Grid, Slot
from solvers.errors import IllegalError, NotationError
from solvers.text import quoted
from solvers.wording import say

_CIRCLED = puz.GridMarkup.Circled
_MARKUP, _REBUS, _REBUS_WORDS = b"GEXT", b"GRBS", b"RTBL"
_OF_A_SOLVER = {b"LTIM", b"RUSR"}
_KEPT_FIELDS = {"version", "kind", "dimensions", "puzzle", "solution", "clues", *CREDITS}
_KEPT_FIELDS |= {"block", "empty", "styles"}  # These only say how the rest is written.
_CLUE_PARTS = {"enumeration": say("enumerations")} | dict.fromkeys(
    ("continued", "numbers", "references"), say("links between clues")
)


class _Undecoded(puz.Puzzle):  # type: ignore[misc]
    """Read as version 1, which has a character for each byte, so that no byte stops it."""

    def version_tuple(self) -> tuple[int, ...]:
        return min(tuple(super().version_tuple()), (1, 4))


def read(data: bytes) -> Crossword:
    file = _loaded(data)
    if any(file.extensions.get(_REBUS, b"")):
        raise NotationError(REBUS)
    starts = range(0, file.width * file.height, file.width)
    rows = (file.solution[start : start + file.width] for start in starts)
    grid = across_lite_grid(rows, hidden=file.solution_state != puz.SolutionState.Unlocked)
    numbered = zip(_by_number(grid), file.clues, strict=True)
    clues = {slot.name: _text(file, clue) for slot, clue in numbered if clue}
    credits: dict[str, Any] = {name: _text(file, getattr(file, name)) for name in CREDITS}
    marks = enumerate(file.extensions.get(_MARKUP, b"")[: len(file.solution)])
    circles = {divmod(at, grid.width): CIRCLE for at, mark in marks if mark & _CIRCLED}
    unread = tuple(_unread(file))
    return with_original(Crossword(grid, clues, **credits), circles, unread=unread, puz=data)


def write(crossword: Crossword) -> bytes:
    """In the version that most programs read, unless the text needs more than Latin-1."""
    grid, original = crossword.grid, original_of(crossword)
    clues = [crossword.clues.get(slot.name, "") for slot in _by_number(grid)]
    texts = [text.replace("\0", "") for text in (*(getattr(crossword, n) for n in CREDITS), *clues)]
    file = puz.Puzzle("1.3" if max("".join(texts), default="") <= "\xff" else "2.0")
    if (letter := max(str(grid))) > (
        "\xff" if file.version < b"2" else "\x7f"
    ):  # A cell is a byte.
        raise IllegalError(
            say("A .puz file cannot hold {letter}. Try .ipuz or .pdf.", letter=letter)
        )
    file.title, file.author, file.copyright, file.notes, *file.clues = texts
    file.width, file.height = grid.width, grid.height
    old = _loaded(original.puz) if original and original.puz else None
    file.puzzletype = old.puzzletype if old else file.puzzletype
    file.solution = "".join(grid.rows).replace(BLOCK, file.blacksquare()).replace(OPEN, "-")
    file.fill = "".join(cell if cell in ".:" else "-" for cell in file.solution)
    if original and any(marks := _marks(original)):
        file.extensions[_MARKUP] = marks
    if original and old:
        _carry_over(old, file, is_unchanged=original.grid == grid)
    return bytes(file.tobytes())


def lost(crossword: Crossword) -> list[str]:
    if not (original := original_of(crossword)):
        return []
    if original.puz:
        return [PROGRESS] * (PROGRESS in original.unread and original.grid != crossword.grid)
    document, grid = json.loads(original.ipuz), original.grid
    fields = [quoted(name) for name in document if document[name] and name not in _KEPT_FIELDS]
    names = [*_lost_from_cells(document, grid), *_lost_from_clues(document, grid)]
    if any(ipuz.TAG.search(str(document.get(name))) for name in CREDITS):
        names.append(FORMATTING)
    return list(
        dict.fromkeys(
            [*names, *original.unread, *(say("the field {name}", name=one) for one in fields)]
        )
    )


def _loaded(data: bytes) -> Any:
    file = _Undecoded()
    try:
        file.load(data)
    except puz.PuzzleFormatError as error:
        raise NotationError(say("That {format} file is damaged.", format=".puz")) from error
    return file


def _text(file: Any, undecoded: str) -> str:
    """The format states its encoding by its version."""
    encoding = "windows-1252" if file.version < b"2" else "utf-8"
    return str(webencodings.decode(undecoded.encode("latin-1"), encoding)[0])


def _by_number(grid: Grid) -> list[Slot]:
    return sorted(grid.slots, key=lambda slot: slot.number)


def _unread(file: Any) -> Iterator[str]:
    is_marked = any(mark & ~_CIRCLED for mark in file.extensions.get(_MARKUP, b""))
    if is_marked or file.fill.strip(".:-") or _OF_A_SOLVER & file.extensions.keys():
        yield PROGRESS
    if file.puzzletype == puz.PuzzleType.Diagramless:
        yield HIDDEN_BLOCKS
    for code in sorted(file.extensions.keys() - {_MARKUP, _REBUS, _REBUS_WORDS, *_OF_A_SOLVER}):
        yield say("the section {name}", name=quoted(code.decode("latin-1")))


def _carry_over(old: Any, file: Any, *, is_unchanged: bool) -> None:
    """A solver's progress, and a locked solution, hold only for the same grid."""
    outdated = set() if is_unchanged else {_MARKUP, *_OF_A_SOLVER}
    kept = old.extensions.keys() - outdated - {_REBUS, _REBUS_WORDS}
    file.extensions |= {code: data for code, data in old.extensions.items() if code in kept}
    file.preamble, file.postscript = old.preamble, old.postscript
    if is_unchanged and (old.fill + old.solution).isascii():
        file.fill, file.solution = old.fill, old.solution
        file.solution_state, file.scrambled_cksum = old.solution_state, old.scrambled_cksum


def _marks(original: Original) -> bytes:
    document = json.loads(original.ipuz)
    styles = (ipuz.style_of(document, cell) for _, cell in ipuz.cells_in(document))
    return bytes(_CIRCLED * (style.get("shapebg") == "circle") for style in styles)


def _lost_from_cells(document: ipuz.Document, grid: Grid) -> Iterator[str]:
    if ipuz.is_diagramless(document):
        yield HIDDEN_BLOCKS
    numbers = grid.numbers
    for place, cell in ipuz.cells_in(document):
        if ipuz.style_of(document, cell) not in ({}, CIRCLE):
            yield say("shading and other styles of cells")
        if isinstance(cell, dict) and cell.get("value"):
            yield say("the letters shown to the solver from the start")
        if ipuz.part(cell, "cell", 0) is None:
            yield HOLES
        elif grid[place] != BLOCK and ipuz.label_of(document, place) != str(numbers.get(place, "")):
            yield say("its own numbering")


def _lost_from_clues(document: ipuz.Document, grid: Grid) -> Iterator[str]:
    taken = set()
    for _, _, parts, slot in ipuz.clues_in(document, grid):
        if parts.get("clue"):
            yield from [say("clues that have no slot")] * (not slot or slot in taken)
            taken.add(slot)
        if ipuz.TAG.search(str(parts.get("clue"))):
            yield FORMATTING
        if slot and len(parts.get("cells") or ()) > slot.length:
            yield _CLUE_PARTS["continued"]
        for name, value in parts.items():
            if value and name not in ("number", "clue", "cells"):
                yield _CLUE_PARTS.get(name) or say("each clue's {part}", part=quoted(name))
