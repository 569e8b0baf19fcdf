"""Whether text looks like a crossword grid, and which grid an eaten paste most likely was."""

import re
from collections.abc import Sequence
from contextlib import suppress

from bot.puzzles.crossword import steering
from solvers import PuzzleError, crossword
from solvers.crossword.rules import MAX_SIDE, OPEN
from solvers.text import MAX_CHARACTERS

_BLOCKS, _OPENS = "#■█⬛◼▪", "*_?.□⬜◻▢·-"
_ROW = re.compile(rf"(?:[^\W\d_]|[{_BLOCKS}{_OPENS}])+")


def resemblance(text: str) -> float:
    """Digits make it a Sudoku, and mostly letters make it talk. Telegram may have eaten cells."""
    if len(text) > MAX_CHARACTERS or not re.search(f"[{_BLOCKS}*_?□⬜◻▢]|\\.\\.|…", text):
        return 0
    with suppress(PuzzleError):
        text = steering.set_apart(text)[0]
    rows = _rows_in(text)
    cells = "".join(rows)
    blocks, opens = (sum(map(cells.count, signs)) for signs in (_BLOCKS, _OPENS))
    if sum(map(str.isdigit, text)) > 8 or 2 * len(cells) < len("".join(text.split())) - 20:
        return 0
    if blocks and (opens or "■" in cells):
        return 0.8 if len(cells) >= 4 and (5 * (blocks + opens) >= len(cells) or not opens) else 0
    if len(rows) < 2 or 2 * opens < len(cells) or not cells.strip(".-"):
        return 0
    return 0.3 if len(rows) >= 9 and cells.strip(OPEN) else 0.8  # A Sudoku may be in letters.


def _rows_in(text: str) -> list[str]:
    text = text.replace("…", "...").replace("\ufe0f", "")
    squeezed = (re.sub(r"[\s,;|]", "", line) for line in re.split(r"[\n/]", text))
    lines = [line for line in squeezed if _ROW.fullmatch(line)]
    if any(re.search(r"\d", line) and re.search(r"[*_?]|\.\.", line) for line in text.split("\n")):
        return []
    runs = re.split(r"[\s,;]+", text.strip())
    if len(lines) == 1 and len(set(map(len, runs))) == 1 and len(runs[0]) > 1:
        return runs
    is_a_sentence = len(lines) == 1 and re.search(r"[^\W\d_]{2}", text) and " " in text.strip()
    return [] if is_a_sentence and len(set(map(len, text.split()))) > 1 else lines


def symmetric(lines: Sequence[Sequence[str]]) -> str | None:
    """A grid that is the same when turned half round, as published ones are: square, if any is."""
    rows = [[one.strip() for one in line] for line in lines if line and _is_a_row(line[0])]
    others = [line[0].strip() for line in lines if line and not _is_a_row(line[0])]
    matched = [_matching(row, opposite) for row, opposite in zip(rows, rows[::-1], strict=True)]
    widths = [width for width in range(MAX_SIDE + 1) if all(width in row for row in matched)]
    width = min(widths, key=lambda width: abs(width - len(rows)), default=0)
    with suppress(PuzzleError):
        if width and all(len(row[width]) == 1 for row in matched):
            grid = crossword.parse("\n".join(row[width][0] for row in matched))
            return "\n".join([grid.text.replace(OPEN, "."), *filter(None, others)])
    return None


def _matching(row: list[str], opposite: list[str]) -> dict[int, list[str]]:
    """By width, the readings of a row that mirror one of its opposite's."""
    turned, found = {_blocks_of(one)[::-1] for one in opposite}, dict[int, list[str]]()
    for one in row:
        shape = _blocks_of(one)
        if shape == shape[::-1] if row is opposite else shape in turned:
            found.setdefault(len(one), []).append(one)
    return found


def _is_a_row(line: str) -> bool:
    return bool(_ROW.fullmatch(line.strip())) and not steering.clauses_in(line)


def _blocks_of(row: str) -> tuple[bool, ...]:
    return tuple(cell in _BLOCKS for cell in row)
