"""Reading `.ipuz` as its writers write it, which is more freely than its specification allows."""

import html
import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

from solvers.crossword.formats.common import (
    CREDITS,
    Crossword,
    Original,
    letter,
    with_stray_clues,
)
from solvers.crossword.rules import BLOCK, MAX_SIDE, Cell, Grid, Slot, too_large
from solvers.errors import LimitError, NotationError
from solvers.wording import say

Document: TypeAlias = dict[str, Any]

MAX_CLUES = 2000  # Several times the slots of the largest grid.
TAG = re.compile(
    r"</?(?:[abipsu]|big|br|del|div|em|font|img|ins|small|span|strike|strong|su[bp])(?:[\s/][^<>]*)?>",
    re.IGNORECASE,
)


class Clue(NamedTuple):
    heading: str
    place: int
    parts: dict[str, Any]  # As an object, however it was written.
    slot: Slot | None


def read(text: str) -> Crossword:
    document = document_in(text)
    if "ipuz.org/crossword" not in str(document["kind"]):
        raise NotationError(say("That .ipuz file is not a crossword."))
    grid = _grid(document)
    if sum(len(clues or ()) for clues in (document.get("clues") or {}).values()) > MAX_CLUES:
        raise LimitError(
            say("That file has too many clues: I read up to {most:,}.", most=MAX_CLUES)
        )
    found = [clue for clue in clues_in(document, grid) if clue.parts.get("clue")]
    clues = {clue.slot.name: plain(clue.parts["clue"]) for clue in found if clue.slot}
    if strays := len(found) - len(clues):
        grid = with_stray_clues(grid, strays)
    credits = {name: plain(document.get(name) or "") for name in CREDITS}
    return Crossword(grid, clues, **credits, original=Original(grid, json.dumps(document)))


def document_in(text: str) -> Document:
    unwrapped = text[text.index("{") : text.rindex("}") + 1]  # It may be JSONP.
    document: Document = json.loads(unwrapped, strict=False, parse_float=_whole_if_it_can_be)
    return document


def _whole_if_it_can_be(digits: str) -> float:
    """Some programs write the clue number 1 as 1.0."""
    return int(number) if (number := float(digits)).is_integer() else number


def plain(markup: object) -> str:
    """The text of an .ipuz file is HTML."""
    text = TAG.sub(lambda tag: "\n" * tag[0].lower().startswith(("<br", "</p")), str(markup))
    return html.unescape(text).encode(errors="replace").decode()


def part(cell: Any, key: str, default: object = None) -> Any:
    """A cell is given as a bare value, or as an object that holds it under `key`."""
    return cell.get(key, default) if isinstance(cell, dict) else cell


def cells_in(document: Document) -> Iterator[tuple[Cell, Any]]:
    for r, row in enumerate(document["puzzle"]):
        yield from (((r, c), cell) for c, cell in enumerate(row))


def style_of(document: Document, cell: Any) -> dict[str, Any]:
    style = cell.get("style") if isinstance(cell, dict) else None
    style = (document.get("styles") or {}).get(style) if isinstance(style, str) else style
    return {name: value for name, value in (style or {}).items() if value}


def is_diagramless(document: Document) -> bool:
    return "diagramless" in str(document["kind"])


def label_of(document: Document, cell: Cell) -> str:
    label = str(part(document["puzzle"][cell[0]][cell[1]], "cell") or "")
    return "" if label in ("0", str(document.get("empty"))) else label


def _grid(document: Document) -> Grid:
    rows = document["puzzle"]
    sides = document.get("dimensions") or {"width": len(rows[0]), "height": len(rows)}
    width, height = int(sides["width"]), int(sides["height"])
    if max(width, height) > MAX_SIDE:
        raise too_large(width, height)
    if len(rows) != height or any(len(row) != width for row in rows):
        raise NotationError(
            say(
                "That .ipuz file is damaged: its grid is not {width}×{height}.",
                width=width,
                height=height,
            )
        )
    if is_diagramless(document) and not document.get("solution"):
        raise NotationError(say("That crossword is diagramless, and its file hides the blocks."))
    return Grid(tuple("".join(_cell(document, r, c) for c in range(width)) for r in range(height)))


def _cell(document: Document, row: int, column: int) -> str:
    cell = document["puzzle"][row][column]
    solved = document["solution"][row][column] if document.get("solution") else None
    if "barred" in style_of(document, cell) | style_of(document, solved):
        raise NotationError(say("That crossword has bars between cells. I fill grids with blocks."))
    block, empty = document.get("block", BLOCK), str(document.get("empty", 0))
    answer = part(solved, "value")
    if part(cell, "cell", empty) in (block, None) or block in (answer, part(solved, "cell")):
        return BLOCK
    is_a_number = str(answer).isdecimal() and str(answer) == label_of(document, (row, column))
    if not answer or is_a_number or str(answer) in ("0", empty):
        answer = cell.get("value") if isinstance(cell, dict) else None
    return letter(answer or "")


def clues_in(document: Document, grid: Grid) -> Iterator[Clue]:
    """A clue goes by its cells, or else the label in its first cell, or else its place in line."""
    lists = {
        heading: list(map(_as_object, clues or ()))
        for heading, clues in (document.get("clues") or {}).items()
    }
    starts = {slot.cells[:2]: slot for slot in grid.slots}
    every = [parts for clues in lists.values() for parts in clues if parts.get("cells")]
    base = max((1, 0), key=lambda base: sum(bool(_by_cells(one, base, starts)) for one in every))
    slots, labels = _by_direction(grid), _labels(document, grid)
    for heading, clues in lists.items():
        direction = heading.split(":")[0].strip().lower()
        for place, parts in enumerate(clues):
            slot = _by_cells(parts, base, starts)
            if not slot and (number := _number(parts)):
                slot = labels.get((direction, number))
            elif not slot and not parts.get("cells") and place < len(slots.get(direction, ())):
                slot = slots[direction][place]
            yield Clue(heading, place, parts, slot)


def _as_object(clue: Any) -> dict[str, Any]:
    if isinstance(clue, list):
        return dict(zip(("number", "clue", "enumeration"), clue, strict=False))
    return clue if isinstance(clue, dict) else {"clue": clue}


def _number(parts: dict[str, Any]) -> str:
    """Of a linked clue, such as 1/5, the first."""
    given = parts.get("number") or (parts.get("numbers") or [parts.get("label") or ""])[0]
    return re.split("[,/&]", str(given))[0].strip()


def _by_cells(
    parts: dict[str, Any], base: int, starts: dict[tuple[Cell, ...], Slot]
) -> Slot | None:
    """Programs differ on whether columns and rows count from 1 or from 0."""
    cells = tuple((int(row) - base, int(column) - base) for column, row in parts.get("cells") or ())
    slot = starts.get(cells[:2])
    return slot if slot and cells[: slot.length] == slot.cells else None


def _by_direction(grid: Grid) -> dict[str, list[Slot]]:
    return {way: [s for s in grid.slots if s.direction == way] for way in ("across", "down")}


def _labels(document: Document, grid: Grid) -> dict[tuple[str, str], Slot]:
    """The file's own, which need not be our numbers. A diagramless grid shows false ones."""
    own = {(s.direction, label): s for s in grid.slots if (label := label_of(document, s.cells[0]))}
    if own and not is_diagramless(document):
        return own
    return {(slot.direction, str(slot.number)): slot for slot in grid.slots}
