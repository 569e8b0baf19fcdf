"""Splitting a text that holds many puzzles, one a line or one a block of rows.

A damaged puzzle keeps its place, to be refused there, and never borrows a row from the next.
A text may have millions of lines, so they are never listed: a paragraph is a span of the text.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, islice, pairwise
from typing import NamedTuple

from solvers.errors import PuzzleError
from solvers.sudoku import saved
from solvers.sudoku.extra_rules import UnknownRuleError, rules_in, without_rules
from solvers.sudoku.layout import BLANKS, lines_of
from solvers.sudoku.notation import parse, runs_in
from solvers.sudoku.pencil_marks import read_pencil_marks
from solvers.sudoku.rules import SIDE
from solvers.sudoku.variants.notation import is_written_out
from solvers.sudoku.variants.puzzle import Variant
from solvers.text import MAX_CHARACTERS, MAX_LINES, plain

_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|\Z)")
_ON_ONE_LINE = re.compile(r"[0-9.]{30}|(?:[0-9.]?[,;\t]){60}|[0-9a-p.]{200}|^[0-4.]{16}$")
_A_VARIANT = re.compile(
    r"n4ig\S{20}|3x3:d?:k:|killer \S{50}|[<^]\S{40}|(?:f-puzzles\.com|sudokupad\.app)/\S"
)
_TITLE = re.compile(r"\W*(?![xo]{3})[a-z]{3}")
_WORD = re.compile(r"(?![xo]{3})[a-z]{3}")
_CLASSIC = re.compile(r"classic|standard|normal|plain|\bregular")
_EMPTY_ROW = re.compile(r"[,;\t]{8}")
_PLAIN_ROW = re.compile(r"[ |]*(?:[0-9.x_][ |]*){9}|(?:[0-9.]?[,;\t]){8}[0-9.]?")
_WITHOUT_BLANKS = dict.fromkeys(map(ord, BLANKS))
_LONGEST_ROW = 200
_MOST_CELLS_IN_A_ROW, _FEWEST_CELLS = 36, 5
_LINES_A_SLICE = 256


class _Paragraph(NamedTuple):
    start: int
    end: int
    by_a_whole_line: bool


def split(text: str, check_time: Callable[[], None] = lambda: None) -> Iterator[str]:
    """Each puzzle's own text, for `parse`. `check_time` is called often, and may raise."""
    return Collection(text, check_time).puzzles()


def is_a_sudoku(text: str) -> bool:
    try:
        return bool(parse(text))
    except UnknownRuleError:  # A word list may have the word, but has no grid.
        with suppress(PuzzleError):
            return bool(parse(without_rules(text)))
        return False
    except PuzzleError:
        return False


def is_one_grid(text: str) -> bool:
    """Such as one of pencil marks, whose every row is as long as a whole puzzle."""
    with suppress(PuzzleError):
        grid = parse(text)
        if isinstance(grid, Variant):
            return len(runs_in(text)) < 2 or is_written_out(text)
        has_a_run = runs_in(saved.unpacked(text))
        return grid.side != SIDE or not has_a_run or bool(read_pencil_marks(plain(text)))
    return False


def under_titles(lines: Iterable[str]) -> Iterator[str]:
    """Lines but for comments, each with any rule that a title or comment above it has stated."""
    rule = None
    for line in lines:
        is_comment = line.lstrip().startswith("#")
        if is_comment or not _is_whole(line.lower()):
            rule = _rule_after(line, rule)
        if not is_comment:
            yield _under(rule, line)


def _rule_after(title: str, rule: str | None) -> str | None:
    title = title.lower()
    return " sudoku ".join(rules_in(title)) or (None if _CLASSIC.search(title) else rule)


def _under(rule: str | None, piece: str) -> str:
    return f"{rule} sudoku\n{piece}" if rule else piece


@dataclass
class Collection:
    text: str
    check_time: Callable[[], None] = lambda: None
    titles: list[str] = field(default_factory=list)  # The first few that were passed over.
    _rule: str | None = None  # One that a title has stated for the puzzles beneath it.

    def puzzles(self) -> Iterator[str]:
        pieces = self._games() if saved.is_document(self.text) else self._grids()
        return (_under(self._rule, piece) for piece in pieces)

    def _games(self) -> Iterator[str]:
        text = self.text
        marks = saved.XML_GAME if saved.XML_GAME.search(text) else saved.SECTION
        starts = chain([0], (mark.start() for mark in marks.finditer(text)), [len(text)])
        for index, (start, end) in enumerate(pairwise(starts)):
            self.check_time()
            piece = text[start : min(end, start + saved.LONGEST_GAME + 1)]
            tag = saved.XML_GAME.match(piece)
            if index or end == len(text):
                yield tag[0] if tag else piece
            self._heed(piece[tag.end() :] if tag else "" if index else piece)

    def _grids(self) -> Iterator[str]:
        bands: list[str] = []  # The rows so far of a grid that has gaps in it.
        for part in self._parts():
            pieces, rows = ([part], []) if isinstance(part, str) else self._read(part)
            if not rows or len(bands) + len(rows) > SIDE:
                yield from _joined(bands)
                bands = []
            bands += rows
            yield from pieces
        yield from _joined(bands)

    def _parts(self) -> Iterator[_Paragraph | str]:
        """Runs of lines between gaps and titles, and each line that is a whole puzzle."""
        start, was_whole = None, False
        for at, typed in self._lines(0, len(self.text)):
            line = (typed if typed.isascii() else plain(typed[:_LONGEST_ROW])).lower()
            is_whole, is_comment = _is_whole(line), line.lstrip().startswith("#")
            is_a_gap = not line.strip() and not _EMPTY_ROW.fullmatch(line)
            is_a_title = not is_whole and _is_a_title(line)
            if is_comment:
                self._heed(line)
            elif not (is_whole or is_a_gap or is_a_title):
                start = at if start is None else start
            else:
                if start is not None:
                    yield _Paragraph(start, at, was_whole or is_whole)
                start, was_whole = None, is_whole or (was_whole and is_a_gap and start is None)
                if is_whole:
                    yield typed
                elif is_a_title:
                    self._pass_over(typed)

    def _lines(self, start: int, end: int) -> Iterator[tuple[int, str]]:
        """With where each starts. One past the limit is cut, and the last is always a gap."""
        for count, found in enumerate(_LINE.finditer(self.text, start, end), 1):
            if not count % _LINES_A_SLICE:
                self.check_time()
            at, stop = found.span(1)
            yield at, self.text[at : min(stop, at + MAX_CHARACTERS + 1)]

    def _lines_in(self, part: _Paragraph) -> Iterator[str]:
        lines = (line for _, line in self._lines(part.start, part.end))
        return (line for line in lines if line and not line.lstrip().startswith("#"))

    def _pass_over(self, title: str) -> None:
        self._heed(title)
        if len(self.titles) < MAX_LINES:
            self.titles.append(title)

    def _heed(self, title: str) -> None:
        self._rule = _rule_after(title, self._rule)

    def _read(self, part: _Paragraph) -> tuple[Iterator[str] | list[str], list[str]]:
        """Its puzzles, or else the few rows that it adds to one."""
        lines = list(islice(self._lines_in(part), MAX_LINES + 1))
        if len(lines) <= MAX_LINES and _is_a_grid(lines):
            return ["\n".join(lines)], []
        has_dashes = any(re.search(r"\d-|-\d", line) for line in lines)

        def rows() -> Iterator[str]:
            return (line for line in self._lines_in(part) if _is_a_row(line.lower(), has_dashes))

        first = list(islice(rows(), 4))
        is_rows = len(first) > 1 and any(map(_PLAIN_ROW.fullmatch, first))
        if part.by_a_whole_line and not is_rows and len(lines) < SIDE - 1:
            return list(filter(_is_part_of_a_puzzle, lines)), []
        if len(first) > 3:
            return _in_nines(rows), []
        for line in lines:
            self._heed(line)
        return [], first


def _is_whole(line: str) -> bool:
    """Whether it has too many cells for a row, whatever else is wrong with it."""
    if len(line) < 16:
        return False
    if _ON_ONE_LINE.search(line) or _A_VARIANT.search(line) or saved.PACKED_LINK.search(line):
        return True
    if len(line) <= _MOST_CELLS_IN_A_ROW:
        return False
    rest = line.translate(_WITHOUT_BLANKS)
    digits, letters = sum(map(str.isdecimal, rest)), sum(map(str.isalpha, rest))
    cells = digits + len(line) - len(rest)
    return digits > 4 and cells > max(_MOST_CELLS_IN_A_ROW, letters)


def _is_a_title(line: str) -> bool:
    if _TITLE.match(line) or line.strip() == "x":
        return True
    return bool(_WORD.search(line)) and len(re.findall(r"[0-9._x*-]", line)) < SIDE - 1


def _is_part_of_a_puzzle(line: str) -> bool:
    found = lines_of(plain(line[:_LONGEST_ROW]))
    return bool(found) and len(found[0].cells) >= _FEWEST_CELLS


def _is_a_grid(lines: list[str]) -> bool:
    if len(lines) == SIDE and all(map(_PLAIN_ROW.fullmatch, lines)):
        return True
    with suppress(PuzzleError):
        return bool(parse("\n".join(lines)))
    return False


def _is_a_row(line: str, blanks_are_dashes: bool) -> bool:
    if _PLAIN_ROW.fullmatch(line) or (blanks_are_dashes and line.strip() == "-" * SIDE):
        return True
    found = lines_of(line) if len(line) <= _LONGEST_ROW else []
    return len(found) == 1 and len(found[0].cells) >= SIDE - 2 and len(found[0].strays) <= 1


def _in_nines(rows: Callable[[], Iterator[str]]) -> Iterator[str]:
    """Grids with nothing between them, or only a header of column numbers."""
    headers = islice(rows(), 0, None, SIDE + 1)
    has_headers = all(re.sub(r"\D", "", row) == "123456789" for row in headers)
    size = SIDE + has_headers
    if sum(1 for _ in rows()) % size:
        yield "\n".join(islice(rows(), MAX_LINES + 1))
        return
    for grid in zip(*[rows()] * size, strict=True):
        yield "\n".join(grid[has_headers:])


def _joined(rows: list[str]) -> list[str]:
    """The rows as one puzzle. A row on its own is more likely a note."""
    return ["\n".join(rows)] if len(rows) > 1 else []
