"""The files and links in which apps save a game, turned into plain grids."""

import html
import json
import re
import string
from typing import Any, NamedTuple

from solvers.errors import AmbiguousError, LimitError, NotationError
from solvers.sudoku.extra_rules import refuse_extra_rules
from solvers.sudoku.rules import CELLS
from solvers.text import MAX_CHARACTERS
from solvers.wording import plural, say

LONGEST_GAME = 100_000  # Characters.

XML_GAME = re.compile(r"<game\b[^<>]*>?")
SECTION = re.compile(r"(?<![^\r\n])[ \t]*\[puzzle\]", re.IGNORECASE)
PACKED_LINK = re.compile(
    r"(?<!\S)(?:\S*sudokuexchange\S*?[?&]s=(?![0-9.]{81})(?P<short>\w+)"
    r"|(?:\S*=)?S9B(?P<pairs>[0-9a-z]{20,}))\S*",
    re.IGNORECASE | re.ASCII,
)
_IPUZ = re.compile(r"ipuz\.org\\?/sudoku")
_SHORT_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase[:24]
_RULES_IN_A_STYLE = {"barred", "dotted", "lessthan", "greaterthan", "equal"}


class Saved(NamedTuple):
    puzzle: str
    progress: str = ""

    def __str__(self) -> str:
        has_entries = self.progress.strip() not in ("", self.puzzle.strip())
        return f"{self.puzzle}\n\n{self.progress}" if has_entries else self.puzzle


def is_ipuz(text: str) -> bool:
    return bool(_IPUZ.search(text))


def is_document(text: str) -> bool:
    """Whether it is an app's own file, whose lines mean nothing one by one."""
    return bool(is_ipuz(text) or XML_GAME.search(text) or SECTION.search(text))


def unpacked(text: str, *, with_progress: bool = False) -> str:
    """`text` with any saved game as a grid, and perhaps with the player's grid after it."""

    def spelled(game: Saved) -> str:
        return str(game) if with_progress else game.puzzle

    if len(text) > MAX_CHARACTERS and not is_document(text):
        return text  # To be refused as any long text is.
    if len(text) > LONGEST_GAME:
        raise LimitError(
            plural(
                "That is too long: I read up to {n:,} character a game.",
                "That is too long: I read up to {n:,} characters a game.",
                LONGEST_GAME,
            )
        )
    refuse_extra_rules(text)
    if is_ipuz(text):
        return spelled(_from_ipuz(text))
    if games := XML_GAME.findall(text) or SECTION.split(text)[1:]:
        if len(games) > 1:
            raise AmbiguousError(
                plural(
                    "I see {n} puzzle there. Give one at a time.",
                    "I see {n} puzzles there. Give one at a time.",
                    len(games),
                )
            )
        return spelled(_from_xml(games[0]) if games[0][:1] == "<" else _from_sections(games[0]))
    return PACKED_LINK.sub(lambda link: spelled(_from_link(link)), text)


def _from_sections(text: str) -> Saved:
    """What follows SadMan's `[Puzzle]`."""
    puzzle, *rest = re.split(r"(?<![^\r\n])[ \t]*\[([A-Za-z ]+)\]", text)
    sections = dict(zip(map(str.lower, rest[::2]), rest[1::2], strict=True))
    return Saved(puzzle.strip(), sections.get("state", "").strip())


def _from_xml(tag: str) -> Saved:
    """Open Sudoku writes 81 digits, or `digit|notes|editable|` for each cell."""
    found = re.search(r"""\bdata\s*=\s*(["'])(.*?)\1""", tag, re.DOTALL)
    data = html.unescape(found[2]) if found else ""
    if not data.startswith("version"):
        return Saved(data)
    cells = re.findall(r"(\d)\|[^|]*\|([01])(?:\||$)", data)
    givens = "".join("0" if editable == "1" else digit for digit, editable in cells)
    return _whole(givens, "".join(digit for digit, _ in cells))


def _from_link(link: re.Match[str]) -> Saved:
    if short := link["short"]:  # Its units are a cell, and its tens count the blanks that follow.
        codes = [_SHORT_DIGITS.find(character) for character in short]
        if -1 in codes:
            raise NotationError(say("That link is damaged. Copy it again, or send the grid."))
        return _whole("".join(f"{code % 10}{'0' * (code // 10)}" for code in codes))
    # From 1 to 9 is a given, from 10 to 18 an entry, and more is pencil marks.
    codes = [int(pair, 36) for pair in re.findall("..", link["pairs"])]
    givens = "".join(str(code if code <= 9 else 0) for code in codes)
    return _whole(givens, "".join(str(code - 9 if 9 < code <= 18 else 0) for code in codes))


def _whole(givens: str, entries: str = "") -> Saved:
    if len(givens) != CELLS:
        raise NotationError(
            plural(
                "That saved game has {n} cell. A Sudoku has {cells}.",
                "That saved game has {n} cells. A Sudoku has {cells}.",
                len(givens),
                cells=CELLS,
            )
        )
    return Saved(givens, entries if entries.strip("0") else "")


def _from_ipuz(text: str) -> Saved:
    try:
        fields = json.loads(text[text.find("{") : text.rfind("}") + 1])
        _check_ipuz(fields)
        puzzle, saved = (_ipuz_rows(fields, name) for name in ("puzzle", "saved"))
    except LimitError:
        raise
    except (ValueError, TypeError, AttributeError, RecursionError):
        raise NotationError(say("That .ipuz file is damaged or cut short.")) from None
    return Saved(puzzle, saved if saved.strip(". \n") else "")


def _check_ipuz(fields: dict[str, Any]) -> None:
    cells = (cell for row in fields.get("puzzle", ()) for cell in row if isinstance(cell, dict))
    styles = [cell.get("style") for cell in cells] + list(fields.get("styles", {}).values())
    if any(_RULES_IN_A_STYLE.intersection(style) for style in styles if isinstance(style, dict)):
        raise LimitError(
            say("That .ipuz file draws extra rules between its cells, which I don't know.")
        )
    if fields.get("boxes") is False:
        raise LimitError(say("That .ipuz file has no boxes, and I know only Sudoku with boxes."))


def _ipuz_rows(fields: dict[str, Any], name: str) -> str:
    digits = {symbol: str(digit) for digit, symbol in enumerate(fields.get("charset", ""), 1)}
    digits |= dict.fromkeys(("", "None", str(fields.get("empty", 0))), ".")

    def spelled(cell: object) -> str:
        if isinstance(cell, dict):
            cell = cell.get("given") or cell.get("guess") or cell.get("value")
        return digits.get(str(cell), str(cell))

    return "\n".join(" ".join(map(spelled, row)) for row in fields.get(name, ()))
