"""A numbered grid: given letters bold on grey, and ours in blue.

Slots to blame are boxed with a solid line, and weak entries with a dashed one.
"""

from collections.abc import Collection
from itertools import cycle, pairwise

from bot.core.text import say
from bot.drawing import theme
from bot.drawing.canvas import Box, Canvas, Style
from solvers.crossword import Grid, Outcome, Rating
from solvers.crossword.rules import BLOCK, OPEN, Cell

_WIDE = 1280  # Telegram shrinks a photo to this.
_EDGE, _LARGEST_CELL, _LARGEST_USUAL_SIDE = 16, 150, 15
_KEY_HEIGHT, _THICKEST = 70, 10
_KEY = Style(theme.LABEL_SIZE, theme.BOLD, theme.RED)


def of(outcome: Outcome, rating: Rating | None) -> bytes:
    weak = [one.slot for one in rating.weak] if rating else []
    return draw(outcome.puzzle, outcome.fill, outcome.blame.slots if outcome.blame else (), weak)


def draw(
    puzzle: Grid, fill: Grid | None = None, blamed: Collection[str] = (), weak: Collection[str] = ()
) -> bytes:
    """`blamed` and `weak` are the names of slots."""
    slots = [puzzle.slot(name) for name in blamed or weak]
    sheet = _Sheet(puzzle, _KEY_HEIGHT if slots else 0)
    ink, wash = (theme.RED, theme.RED_WASH) if blamed else (theme.AMBER, theme.AMBER_WASH)
    sheet.wash({cell for slot in slots for cell in slot.cells}, wash)
    for slot in slots:
        sheet.outline(slot.cells[0], slot.cells[-1], ink, is_dashed=not blamed)
    sheet.write(fill or puzzle)
    if slots:
        canvas = sheet.canvas
        key = say("boxed: no words fit here") if blamed else say("dashed: a weak entry")
        canvas.text((canvas.width // 2, canvas.height - 46), key.plain(), _KEY._replace(colour=ink))
    return sheet.canvas.png()


class _Sheet:
    def __init__(self, puzzle: Grid, footer: int) -> None:
        side = max(puzzle.width, puzzle.height)
        width = theme.WIDTH if side <= _LARGEST_USUAL_SIDE else _WIDE
        self._puzzle, self._size = puzzle, min((width - 2 * _EDGE) // side, _LARGEST_CELL)
        self._left = (width - self._size * puzzle.width) // 2
        self._cells = [(r, c) for r in range(puzzle.height) for c in range(puzzle.width)]
        self.canvas = Canvas(self._size * puzzle.height + 2 * _EDGE + footer, width)

    def wash(self, marked: Collection[Cell], tint: str) -> None:
        whole = self._box((0, 0), self._cells[-1])
        self.canvas.fill(whole.inset(-4), theme.INK)
        for cell in self._cells:
            if self._puzzle[cell] != BLOCK:
                colour = theme.PAPER if self._puzzle[cell] == OPEN else theme.SHADE
                colour = tint if cell in marked else colour
                self.canvas.fill(self._box(cell, cell).inset(1), colour)

    def outline(self, first: Cell, last: Cell, ink: str, *, is_dashed: bool) -> None:
        thick = max(self._size // 8, 6) if is_dashed else max(self._size // 16, 4)
        thick = min(thick, _THICKEST)
        left, top, width, height = self._box(first, last).inset(-thick // 2)
        for x, length, colour in self._strokes(width, ink, is_dashed=is_dashed):
            for y in (top, top + height - thick):
                self.canvas.fill(Box(left + x, y, length, thick), colour)
        for y, length, colour in self._strokes(height, ink, is_dashed=is_dashed):
            for x in (left, left + width - thick):
                self.canvas.fill(Box(x, top + y, thick, length), colour)

    def _strokes(self, length: int, ink: str, *, is_dashed: bool) -> list[tuple[int, int, str]]:
        """The gaps are painted too, so that dashes show beside a block."""
        count = 2 * round(2 * length / self._size) + 1 if is_dashed else 1
        ends = [length * n // count for n in range(count + 1)]
        colours = cycle((ink, theme.PAPER))
        return [(start, end - start, next(colours)) for start, end in pairwise(ends)]

    def write(self, grid: Grid) -> None:
        size = self._size
        digits = Style(min(size * 34 // 100, theme.LABEL_SIZE), theme.MEDIUM, theme.INK)
        for cell, number in grid.numbers.items():
            left, top, *_ = self._box(cell, cell)
            across = size // 16 + len(str(number)) * digits.size * 30 // 100
            centre = left + across + 1, top + size // 20 + digits.size // 2
            self.canvas.text(centre, str(number), digits)
        ours = Style(size * 62 // 100, theme.MEDIUM, theme.BLUE)
        theirs = ours._replace(weight=theme.BOLD, colour=theme.INK)
        for cell in self._cells:
            if grid[cell].isalpha():
                x, y = self._box(cell, cell).centre
                style = ours if self._puzzle[cell] == OPEN else theirs
                self.canvas.text((x, y + digits.size * 45 // 100), grid[cell], style)

    def _box(self, first: Cell, last: Cell) -> Box:
        size, (row, column) = self._size, first
        spans = (last[1] - column + 1) * size, (last[0] - row + 1) * size
        return Box(self._left + column * size, _EDGE + row * size, *spans)
