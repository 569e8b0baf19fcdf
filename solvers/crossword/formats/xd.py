"""The xd format: headers, a grid, clues and notes, split by blank lines or by `##` headings."""

import re
from collections.abc import Iterator
from itertools import dropwhile, takewhile

from solvers.crossword.formats.common import (
    CIRCLE,
    CREDITS,
    FORMATTING,
    HOLES,
    REBUS,
    Crossword,
    letter,
    with_stray_clues,
)
from solvers.crossword.formats.ipuz_writing import with_original
from solvers.crossword.rules import BLOCK, OPEN, Grid
from solvers.errors import NotationError
from solvers.text import quoted
from solvers.wording import say

SIGN = re.compile(r"^[ \t]*(?:[AD]\d{1,3}\. .* ~|## (?i:grid)\s)", re.MULTILINE)
_HEADING = re.compile(r"## +(\w.*)")
_HEADER = re.compile(r"([^:]+):(.*)")
_CLUE = re.compile(r"([A-Z]?)(\d{1,3})(?:\. ?(.*)| \^.*)")
_MARKUP = re.compile(r"\{([/*_-])([^{}]*)\1\}")
_DIRECTIONS = {"A": "across", "D": "down"}


def read(text: str) -> Crossword:
    lines = [line.strip() for line in text.replace("\N{NO-BREAK SPACE}", " ").splitlines()]
    sections = _by_heading(lines) if any(map(_HEADING.fullmatch, lines)) else _by_order(lines)
    found = filter(None, map(_HEADER.fullmatch, sections.get("metadata", ())))
    headers = {one[1].strip().lower(): one[2].strip() for one in found}
    rows, written = sections.get("grid", []), sections.get("clues", [])
    if any(pair[0] in "".join(rows) for pair in headers.pop("rebus", "").split()[:100]):
        raise NotationError(REBUS)
    grid, clues = _grid_and_clues(rows, written)
    special = headers.pop("special", "").lower()
    style = {"highlight": True} if special == "shaded" else CIRCLE
    small = ((r, c) for r, row in enumerate(rows) for c, one in enumerate(row) if one.islower())
    styles = dict.fromkeys(small, style) if special else {}
    headers["notes"] = "\n".join([headers.get("notes", ""), *sections.get("notes", ())]).strip()
    title, author, copyright, notes = (headers.pop(name, "") for name in CREDITS)
    fields = {key if key in ("editor", "date") else f"xd:{key}": headers[key] for key in headers}
    crossword = Crossword(grid, clues, title, author, copyright, notes)
    return with_original(crossword, styles, fields=fields, unread=tuple(_unread(sections, clues)))


def _by_heading(lines: list[str]) -> dict[str, list[str]]:
    sections, name = dict[str, list[str]](), "metadata"
    for line in filter(None, lines):
        if heading := _HEADING.fullmatch(line):
            name = heading[1].lower()
        else:
            sections.setdefault(name, []).append(line)
    return sections


def _by_order(lines: list[str]) -> dict[str, list[str]]:
    """Each section is told by its lines, so any number of blank ones may part them."""
    lines = list(filter(None, lines))
    headers = list(takewhile(lambda line: re.search(r"[:\s]", line), lines))
    rows = list(takewhile(lambda line: not _CLUE.fullmatch(line), lines[len(headers) :]))
    rest = lines[len(headers) + len(rows) :]
    notes = list(takewhile(lambda line: not _CLUE.fullmatch(line), reversed(rest)))[::-1]
    clues = list(dropwhile(lambda line: not _CLUE.fullmatch(line), reversed(rest)))[::-1]
    return {"metadata": headers, "grid": rows, "clues": clues, "notes": notes}


def _grid_and_clues(rows: list[str], lines: list[str]) -> tuple[Grid, dict[str, str]]:
    """A dot is an open cell, but some programs write it for a block in a finished grid."""
    is_finished = any(re.search(r" ~ \w+$", line) for line in lines)
    dot = BLOCK if is_finished and BLOCK not in "".join(rows) else OPEN
    signs = {BLOCK: BLOCK, "_": BLOCK, ".": dot}
    grid = Grid(tuple("".join(signs.get(cell) or letter(cell) for cell in row) for row in rows))
    written = [clue for clue in map(_CLUE.fullmatch, lines) if clue and clue[3] is not None]
    texts = {f"{int(one[2])} {_DIRECTIONS.get(one[1])}": _text(one[3]) for one in written}
    clues = {slot.name: texts[slot.name] for slot in grid.slots if slot.name in texts}
    if strays := len(written) - len(clues):
        grid = with_stray_clues(grid, strays)
    return grid, {name: clue for name, clue in clues.items() if clue}


def _text(line: str) -> str:
    clue, tilde, answer = f" {line} ".rpartition(" ~ ")
    return _MARKUP.sub(r"\2", clue if tilde else answer).replace("\\", "\n").strip()


def _unread(sections: dict[str, list[str]], clues: dict[str, str]) -> Iterator[str]:
    lines = sections.get("clues", [])
    written = [clue and clue[3] for clue in map(_CLUE.fullmatch, lines)]
    if sum(line is None or bool(_text(line)) for line in written) > len(clues):
        yield say("lines among the clues that are not the clue of a slot")
    if any(map(_MARKUP.search, lines)):
        yield FORMATTING
    if not all(map(_HEADER.fullmatch, sections.get("metadata", ()))):
        yield say("lines above the grid that are not headers")
    if "_" in "".join(sections.get("grid", ())):
        yield HOLES
    for name in sorted(sections.keys() - {"metadata", "grid", "clues", "notes"}):
        yield say("the section {name}", name=quoted(name))
