from io import BytesIO

from PIL import Image, ImageChops

from bot.core.text import Text
from bot.drawing import theme
from bot.drawing.canvas import Box, Canvas, FlatCanvas
from bot.drawing.tiles import draw_tiles, draw_verdict


def test_a_flat_canvas_draws_what_the_general_one_does():
    def drawn(canvas):
        canvas.fill(Box(0, 0, 960, 10), theme.SHADE)
        draw_tiles(canvas, 20, ["100", "Й", "Q", "Ñ"], [True, True, False, False])
        draw_verdict(canvas, 160, "Çà y est", theme.GREEN, Text())
        assert canvas.colour_at((5, 5)) == theme.SHADE
        return Image.open(BytesIO(canvas.png())).convert("RGB")

    difference = ImageChops.difference(drawn(Canvas(330)), drawn(FlatCanvas(330)))
    assert max(most for _, most in difference.getextrema()) < 32
