"""What every PDF shares: its page, and a font that has more than Latin-1."""

from functools import cache
from typing import TYPE_CHECKING

from bot.drawing import theme

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont
    from reportlab.pdfgen.canvas import Canvas

PAGE_WIDTH, PAGE_HEIGHT = 595, 792  # In points: as wide as A4, and as tall as Letter.


@cache
def font() -> "TTFont":
    from reportlab.pdfbase.pdfmetrics import registerFont  # Few workers ever need it.
    from reportlab.pdfbase.ttfonts import TTFont

    registerFont(loaded := TTFont("Inter", theme.font_file()))
    return loaded


def write(
    page: "Canvas", at: tuple[float, float], text: str, size: float, *, bold: bool = False
) -> None:
    """The font comes in one weight, so bold is drawn with an outline."""
    page.saveState()
    page.setFont(font().fontName, size)
    page.setLineWidth(size / 25)
    page.drawString(*at, text, mode=2 if bold else 0)
    page.restoreState()
