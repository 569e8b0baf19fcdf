"""A palette from the colours that a picture was drawn with.

Mapping to a known palette is ten times quicker than having Pillow work one out.
"""

from functools import lru_cache
from math import dist
from typing import TypeAlias

from PIL import Image

Rgb: TypeAlias = tuple[int, ...]

_MOST_BLENDS = 14
SHADES = _MOST_BLENDS + 2
# Pillow matches colours to within 4 a channel, so a nearer blend could stand in for a flat colour.
_LEAST_DISTANCE = 14


@lru_cache(maxsize=32)
def palette_of(layers: frozenset[tuple[Rgb, Rgb]]) -> Image.Image:
    """Each colour and what it lay on, with the blends between them that smooth edges need."""
    flat = sorted({colour for layer in layers for colour in layer})
    steps = min(_MOST_BLENDS, (256 - len(flat)) // len(layers)) + 1
    blends = {
        _blend(under, over, step, steps) for under, over in layers for step in range(1, steps)
    }
    apart = [blend for blend in blends if min(dist(blend, one) for one in flat) > _LEAST_DISTANCE]
    image = Image.new("P", (1, 1))
    image.putpalette([channel for colour in (*flat, *sorted(apart)) for channel in colour])
    return image


@lru_cache(maxsize=32)
def shades_between(under: Rgb, over: Rgb) -> tuple[Rgb, ...]:
    return tuple(_blend(under, over, step, SHADES - 1) for step in range(SHADES))


def _blend(under: Rgb, over: Rgb, step: int, steps: int) -> Rgb:
    return tuple(a + (b - a) * step // steps for a, b in zip(under, over, strict=True))
