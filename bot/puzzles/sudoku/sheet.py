"""The grid that every Sudoku picture is drawn on: givens bold on grey, and other digits in blue."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from bot.core.text import Text
from bot.drawing import theme
from bot.drawing.canvas import Box, Canvas, Style, text_width
from bot.puzzles.sudoku import overlay
from solvers.sudoku import Grid, Mark
from solvers.sudoku.rules import BOX_SHAPES, SIDE
from solvers.sudoku.variants import drawing_of
from solvers.sudoku.variants.geometry import BOXES, outline

GIVEN = Style(64, theme.BOLD, theme.INK)
ENTRY = Style(64, theme.REGULAR, theme.BLUE)
PENCIL = Style(29, theme.MEDIUM, theme.MUTED)
SMALL_PENCIL = 22

_LEGEND = Style(0, theme.MEDIUM, theme.INK)

_EDGE, _USUAL_CELL = 66, 96
_OUTSIDE = 72  # Room on each side, for clues that stand there.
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
        self._drawing = drawing_of(puzzle)
        outside = _OUTSIDE * overlay.reaches_outside(self._drawing)
        self._edge = _EDGE + outside
        self._size = (
            theme.WIDTH - self._edge - outside - (_EDGE if lettered else theme.MARGIN)
        ) // self._side
        self._span = self._size * self._side
        own = (Key(label, _LEGEND, colour) for label, colour in overlay.legend(self._drawing))
        self._keys = list(self._laid_out((*keys, *own), self._edge + self._span + outside + 26))
        bottom = (
            self._keys[-1][0].top + _KEY_ROW + 16
            if self._keys
            else self._edge + self._span + outside + 30
        )
        self.canvas = Canvas(bottom)

    @property
    def is_crowded(self) -> bool:
        """Cages leave less room in a cell, so pencil marks are smaller."""
        return bool(self._drawing.cages)

    def box(self, cell: int) -> Box:
        row, column = divmod(cell, self._side)
        return Box(
            self._edge + column * self._size, self._edge + row * self._size, self._size, self._size
        )

    def spot(self, mark: Mark) -> tuple[int, int]:
        """A pencil mark's place in its cell, as on a telephone's keys."""
        (x, y), (row, column) = self.box(mark.cell).centre, divmod(mark.digit - 1, 3)
        if self.is_crowded:
            return x + (column - 1) * self._size // 4, y + (
                row - 1
            ) * self._size // 5 + self._size // 10
        gap = self._size * 29 // _USUAL_CELL
        return x + (column - 1) * gap, y + (row - 1) * gap

    def wash(self, colours: Mapping[int, str]) -> None:
        """The backgrounds and the lines, which go under all else."""
        givens = {cell: theme.SHADE for cell, digit in enumerate(self._puzzle.cells) if digit}
        for cell, colour in {**givens, **colours}.items():
            self.canvas.fill(self.box(cell), colour)
        extras = overlay.Overlay(self.canvas, self._drawing, self._edge, self._size)
        extras.beneath_the_grid()
        self._rule((1, 1), _THIN, theme.LINE)
        self._rule_regions()
        extras.over_the_grid()

    def digits(self, grid: Grid, skipping: Collection[int] = ()) -> None:
        for cell, digit in enumerate(grid.cells):
            if digit and cell not in skipping:
                self.write(cell, digit, GIVEN if self._puzzle.cells[cell] else ENTRY)

    def write(self, cell: int, content: int | str, style: Style) -> None:
        text = self._puzzle.symbols[content] if isinstance(content, int) else content
        size, (x, y) = style.size * self._size // _USUAL_CELL, self.box(cell).centre
        if self.is_crowded:
            size, y = size * 7 // 8, y + self._size // 16
        self.canvas.text((x, y), text, style._replace(size=size))

    def ring(self, cell: int, colour: str, *, square: bool = False) -> None:
        box = self.box(cell).inset(self._size // 14)
        self.canvas.rounded(box, 8 if square else box.width // 2, colour, max(self._size // 16, 4))

    def pencil(self, marks: Iterable[Mark]) -> None:
        style = PENCIL._replace(size=max(PENCIL.size, PENCIL.size * self._size // _USUAL_CELL))
        style = style._replace(size=SMALL_PENCIL) if self.is_crowded else style
        for mark in marks:
            self.canvas.text(self.spot(mark), str(mark.digit), style)

    def png(self) -> bytes:
        label = Style(min(theme.LABEL_SIZE, self._size * 3 // 5), theme.REGULAR, theme.MUTED)
        for index in range(self._side):
            middle = self._edge + index * self._size + self._size // 2
            self.canvas.text((middle, _EDGE // 2), str(index + 1), label)
            self.canvas.text((_EDGE // 2, middle), str(index + 1), label)
            if self._lettered:
                self.canvas.text((theme.WIDTH - _EDGE // 2, middle), chr(ord("A") + index), label)
        for box, key in self._keys:
            self.canvas.rounded(box, 14, key.background)
            self.canvas.text(box.centre, key.label.plain(), key.style)
        return self.canvas.png()

    def _rule_regions(self) -> None:
        if self._side != SIDE or self._drawing.regions == BOXES:
            self._rule(BOX_SHAPES[self._side], _THICK, theme.INK)
            return
        for ends in (side for region in self._drawing.regions for side in outline(region)):
            (left, top), (right, bottom) = (
                (round(self._edge + n * self._size) for n in end) for end in sorted(ends)
            )
            self.canvas.fill(
                Box(left, top, right - left, bottom - top).inset(-_THICK // 2), theme.INK
            )

    def _rule(self, steps: tuple[int, int], width: int, colour: str) -> None:
        start, length = self._edge - width // 2, self._span + width
        for index in range(0, self._side + 1, steps[0]):
            self.canvas.fill(Box(start, start + index * self._size, length, width), colour)
        for index in range(0, self._side + 1, steps[1]):
            self.canvas.fill(Box(start + index * self._size, start, width, length), colour)

    def _laid_out(self, keys: Iterable[Key], top: int) -> Iterable[tuple[Box, Key]]:
        left = _EDGE
        for key in keys:
            small = key._replace(style=key.style._replace(size=theme.LABEL_SIZE))
            width = text_width(key.label.plain(), small.style) + 44
            if left + width > theme.WIDTH - theme.MARGIN:
                left, top = _EDGE, top + _KEY_ROW
            yield Box(left, top, width, 60), small
            left += width + 12
