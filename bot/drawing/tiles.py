"""Rows of tiles, as on the programme's board."""

from collections.abc import Sequence
from math import ceil

from bot.drawing import theme
from bot.drawing.canvas import Box, Canvas, Style, fitted

_MOST_A_ROW = 6
_HEIGHT, _GAP, _RADIUS, _PADDING = 136, 14, 20, 12


def tiles_height(count: int) -> int:
    return ceil(count / _MOST_A_ROW) * (_HEIGHT + _GAP) - _GAP


def draw_tiles(canvas: Canvas, top: int, labels: Sequence[str], solid: Sequence[bool]) -> None:
    """Solid tiles and hollow ones, in even rows, all in one size of type."""
    a_row = ceil(len(labels) / ceil(len(labels) / _MOST_A_ROW))
    room = (theme.WIDTH - 2 * theme.MARGIN + _GAP) // a_row - _GAP
    width = min(room, max(_HEIGHT, 44 * max(map(len, labels))))
    largest = Style(68, theme.BOLD, theme.PAPER)
    style = min(fitted(label, largest, width - 2 * _PADDING) for label in labels)
    for index, (label, is_solid) in enumerate(zip(labels, solid, strict=True)):
        row, column = divmod(index, a_row)
        in_this_row = min(a_row, len(labels) - row * a_row)
        left = (theme.WIDTH + _GAP - in_this_row * (width + _GAP)) // 2 + column * (width + _GAP)
        box = Box(left, top + row * (_HEIGHT + _GAP), width, _HEIGHT)
        if is_solid:
            canvas.rounded(box, _RADIUS, theme.BLUE)
            canvas.text(box.centre, label, style)
        else:
            canvas.rounded(box, _RADIUS, theme.LINE, stroke=4)
            canvas.text(box.centre, label, Style(style.size, theme.REGULAR, theme.MUTED))
