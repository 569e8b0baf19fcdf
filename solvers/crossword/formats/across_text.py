"""Across Lite's text format: sections under tags such as `<GRID>`, where a dot is a block."""

import re

from solvers.crossword.formats.common import (
    CIRCLE,
    HIDDEN_BLOCKS,
    REBUS,
    Crossword,
    across_lite_grid,
)
from solvers.crossword.formats.ipuz_writing import with_original
from solvers.crossword.rules import Grid
from solvers.errors import NotationError
from solvers.text import quoted
from solvers.wording import plural, say

SIGN = re.compile(r"^[ \t]*<ACROSS PUZZLE(?: V2)?>", re.IGNORECASE | re.MULTILINE)
_TAG = re.compile(
    r"<(ACROSS PUZZLE(?: V2)?|TITLE|AUTHOR|COPYRIGHT|SIZE|GRID|REBUS|ACROSS|DOWN|NOTEPAD)>",
    re.IGNORECASE,
)


def read(text: str) -> Crossword:
    sections = _sections(text)
    if any(":" in line for line in sections.get("REBUS", ())):
        raise NotationError(REBUS)
    rows = sections.get("GRID", [])
    grid = across_lite_grid(rows)
    for size in sections.get("SIZE", ()):
        if re.findall(r"\d+", size) != [str(grid.width), str(grid.height)]:
            raise NotationError(
                say(
                    "That file's size is {size}, but its grid is {width}×{height}.",
                    size=quoted(size),
                    width=grid.width,
                    height=grid.height,
                )
            )
    clues = _clues(grid, sections, "across") | _clues(grid, sections, "down")
    title, author, copyright, notes = (
        "\n".join(sections.get(tag, ())) for tag in ("TITLE", "AUTHOR", "COPYRIGHT", "NOTEPAD")
    )
    marked = rows if "MARK" in "".join(sections.get("REBUS", ())).upper() else []
    small = ((r, c) for r, row in enumerate(marked) for c, one in enumerate(row) if one.islower())
    unread = (HIDDEN_BLOCKS,) * (":" in "".join(rows))
    unread += (say("the text above its first tag"),) * ("" in sections)
    crossword = Crossword(grid, clues, title, author, copyright, notes)
    return with_original(crossword, dict.fromkeys(small, CIRCLE), unread=unread)


def _sections(text: str) -> dict[str, list[str]]:
    sections, tag = dict[str, list[str]](), ""
    for line in filter(None, map(str.strip, text.splitlines())):
        if found := _TAG.fullmatch(line):
            tag = found[1].upper()
        else:
            sections.setdefault(tag, []).append(line)
    return sections


def _clues(grid: Grid, sections: dict[str, list[str]], direction: str) -> dict[str, str]:
    """They have no numbers, so one too few or too many would move the rest."""
    clues = sections.get(direction.upper(), [])
    names = [slot.name for slot in grid.slots if slot.direction == direction]
    if clues and len(clues) != len(names):
        both = {
            "clues": plural("{n} clue", "{n} clues", len(clues)),
            "words": plural("{n} word", "{n} words", len(names)),
        }
        raise NotationError(
            say("That file has {clues} across, but its grid has {words} across.", **both)
            if direction == "across"
            else say("That file has {clues} down, but its grid has {words} down.", **both)
        )
    return dict(zip(names, clues, strict=False))
