"""Smooth shapes and text, stamped from cached masks."""

from functools import lru_cache
from io import BytesIO
from typing import NamedTuple, cast

from PIL import Image, ImageColor, ImageDraw

from bot.drawing import theme
from bot.drawing.palette import SHADES, Rgb, palette_of, shades_between

_OVERSAMPLING = 4  # Pillow does not smooth the edges of shapes.
_NEAREST_SHADE = bytes(round(coverage * (SHADES - 1) / 255) for coverage in range(256))


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def centre(self) -> tuple[int, int]:
        return self.left + self.width // 2, self.top + self.height // 2

    def inset(self, pixels: int) -> "Box":
        left, top, width, height = self
        return Box(left + pixels, top + pixels, width - 2 * pixels, height - 2 * pixels)


class Style(NamedTuple):
    size: int
    weight: int
    colour: str


class Canvas:
    def __init__(self, height: int, width: int = theme.WIDTH) -> None:
        self._image = Image.new("RGB", (width, height), theme.PAPER)
        self.width, self.height = width, height
        self._layers: set[tuple[Rgb, Rgb]] = set()

    def fill(self, box: Box, colour: str) -> None:
        self._layers.add((ImageColor.getrgb(colour),) * 2)
        self._image.paste(colour, (box.left, box.top, box.left + box.width, box.top + box.height))

    def rounded(self, box: Box, radius: int, colour: str, stroke: int = 0) -> None:
        """A rounded box: solid, or an outline `stroke` pixels thick."""
        self.stamp(box[:2], _rounded_mask(box.width, box.height, radius, stroke), colour)

    def line(self, start: tuple[int, int], end: tuple[int, int], colour: str, width: int) -> None:
        """A short one, as its mask is cached."""
        left, top = min(start[0], end[0]) - width, min(start[1], end[1]) - width
        ends = start[0] - left, start[1] - top, end[0] - left, end[1] - top
        self.stamp((left, top), _line_mask(ends, width), colour)

    def text(self, centre: tuple[int, int], text: str, style: Style) -> None:
        mask, left, top = _text_mask(text, style.size, style.weight)
        self.stamp((centre[0] + left, centre[1] + top), mask, style.colour)

    def png(self) -> bytes:
        """With a palette, it is a third of the size and quicker to encode."""
        file = BytesIO()
        palette = palette_of(frozenset({*self._layers, (ImageColor.getrgb(theme.PAPER),) * 2}))
        paletted = self._image.quantize(palette=palette, dither=Image.Dither.NONE)
        paletted.save(file, "PNG", compress_level=3)
        return file.getvalue()

    def colour_at(self, point: tuple[int, int]) -> str:
        return "#" + bytes(cast(Rgb, self._image.getpixel(point))).hex()

    def stamp(self, corner: tuple[int, int], mask: Image.Image, colour: str) -> None:
        under = cast(Rgb, self._image.getpixel(corner))
        self._layers.add((under, ImageColor.getrgb(colour)))
        self._image.paste(colour, corner, mask)


class FlatCanvas(Canvas):
    """For a picture in which each shape and each text lies on one flat colour.

    Its pixels are places in a palette from the start, so nothing has to be blended or matched.
    """

    def __init__(self, height: int, width: int = theme.WIDTH) -> None:
        self._image = Image.new("P", (width, height))
        self.width, self.height = width, height
        self._palette: dict[Rgb, int] = {ImageColor.getrgb(theme.PAPER): 0}

    def fill(self, box: Box, colour: str) -> None:
        self.stamp(box[:2], Image.new("L", box[2:], 255), colour)

    def png(self) -> bytes:
        self._image.putpalette([channel for colour in self._palette for channel in colour])
        self._image.save(file := BytesIO(), "PNG", compress_level=3)
        return file.getvalue()

    def colour_at(self, point: tuple[int, int]) -> str:
        return "#" + bytes(self._rgb_at(point)).hex()

    def stamp(self, corner: tuple[int, int], mask: Image.Image, colour: str) -> None:
        shades, known = (
            shades_between(self._rgb_at(corner), ImageColor.getrgb(colour)),
            self._palette,
        )
        places = bytes(known.setdefault(shade, len(known)) for shade in shades)
        by_coverage = _NEAREST_SHADE.translate(places.ljust(256))
        pixels = mask.tobytes().translate(by_coverage)
        self._image.paste(Image.frombuffer("P", mask.size, pixels), corner)

    def _rgb_at(self, point: tuple[int, int]) -> Rgb:
        return list(self._palette)[cast(int, self._image.getpixel(point))]


def text_width(text: str, style: Style) -> int:
    return _text_mask(text, style.size, style.weight)[0].width


def can_draw(character: str) -> bool:
    """The font draws the same box for every character that it lacks."""

    def ink(text: str) -> bytes:
        return _text_mask(text, theme.LABEL_SIZE, theme.REGULAR)[0].tobytes()

    return character == " " or ink(character) not in (b"", ink("\uffff"))


def fitted(text: str, style: Style, width: int) -> Style:
    """`style`, made smaller if that is what it takes to fit `text` into `width`."""
    natural = text_width(text, style)
    return style if natural <= width else style._replace(size=style.size * width // natural)


@lru_cache(maxsize=64)
def _rounded_mask(width: int, height: int, radius: int, stroke: int) -> Image.Image:
    scale = _OVERSAMPLING
    mask = Image.new("L", (width * scale, height * scale))
    ImageDraw.Draw(mask).rounded_rectangle(
        (0, 0, mask.width - 1, mask.height - 1),
        radius * scale,
        fill=None if stroke else 255,
        outline=255,
        width=stroke * scale,
    )
    return mask.reduce(scale)


@lru_cache(maxsize=8)
def _line_mask(ends: tuple[int, ...], width: int) -> Image.Image:
    scale = _OVERSAMPLING
    mask = Image.new("L", ((max(ends[::2]) + width) * scale, (max(ends[1::2]) + width) * scale))
    ImageDraw.Draw(mask).line([scale * one for one in ends], 255, width * scale)
    return mask.reduce(scale)


@lru_cache(maxsize=512)
def _text_mask(text: str, size: int, weight: int) -> tuple[Image.Image, int, int]:
    """The text's ink, and its offset from the centre of the line."""
    font = theme.font(size, weight)
    left, top, right, bottom = map(int, font.getbbox(text, anchor="mm"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font, anchor="mm")
    return mask, left, top
