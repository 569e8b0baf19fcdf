"""The grid that every Sudoku picture is drawn on: givens bold on grey, and other digits in blue."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from bot.core.text import Text
from bot.drawing import theme
from bot.drawing.canvas import Box, Canvas, Style, text_width
from solvers.sudoku import Grid, Mark
from solvers.sudoku.rules import BOX_SHAPES

GIVEN = Style(64, theme.BOLD, theme.INK)
ENTRY = Style(64, theme.REGULAR, theme.BLUE)
PENCIL = Style(29, theme.MEDIUM, theme.MUTED)

_EDGE, _USUAL_CELL = 66, 96
_THIN, _THICK = 2, 6
_KEY_ROW = 68


class Key(NamedTuple):
    """An entry beneath the grid, written in the style that it explains."""

    label: Text
    style: Style
    background: str = theme.PAPER


class Sheet:
    """`lettered` also names the rows from A, down the right-hand side."""

    def __init__(self, puzzle: Grid, keys: Iterable[Key] = (), *, lettered: bool = False) -> None:
        self._puzzle, self._side, self._lettered = puzzle, puzzle.side, lettered
        self._size = (theme.WIDTH - _EDGE - (_EDGE if lettered else theme.MARGIN)) // self._side
        self._span = self._size * self._side
        self._keys = list(self._laid_out(keys))
        bottom = self._keys[-1][0].top + _KEY_ROW + 16 if self._keys else _EDGE + self._span + 30
        self.canvas = Canvas(bottom)

    def box(self, cell: int) -> Box:
        row, column = divmod(cell, self._side)
        return Box(_EDGE + column * self._size, _EDGE + row * self._size, self._size, self._size)

    def spot(self, mark: Mark) -> tuple[int, int]:
        """A pencil mark's place in its cell, as on a telephone's keys."""
        (x, y), (row, column) = self.box(mark.cell).centre, divmod(mark.digit - 1, 3)
        gap = self._size * 29 // _USUAL_CELL
        return x + (column - 1) * gap, y + (row - 1) * gap

    def wash(self, colours: Mapping[int, str]) -> None:
        """The backgrounds and the lines, which go under all else."""
        givens = {cell: theme.SHADE for cell, digit in enumerate(self._puzzle.cells) if digit}
        for cell, colour in {**givens, **colours}.items():
            self.canvas.fill(self.box(cell), colour)
        self._rule((1, 1), _THIN, theme.LINE)
        self._rule(BOX_SHAPES[self._side], _THICK, theme.INK)

    def digits(self, grid: Grid, skipping: Collection[int] = ()) -> None:
        for cell, digit in enumerate(grid.cells):
            if digit and cell not in skipping:
                self.write(cell, digit, GIVEN if self._puzzle.cells[cell] else ENTRY)

    def write(self, cell: int, content: int | str, style: Style) -> None:
        text = self._puzzle.symbols[content] if isinstance(content, int) else content
        scaled = style._replace(size=style.size * self._size // _USUAL_CELL)
        self.canvas.text(self.box(cell).centre, text, scaled)

    def ring(self, cell: int, colour: str, *, square: bool = False) -> None:
        box = self.box(cell).inset(self._size // 14)
        self.canvas.rounded(box, 8 if square else box.width // 2, colour, max(self._size // 16, 4))

    def pencil(self, marks: Iterable[Mark]) -> None:
        style = PENCIL._replace(size=max(PENCIL.size, PENCIL.size * self._size // _USUAL_CELL))
        for mark in marks:
            self.canvas.text(self.spot(mark), str(mark.digit), style)

    def png(self) -> bytes:
        label = Style(min(theme.LABEL_SIZE, self._size * 3 // 5), theme.REGULAR, theme.MUTED)
        for index in range(self._side):
            middle = _EDGE + index * self._size + self._size // 2
            self.canvas.text((middle, _EDGE // 2), str(index + 1), label)
            self.canvas.text((_EDGE // 2, middle), str(index + 1), label)
            if self._lettered:
                self.canvas.text((theme.WIDTH - _EDGE // 2, middle), chr(ord("A") + index), label)
        for box, key in self._keys:
            self.canvas.rounded(box, 14, key.background)
            self.canvas.text(box.centre, key.label.plain(), key.style)
        return self.canvas.png()

    def _rule(self, steps: tuple[int, int], width: int, colour: str) -> None:
        start, length = _EDGE - width // 2, self._span + width
        for index in range(0, self._side + 1, steps[0]):
            self.canvas.fill(Box(start, start + index * self._size, length, width), colour)
        for index in range(0, self._side + 1, steps[1]):
            self.canvas.fill(Box(start + index * self._size, start, width, length), colour)

    def _laid_out(self, keys: Iterable[Key]) -> Iterable[tuple[Box, Key]]:
        left, top = _EDGE, _EDGE + self._span + 26
        for key in keys:
            small = key._replace(style=key.style._replace(size=theme.LABEL_SIZE))
            width = text_width(key.label.plain(), small.style) + 44
            if left + width > theme.WIDTH - theme.MARGIN:
                left, top = _EDGE, top + _KEY_ROW
            yield Box(left, top, width, 60), small
            left += width + 12
