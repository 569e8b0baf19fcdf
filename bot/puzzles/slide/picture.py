"""A board in its tray. A tile that is home is solid, and one that is astray is hollow."""

from collections.abc import Collection
from typing import NamedTuple

from bot.drawing import theme
from bot.drawing.canvas import Box, Canvas, Style
from solvers.sliding import Board


class Tray(NamedTuple):
    """Where the cells lie. It fits a square `width` across, however long or tall the board is."""

    rows: int
    columns: int
    width: int = theme.WIDTH

    @property
    def margin(self) -> int:
        return self.width // 30

    @property
    def pitch(self) -> int:
        return (self.width - 2 * self.margin) // max(self.rows, self.columns, 3)

    @property
    def height(self) -> int:
        return self.rows * self.pitch + 2 * self.margin

    def cell(self, index: int) -> Box:
        row, column = divmod(index, self.columns)
        left = (self.width - self.columns * self.pitch) // 2 + column * self.pitch
        return Box(left, self.margin + row * self.pitch, self.pitch, self.pitch)

    def draw(self, canvas: Canvas) -> None:
        inside = Box(*self.cell(0)[:2], self.columns * self.pitch, self.rows * self.pitch)
        canvas.rounded(
            inside.inset(-self.margin * 2 // 3), self.margin, theme.MUTED, self.width // 160
        )


def draw_tile(canvas: Canvas, cell: Box, tile: int, *, home: bool, marked: bool = False) -> None:
    box, radius = cell.inset(max(cell.width // 28, 2)), cell.width // 8
    fill = theme.AMBER_WASH if marked else theme.BLUE if home else theme.SHADE
    canvas.rounded(box, radius, fill)
    if marked:
        canvas.rounded(box, radius, theme.AMBER, stroke=cell.width // 16)
    elif not home:
        canvas.rounded(box, radius, theme.LINE, stroke=max(cell.width // 50, 1))
    ink = theme.PAPER if home and not marked else theme.INK
    canvas.text(box.centre, str(tile), Style(cell.width * 12 // 25, theme.BOLD, ink))


def draw(board: Board, marked: Collection[int] = (), *, sliding: bool = False) -> bytes:
    """With `sliding`, an arrow in the gap shows which way the one marked tile goes."""
    tray = Tray(board.rows, board.columns)
    canvas = Canvas(tray.height)
    tray.draw(canvas)
    for index, (tile, wanted) in enumerate(zip(board.tiles, board.goal, strict=True)):
        if tile:
            draw_tile(canvas, tray.cell(index), tile, home=tile == wanted, marked=tile in marked)
        if sliding and tile in marked:
            arrow = {1: "→", -1: "←", board.columns: "↓", -board.columns: "↑"}[board.blank - index]
            style = Style(tray.pitch * 3 // 5, theme.BOLD, theme.AMBER)
            canvas.text(tray.cell(board.blank).centre, arrow, style)
    return canvas.png()
