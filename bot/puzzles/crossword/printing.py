"""A PDF to print: the empty grid and its clues on one page, and the solution on another."""

from collections.abc import Iterator
from io import BytesIO
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from bot.core.text import say
from bot.drawing.paper import PAGE_HEIGHT, PAGE_WIDTH, font, write
from solvers.crossword import Crossword, Grid, Slot
from solvers.crossword.files import marked_cells
from solvers.crossword.rules import BLOCK, OPEN
from solvers.words import listing_of

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

_MARGIN, _GAP, _HEADING = 36, 14, 48
_WIDTH, _TOP = PAGE_WIDTH - 2 * _MARGIN, PAGE_HEIGHT - _MARGIN - _HEADING
_LARGEST_CELL, _TALLEST_GRID = 48, 400
_MOST_CLUES_IN_TWO_COLUMNS = 40
_TYPE_SIZES = (12, 11, 10, 9.5, 9, 8.5, 8, 7.5, 7)  # The largest that fits one page is used.
_LEADING, _BETWEEN_CLUES, _INDENT = 1.2, 0.3, 2.2  # As multiples of the type's size.
_DIRECTIONS = {"across": say("Across"), "down": say("Down")}


class _Column(NamedTuple):
    left: float
    top: float
    width: float
    page: int = 0


class _Line(NamedTuple):
    page: int
    left: float
    base: float
    text: str
    number: str  # To hang before it.
    is_a_heading: bool


def pdf(puzzle: Crossword) -> bytes:
    from reportlab.pdfgen.canvas import Canvas  # Few workers ever need it.

    size = (PAGE_WIDTH, PAGE_HEIGHT)
    page = Canvas(file := BytesIO(), size, invariant=True)
    title = puzzle.title or say("Crossword").plain()
    page.setTitle(title)
    page.setAuthor(puzzle.author)
    _heading(page, title, " · ".join(filter(None, (puzzle.author, puzzle.copyright))))
    _posed(page, puzzle)
    if OPEN not in str(grid := puzzle.grid):
        _heading(page, say("Solution").plain(), puzzle.title)
        cell = min(_WIDTH / grid.width, (_TOP - _MARGIN) / grid.height, _LARGEST_CELL)
        _grid(page, puzzle, (PAGE_WIDTH - cell * grid.width) / 2, cell, is_solved=True)
        page.showPage()
    page.save()
    return file.getvalue()


def lost(puzzle: Crossword) -> list[str]:
    """The characters that the font lacks, which print as boxes."""
    texts = puzzle.title, puzzle.author, puzzle.copyright, puzzle.notes, *puzzle.clues.values()
    known = font().face.charToGlyph
    return [it for it in dict.fromkeys("".join(texts)) if not (it.isspace() or ord(it) in known)]


def _heading(page: "Canvas", title: str, byline: str) -> None:
    for text, size, drop, bold in ((title, 20, 18, True), (byline, 10, 36, False)):
        line = " ".join(text.split())
        fitted = min(size, _WIDTH / max(font().stringWidth(line, 1), 1))
        write(page, (_MARGIN, PAGE_HEIGHT - _MARGIN - drop), line, fitted, bold=bold)


def _posed(page: "Canvas", puzzle: Crossword) -> None:
    """Many clues start in a column beside the grid. Those of a giant run on to more pages."""
    grid = puzzle.grid
    count = 4 if len(grid.slots) > _MOST_CLUES_IN_TWO_COLUMNS else 2
    pitch, beside = (_WIDTH + _GAP) / count, count // 4
    room = _WIDTH - beside * pitch
    cell = min(room / grid.width, _TALLEST_GRID / grid.height, _LARGEST_CELL)
    left = _MARGIN + beside * pitch + (room - cell * grid.width) / 2
    _grid(page, puzzle, left, cell, is_solved=False)
    tops = [_TOP] * beside + [_TOP - cell * grid.height - _GAP] * (count - beside)
    for size in (*_TYPE_SIZES, 9):
        lines = list(_laid_out(puzzle, _columns(tops, pitch), size))
        if not lines[-1].page:
            break
    for _, on_one_page in groupby(lines, lambda line: line.page):
        for _, x, y, text, number, is_a_heading in on_one_page:
            write(page, (x, y), text, size, bold=is_a_heading)
            if number:
                hang = font().stringWidth(f"{number}  ", size)
                write(page, (x - hang, y), number, size, bold=True)
        page.showPage()


def _columns(tops: list[float], pitch: float) -> Iterator[_Column]:
    number = 0
    while True:
        for index, top in enumerate(tops):
            yield _Column(_MARGIN + index * pitch, top, pitch - _GAP, number)
        number, tops = number + 1, [PAGE_HEIGHT - _MARGIN] * len(tops)


def _laid_out(puzzle: Crossword, columns: Iterator[_Column], size: float) -> Iterator[_Line]:
    """A clue stays in one column if it can, and a heading stays with its first clue."""
    column = next(columns)
    y, step = column.top, _LEADING * size
    is_sparse = len(puzzle.grid.slots) <= _MOST_CLUES_IN_TWO_COLUMNS and not puzzle.notes
    for heading, number, text in _items(puzzle):
        indent = _INDENT * size * bool(number)
        block = [heading] * bool(heading) + _wrapped(text, column.width - indent, size)
        starts_down = heading and is_sparse and column.left == _MARGIN and y < column.top
        if starts_down or (y - len(block) * step < _MARGIN and y < column.top):
            y = (column := next(columns)).top
        y -= step / 2 * bool(heading and y < column.top)
        for place, line in enumerate(block, -bool(heading)):
            if y - step < _MARGIN:
                y = (column := next(columns)).top
            y -= step
            left = column.left + indent * (place >= 0)
            yield _Line(column.page, left, y, line, number * (place == 0), place < 0)
        y -= _BETWEEN_CLUES * size


def _items(puzzle: Crossword) -> Iterator[tuple[str, str, str]]:
    """Each paragraph, after any heading and its number."""
    grid = puzzle.grid
    if puzzle.notes:
        yield "", "", puzzle.notes
    shows_lengths = _is_a_lattice(grid)
    for direction, slots in groupby(grid.slots, lambda slot: slot.direction):
        for place, slot in enumerate(slots):
            clue = puzzle.clues.get(slot.name, "").strip() or "_" * 12
            if shows_lengths and not (clue.endswith(")") and clue[-2:-1].isdigit()):
                clue += f" ({_lengths(grid, slot)})"
            yield "" if place else _DIRECTIONS[direction].plain(), str(slot.number), clue


def _is_a_lattice(grid: Grid) -> bool:
    """As British grids are, whose clues end with the answer's length."""
    cells = [cell for slot in grid.slots for cell in slot.cells]
    return len(cells) < 1.75 * len(set(cells))


def _lengths(grid: Grid, slot: Slot) -> str:
    listing = OPEN not in (word := grid.pattern(slot)) and listing_of(word)
    return ",".join(map(str, listing.lengths if listing else [slot.length]))


def _wrapped(text: str, width: float, size: float) -> list[str]:
    """A word that is wider than the column is broken."""
    lines = [""]
    for word in text.split():
        if font().stringWidth(longer := f"{lines[-1]} {word}".strip(), size) <= width:
            lines[-1] = longer
            continue
        lines += [""] * bool(lines[-1])
        for character in word:
            lines += [""] * (font().stringWidth(lines[-1] + character, size) > width)
            lines[-1] += character
    return lines


def _grid(page: "Canvas", puzzle: Crossword, left: float, cell: float, *, is_solved: bool) -> None:
    grid, numbers, marks = puzzle.grid, puzzle.grid.numbers, marked_cells(puzzle)
    page.setLineWidth(0.5)
    for row, letters in enumerate(grid.rows):
        for column, letter in enumerate(letters):
            x, y = left + column * cell, _TOP - (row + 1) * cell
            mark = marks.get((row, column))
            page.setFillGray(0.15 if letter == BLOCK else 0.85 if mark == "shade" else 1)
            page.rect(x, y, cell, cell, fill=1)
            page.setFillGray(0)
            if mark == "circle":
                page.circle(x + cell / 2, y + cell / 2, cell / 2)
            if number := numbers.get((row, column)):
                digits = min(0.28 * cell, 9)
                write(page, (x + 1.5, y + cell - digits), str(number), digits)
            if is_solved and letter != BLOCK:
                page.setFont(font().fontName, 0.58 * cell)
                page.drawCentredString(x + cell / 2, y + 0.2 * cell, letter)
    page.setLineWidth(1.4)
    page.rect(left, _TOP - grid.height * cell, grid.width * cell, grid.height * cell)
