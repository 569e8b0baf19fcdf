"""Final scores: a bar for each player, and the leaders' solid."""

import unicodedata
from collections.abc import Sequence

from bot.core.text import Text
from bot.drawing import theme
from bot.drawing.canvas import Box, Canvas, Style, can_draw, fitted, text_width

_TOP, _ROW = 130, 112
_MARK = "□"
_TITLE = Style(60, theme.BOLD, theme.INK)
_NAME = Style(46, theme.MEDIUM, theme.INK)


def draw(rows: Sequence[tuple[str, int]], title: Text) -> bytes:
    """`rows` are names and points, highest first."""
    canvas = Canvas(_TOP + _ROW * len(rows) + 24)
    heading = title.plain()
    canvas.text(
        (theme.WIDTH // 2, 68), heading, fitted(heading, _TITLE, theme.WIDTH - 2 * theme.MARGIN)
    )
    points = [score for _, score in rows]
    for index, (name, score) in enumerate(rows):
        place, leads = points.index(score) + 1, score == points[0] > 0
        box = Box(theme.MARGIN, _TOP + index * _ROW, theme.WIDTH - 2 * theme.MARGIN, _ROW - 14)
        canvas.rounded(box, 20, theme.BLUE if leads else theme.SHADE)
        style = Style(_NAME.size, theme.BOLD, theme.PAPER) if leads else _NAME
        middle = box.centre[1]
        canvas.text((box.left + 56, middle), str(place), style)
        canvas.text((box.left + box.width - 84, middle), str(score), style._replace(size=56))
        shown = _drawable(name.removeprefix("🤖 "))
        style = fitted(shown, style, box.width - 290)
        canvas.text((box.left + 116 + text_width(shown, style) // 2, middle), shown, style)
    return canvas.png()


def _drawable(name: str) -> str:
    """A mark stands for each character that the font lacks. The caption has every name in full."""
    seen = (
        it
        for it in unicodedata.normalize("NFC", name)
        if unicodedata.category(it) not in ("Cf", "Mn")
    )
    return "".join(it if can_draw(it) else _MARK for it in seen)
