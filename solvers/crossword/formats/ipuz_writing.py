"""Writing `.ipuz`: the file that a crossword came from, changed only where the crossword has."""

import html
import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from solvers.crossword.formats.common import (
    CREDITS,
    PROGRESS,
    Crossword,
    Original,
    original_of,
)
from solvers.crossword.formats.ipuz_reading import Document, clues_in, label_of, plain
from solvers.crossword.rules import BLOCK, OPEN, Cell, Grid
from solvers.wording import say

_OF_ONE_SOLUTION: dict[str, str] = {"saved": PROGRESS, "checksum": say("the solution's checksum")}


def write(crossword: Crossword) -> bytes:
    return json.dumps(_document(crossword)[0]).encode()


def lost(crossword: Crossword) -> list[str]:
    original = original_of(crossword)
    return [*original.unread, *_document(crossword)[1]] if original else []


def with_original(
    crossword: Crossword,
    styles: Mapping[Cell, Mapping[str, object]],
    *,
    fields: Mapping[str, str] | None = None,
    unread: tuple[str, ...] = (),
    puz: bytes = b"",
) -> Crossword:
    """For a file of another format."""
    document = _new(crossword)
    document |= {name: _markup(text) for name, text in (fields or {}).items()}
    for (r, c), style in styles.items():
        document["puzzle"][r][c] = {"cell": document["puzzle"][r][c], "style": style}
    return replace(crossword, original=Original(crossword.grid, json.dumps(document), unread, puz))


def _markup(text: str) -> str:
    return html.escape(text, quote=False).replace("\n", "<br>")


def _new(crossword: Crossword) -> Document:
    grid, numbers = crossword.grid, crossword.grid.numbers
    clues: dict[str, list[object]] = {"Across": [], "Down": []}
    for slot in grid.slots:
        clue = _markup(crossword.clues.get(slot.name, ""))
        clues[slot.direction.title()].append([slot.number, clue])
    return {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        **{name: _markup(text) for name in CREDITS if (text := getattr(crossword, name))},
        "dimensions": {"width": grid.width, "height": grid.height},
        "puzzle": [
            [BLOCK if cell == BLOCK else numbers.get((r, c), 0) for c, cell in enumerate(row)]
            for r, row in enumerate(grid.rows)
        ],
        "solution": [[0 if cell == OPEN else cell for cell in row] for row in grid.rows],
        "clues": clues,
    }


def _document(crossword: Crossword) -> tuple[Document, list[str]]:
    """With names for what had to go, as it was true only of the old solution."""
    if not (original := original_of(crossword)):
        return _new(crossword), []
    document: Document = json.loads(original.ipuz)
    for name in CREDITS:
        if plain(document.get(name) or "") != getattr(crossword, name):
            document[name] = _markup(getattr(crossword, name))
    _put_clues(document, crossword)
    _put_letters(document, original.grid, crossword.grid)
    return document, _drop_outdated(document, original.grid, crossword.grid)


def _put_clues(document: Document, crossword: Crossword) -> None:
    held = {}
    for clue in clues_in(document, crossword.grid):
        if clue.slot and (clue.parts.get("clue") or clue.slot not in held):
            held[clue.slot] = clue
    for slot in crossword.grid.slots:
        text, old = crossword.clues.get(slot.name, ""), held.get(slot)
        if old and plain(old.parts.get("clue") or "") != text:
            document["clues"][old.heading][old.place] = old.parts | {"clue": _markup(text)}
        elif text and not old:
            clues = document["clues"] = document.get("clues") or {}
            added = [label_of(document, slot.cells[0]) or slot.number, _markup(text)]
            clues[slot.direction.title()] = [*(clues.get(slot.direction.title()) or ()), added]


def _put_letters(document: Document, old: Grid, new: Grid) -> None:
    block, empty = document.get("block", BLOCK), document.get("empty", 0)
    if not document.get("solution"):
        spelled = {BLOCK: block, OPEN: empty}
        document["solution"] = [[spelled.get(cell, cell) for cell in row] for row in old.rows]
    for r, c in _changed(old, new):
        value: Any = empty if new[r, c] == OPEN else new[r, c]
        solved, shown = document["solution"][r][c], document["puzzle"][r][c]
        document["solution"][r][c] = (
            solved | {"value": value} if isinstance(solved, dict) else value
        )
        if isinstance(shown, dict) and shown.get("value"):  # A letter that the solver is given.
            shown["value"] = new[r, c].strip(OPEN)


def _changed(old: Grid, new: Grid) -> list[Cell]:
    return [(r, c) for r in range(old.height) for c in range(old.width) if old[r, c] != new[r, c]]


def _drop_outdated(document: Document, old: Grid, new: Grid) -> list[str]:
    if not (changed := set(_changed(old, new))):
        return []
    dropped = [name for key, name in _OF_ONE_SOLUTION.items() if document.pop(key, None)]
    for clue in clues_in(document, new):
        is_linked = {"continued", "numbers"} & clue.parts.keys()
        is_changed = is_linked or not clue.slot or changed.intersection(clue.slot.cells)
        if is_changed and clue.parts.pop("answer", None):
            dropped.append(say("the old answers that were written beside clues"))
    return list(dict.fromkeys(dropped))
