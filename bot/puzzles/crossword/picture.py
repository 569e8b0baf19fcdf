"""A numbered grid: given letters bold on grey, ours in blue, and the slots to blame boxed."""

from collections.abc import Collection

from bot.core.text import say
from bot.drawing import theme
from bot.drawing.canvas import Box, Canvas, Style
from solvers.crossword import Grid
from solvers.crossword.rules import BLOCK, OPEN, Cell

_WIDE = 1280  # Telegram shrinks a photo to this.
_EDGE, _LARGEST_CELL, _LARGEST_USUAL_SIDE = 16, 150, 15
_KEY_HEIGHT = 70
_KEY = Style(theme.LABEL_SIZE, theme.BOLD, theme.RED)


def draw(puzzle: Grid, fill: Grid | None = None, blamed: Collection[str] = ()) -> bytes:
    """`blamed` are the names of slots."""
    sheet = _Sheet(puzzle, _KEY_HEIGHT if blamed else 0)
    slots = [puzzle.slot(name) for name in blamed]
    sheet.wash({cell for slot in slots for cell in slot.cells})
    for slot in slots:
        sheet.outline(slot.cells[0], slot.cells[-1])
    sheet.write(fill or puzzle)
    if blamed:
        canvas, key = sheet.canvas, say("boxed: no words fit here")
        canvas.text((canvas.width // 2, canvas.height - 46), key.plain(), _KEY)
    return sheet.canvas.png()


class _Sheet:
    def __init__(self, puzzle: Grid, footer: int) -> None:
        side = max(puzzle.width, puzzle.height)
        width = theme.WIDTH if side <= _LARGEST_USUAL_SIDE else _WIDE
        self._puzzle, self._size = puzzle, min((width - 2 * _EDGE) // side, _LARGEST_CELL)
        self._left = (width - self._size * puzzle.width) // 2
        self._cells = [(r, c) for r in range(puzzle.height) for c in range(puzzle.width)]
        self.canvas = Canvas(self._size * puzzle.height + 2 * _EDGE + footer, width)

    def wash(self, blamed: Collection[Cell]) -> None:
        whole = self._box((0, 0), self._cells[-1])
        self.canvas.fill(whole.inset(-4), theme.INK)
        for cell in self._cells:
            if self._puzzle[cell] != BLOCK:
                colour = theme.PAPER if self._puzzle[cell] == OPEN else theme.SHADE
                colour = theme.RED_WASH if cell in blamed else colour
                self.canvas.fill(self._box(cell, cell).inset(1), colour)

    def outline(self, first: Cell, last: Cell) -> None:
        thick = max(self._size // 16, 4)
        left, top, width, height = self._box(first, last).inset(-thick // 2)
        for y in (top, top + height - thick):
            self.canvas.fill(Box(left, y, width, thick), theme.RED)
        for x in (left, left + width - thick):
            self.canvas.fill(Box(x, top, thick, height), theme.RED)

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
