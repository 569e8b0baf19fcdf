"""A GIF made of patches. Each frame holds only what changed, so it is small and quick to encode."""

from io import BytesIO

from PIL import GifImagePlugin, Image

from bot.drawing.canvas import Box, Canvas


class Sprites:
    """They are drawn on one canvas, and so share the one palette that a GIF needs."""

    def __init__(self, canvas: Canvas) -> None:
        self._image = Image.open(BytesIO(canvas.png()))

    def cut(self, box: Box) -> Image.Image:
        return self._image.crop(_corners(box))


class Film:
    """Paste sprites on the screen, and `shoot` the part of it that they changed."""

    def __init__(self, backdrop: Image.Image) -> None:
        self._screen = backdrop.copy()
        header, _ = GifImagePlugin.getheader(backdrop.copy(), info={"loop": 0, "optimize": False})
        self._chunks = list(header)

    def paste(self, sprite: Image.Image, corner: tuple[int, int]) -> None:
        self._screen.paste(sprite, corner)

    def shoot(self, milliseconds: int, changed: Box | None = None) -> None:
        """Players stretch a frame of under 20 ms to 100."""
        box = changed or Box(0, 0, *self._screen.size)
        patch = self._screen.crop(_corners(box))
        self._chunks += GifImagePlugin.getdata(patch, box[:2], duration=milliseconds, disposal=1)

    def gif(self) -> bytes:
        return b"".join([*self._chunks, b";"])


def _corners(box: Box) -> tuple[int, int, int, int]:
    return box.left, box.top, box.left + box.width, box.top + box.height
