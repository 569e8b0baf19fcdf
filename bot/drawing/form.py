"""A player's last days: a bar for each one's points, and under it the dailies that they solved."""

from collections.abc import Sequence
from datetime import date

from bot.core.text import Text, say
from bot.drawing import theme
from bot.drawing.canvas import Box, Canvas, Style, fitted, text_width

_FLOOR, _TALLEST, _DAILIES, _HEIGHT = 430, 270, 570, 670
_HEADING = Style(44, theme.BOLD, theme.INK)
_LABEL = Style(theme.LABEL_SIZE, theme.MEDIUM, theme.MUTED)
_COUNT = Style(theme.LABEL_SIZE, theme.BOLD, theme.INK)


def draw(days: Sequence[tuple[date, int, int]]) -> bytes:
    canvas, step = Canvas(_HEIGHT), (theme.WIDTH - 2 * theme.MARGIN) // len(days)
    most = max(points for _, points, _ in days)
    _head(canvas, say("Points, by day"), 56)
    _head(canvas, say("Dailies solved"), _DAILIES - 36)
    canvas.fill(Box(theme.MARGIN, _FLOOR, theme.WIDTH - 2 * theme.MARGIN, 3), theme.LINE)
    for index, (day, points, solved) in enumerate(days):
        column = Box(theme.MARGIN + index * step, _DAILIES, step, step).inset(5)
        middle, height = column.centre[0], max(_TALLEST * points // max(most, 1), 6)
        if points:
            canvas.fill(Box(column.left, _FLOOR - height, column.width, height), theme.BLUE)
            canvas.text(
                (middle, _FLOOR - height - 28), str(points), fitted(str(points), _COUNT, step)
            )
        canvas.text((middle, _FLOOR + 34), str(day.day), _LABEL)
        canvas.rounded(column, 12, theme.GREEN if solved else theme.SHADE)
        if solved:
            canvas.text(column.centre, str(solved), _COUNT._replace(colour=theme.PAPER))
    return canvas.png()


def _head(canvas: Canvas, heading: Text, middle: int) -> None:
    text = heading.plain()
    canvas.text((theme.MARGIN + text_width(text, _HEADING) // 2, middle), text, _HEADING)
