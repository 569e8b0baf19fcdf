"""Arrows that bow a little, so that they pass beside whatever lies straight between their ends."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeAlias

from PIL import Image, ImageDraw

from bot.drawing.canvas import Canvas

Point: TypeAlias = tuple[int, int]

_SCALE = 2
_WIDTH, _DASH, _HEAD, _MOST_BOW = 4, 9, 15, 46


def draw_arrows(
    canvas: Canvas,
    ends: Sequence[tuple[Point, Point]],
    colour: str,
    *,
    clearance: int,
    dashed: bool,
) -> None:
    """Each stops `clearance` short of both its ends."""
    if not ends:
        return
    mask = Image.new("L", (canvas.width * _SCALE, canvas.height * _SCALE))
    pen = ImageDraw.Draw(mask)
    for start, end in ends:
        path = _path(complex(*start), complex(*end), clearance)
        for index, piece in enumerate(pairwise(path)):
            if not (dashed and index % 2):
                pen.line(_scaled(*piece), 255, _WIDTH * _SCALE)
        if len(path) > 2:
            back = (path[-3] - path[-1]) / abs(path[-3] - path[-1]) * _HEAD
            pen.polygon(
                _scaled(path[-1], *(path[-1] + back * (1 + s) for s in (0.45j, -0.45j))), 255
            )
    canvas.stamp((0, 0), mask.reduce(_SCALE), colour)


def _path(start: complex, end: complex, clearance: int) -> list[complex]:
    """Points a dash apart, along a quadratic Bézier curve."""
    length = abs(end - start)
    if not length:
        return []
    control = (start + end) / 2 + (end - start) / length * 1j * min(length / 4, _MOST_BOW)
    count = int(length / _DASH) + 2
    shares = (step / count for step in range(count + 1))
    points = ((1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end for t in shares)
    return [point for point in points if min(abs(point - start), abs(point - end)) >= clearance]


def _scaled(*points: complex) -> list[tuple[float, float]]:
    return [(point.real * _SCALE, point.imag * _SCALE) for point in points]
