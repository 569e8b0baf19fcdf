"""Rows of tiles, as on the programme's board."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil
from typing import TypeVar

from bot.core.text import Text
from bot.drawing import theme
from bot.drawing.canvas import Box, Canvas, Style, fitted

_Tile = TypeVar("_Tile")
_MOST_A_ROW = 6
_HEIGHT, _GAP, _RADIUS, _PADDING = 136, 14, 20, 12


def picked(tiles: Iterable[_Tile], used: Counter[_Tile]) -> list[bool]:
    """Which of `tiles` are `used`, taking the first of any that are equal."""
    left, flags = used.copy(), []
    for tile in tiles:
        flags.append(left[tile] > 0)
        left[tile] -= 1
    return flags


def draw_verdict(canvas: Canvas, top: int, verdict: Text | str, colour: str, note: Text) -> None:
    """Two lines beneath the tiles, which take 170 pixels."""
    middle, room = theme.WIDTH // 2, theme.WIDTH - 2 * theme.MARGIN
    shown = str(verdict)
    canvas.text((middle, top + 62), shown, fitted(shown, Style(52, theme.BOLD, colour), room))
    small, noted = Style(theme.LABEL_SIZE, theme.REGULAR, theme.MUTED), note.plain()
    canvas.text((middle, top + 120), noted, fitted(noted, small, room))


def tiles_height(count: int, most_a_row: int = _MOST_A_ROW) -> int:
    return ceil(count / most_a_row) * (_HEIGHT + _GAP) - _GAP


def draw_tiles(
    canvas: Canvas,
    top: int,
    labels: Sequence[str],
    solid: Sequence[bool],
    most_a_row: int = _MOST_A_ROW,
) -> None:
    """Solid tiles and hollow ones, in even rows, all in one size of type."""
    a_row = ceil(len(labels) / ceil(len(labels) / most_a_row))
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
