"""The puzzle inside a link to f-puzzles or SudokuPad. A link is never fetched."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple
from urllib.parse import unquote

from solvers.errors import LimitError, NotationError, PuzzleError
from solvers.sudoku.extra_rules import UnknownRuleError
from solvers.sudoku.rules import SIDE, cell_name
from solvers.sudoku.variants.geometry import BOXES
from solvers.sudoku.variants.killers import grouped
from solvers.sudoku.variants.lz_string import unpack
from solvers.sudoku.variants.rule import Clue, Clues, cells_of
from solvers.sudoku.variants.rules import RULES
from solvers.sudoku.variants.rules.candidates import LISTED
from solvers.sudoku.variants.rules.region import REGION
from solvers.wording import say

_SITES = r"f-puzzles\.com|sudokupad\.app|crackingthecryptic\.com|tinyurl\.com"
LINK = re.compile(
    rf"(?<!\S)(?:(?:\S*(?:load=|puzzles))?(N4Ig[\w+/=%$-]{{20,}})|\S*(?:{_SITES})/\S)\S*"
)

_LONGEST_JSON = 100_000
_NO_RULES = {"size", "grid", "title", "author", "ruleset", "solution", "highlightConflicts"}
_NO_RULES |= {"disabledlogic", "truecandidatesoptions"}
_ONLY_DRAWN = {
    # Translators: These are kinds of drawing on a Sudoku, in “The link also has …”.
    "line": say("lines"),
    "circle": say("circles"),
    "rectangle": say("rectangles"),
    "text": say("text"),
    "cage": say("outlines"),
}
_COLOURS, _ENTRIES = say("colours"), say("digits that are not givens")
DRAWINGS = (*_ONLY_DRAWN.values(), _COLOURS, _ENTRIES)  # All that `only_drawn` may hold.


class Linked(NamedTuple):
    givens: str
    clues: Clues
    only_drawn: tuple[str, ...]


def read(link: re.Match[str]) -> Linked:
    if not link[1]:
        raise NotationError(
            say(
                "I never open links, and that one is short, or packed in a way that I can't read. "
                "Send the long f-puzzles link, which has “N4Ig” in it and holds the whole puzzle."
            )
        )
    try:
        return _read(json.loads(unpack(unquote(unquote(link[1])), _LONGEST_JSON)))
    except PuzzleError:
        raise
    except OverflowError:
        raise LimitError(say("That link holds more than I read.")) from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise NotationError(say("That link is damaged or cut short. Copy it again.")) from None


def _read(fields: dict[str, Any]) -> Linked:
    if [len(row) for row in fields["grid"]] != [SIDE] * SIDE:
        raise LimitError(say("I read links only to puzzles of 9×9."))
    cells = [cell or {} for row in fields["grid"] for cell in row]
    givens = [int(cell.get("value") or 0) if cell.get("given") else 0 for cell in cells]
    if not all(0 <= digit <= SIDE for digit in givens):
        raise ValueError(givens)
    clues = (*_regions(cells), *_clues(fields | _from_cells(cells)))
    spelled = "".join(str(digit or ".") for digit in givens)
    return Linked(spelled, clues, tuple(_only_drawn(fields, cells, clues)))


def _clues(fields: dict[str, Any]) -> Iterator[Clue]:
    negatives = {f"negative-{name}": True for name in fields.pop("negative", None) or ()}
    for name, content in (fields | negatives).items():
        if content and name not in _NO_RULES and name not in _ONLY_DRAWN:
            if name not in RULES:
                raise UnknownRuleError(name)
            yield from (Clue(name, *found) for found in RULES[name].read(content))


def _from_cells(cells: list[Any]) -> dict[str, Any]:
    """Given candidates, listed as other clues are."""
    listed = ((cell_name(at), cell.get(LISTED.name)) for at, cell in enumerate(cells))
    return {LISTED.name: [{"cell": name, "digits": digits} for name, digits in listed if digits]}


def _regions(cells: list[Any]) -> Clues:
    usual = {cell: box for box, inside in enumerate(BOXES) for cell in inside}
    regions = grouped(cell.get("region", usual[at]) for at, cell in enumerate(cells)).values()
    return () if set(regions) == set(BOXES) else tuple(Clue(REGION.name, one) for one in regions)


def _only_drawn(fields: dict[str, Any], cells: list[Any], clues: Clues) -> Iterator[str]:
    """Setters' tools also draw the lines of a rule as plain lines, which add nothing."""
    ruled = {clue.cells for clue in clues}

    def is_of_a_rule(mark: Any) -> bool:
        lines = mark.get("lines")
        return bool(mark.get("fromConstraint") or (lines and ruled >= set(map(cells_of, lines))))

    for name, noun in _ONLY_DRAWN.items():
        if not all(map(is_of_a_rule, fields.get(name) or ())):
            yield noun
    if any(cell.get("c") or cell.get("cArray") for cell in cells):
        yield _COLOURS
    if any(cell.get("value") and not cell.get("given") for cell in cells):
        yield _ENTRIES
