"""Crossword files with their clues: four formats to read, and `.puz` and `.ipuz` to write.

The library for `.puz` is slow to import and seldom needed, so each function imports it for itself.
"""

import json
import struct
from dataclasses import replace

from solvers.crossword.formats import across_text, ipuz_reading, ipuz_writing, xd
from solvers.crossword.formats.common import CREDITS, Crossword, original_of
from solvers.crossword.rules import Cell
from solvers.errors import LimitError, NotationError, PuzzleError
from solvers.text import decoded
from solvers.wording import say, sentences

MAX_FILE_BYTES = 2**20

_UNREADABLE = say("Some of that file's text is not UTF-8, and shows as \ufffd.")
# What reading raises where a file has a value of a sort that its format never has there.
MALFORMED = (
    *(ValueError, TypeError, LookupError, AttributeError),
    *(RecursionError, OverflowError, struct.error),
)


def format_of(data: bytes) -> str | None:
    """By content, whatever the file is called."""
    if b"ACROSS&DOWN\0" in data[:MAX_FILE_BYTES]:
        return ".puz"
    text = decoded(data[:MAX_FILE_BYTES]).replace("\r", "\n")
    if across_text.SIGN.search(text):
        return "Across Lite"
    if xd.SIGN.search(text):
        return "xd"
    return ".ipuz" if "ipuz" in text and "{" in text else None


def read_file(data: bytes) -> Crossword:
    """The grid has the solution, where the file gives it."""
    if len(data) > MAX_FILE_BYTES:
        raise LimitError(say("That file is too large: I read crosswords of up to 1 MB."))
    if not (name := format_of(data)):
        raise NotationError(
            say("That is neither a .puz nor an .ipuz file, nor Across Lite text or xd.")
        )
    try:
        crossword = _read(name, data)
    except PuzzleError:
        raise
    except MALFORMED as error:
        raise NotationError(say("That {format} file is damaged.", format=name)) from error
    texts = [*crossword.clues.values(), *(getattr(crossword, name) for name in CREDITS)]
    note = sentences(crossword.grid.note, _UNREADABLE if chr(0xFFFD) in "".join(texts) else "")
    return replace(crossword, grid=replace(crossword.grid, note=note))


def _read(name: str, data: bytes) -> Crossword:
    from solvers.crossword.formats import puz_file

    readers = {".ipuz": ipuz_reading.read, "Across Lite": across_text.read, "xd": xd.read}
    return puz_file.read(data) if name == ".puz" else readers[name](decoded(data))


def write_puz(crossword: Crossword) -> bytes:
    from solvers.crossword.formats import puz_file

    return puz_file.write(crossword)


def write_ipuz(crossword: Crossword) -> bytes:
    return ipuz_writing.write(crossword)


def lost_in(suffix: str, crossword: Crossword) -> list[str]:
    """Names for what the crossword's own file has, and a `.puz` or `.ipuz` of it would not."""
    from solvers.crossword.formats import puz_file

    return {".puz": puz_file.lost, ".ipuz": ipuz_writing.lost}[suffix](crossword)


def marked_cells(crossword: Crossword) -> dict[Cell, str]:
    """The cells that its own file has as a `circle`, or in a `shade`."""
    if not (original := original_of(crossword)):
        return {}
    document = json.loads(original.ipuz)
    cells = ipuz_reading.cells_in(document)
    styles = {cell: ipuz_reading.style_of(document, it) for cell, it in cells}
    shaded = {cell: "shade" for cell, it in styles.items() if it.keys() & {"highlight", "color"}}
    return shaded | {cell: "circle" for cell, it in styles.items() if it.get("shapebg") == "circle"}
