"""One labelled cell: drawn with its lines and clutter, then spoilt as a camera or JPEG would."""

from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from bot.vision.tiles import BLANK, OTHER, TILE, Array, normalised
from scripts.train_digits import glyphs

UNKNOWN = -1  # A label that is left out of the loss.

_SIDE = 64
_DIGITS = "123456789"
_NOT_DIGITS = (*"ACDEFHKMNPRUVWXYaemw#?", "10", "12", "13", "14", "15", "16")
_NOISE = np.random.default_rng(0).normal(size=(512, 512)).astype(np.float32)


class Labels(NamedTuple):
    symbol: int
    upright: int = UNKNOWN
    handwritten: int = UNKNOWN


def sample(rng: Random) -> tuple[Array, Labels]:
    ink, labels = _content(rng)
    if rng.random() < 0.15:
        ink *= rng.uniform(0.35, 1)
    if rng.random() < 0.04:
        ink = _reversed_out(ink, rng)
    ink = np.maximum(ink, _clutter(rng, labels))
    contrast = rng.uniform(30, 200)
    page = rng.uniform(contrast + 15, 245) - contrast * (ink + _shading(rng))
    tile = _photographed(255 - page if rng.random() < 0.2 else page, contrast, rng)
    return normalised(tile[None], np.array([contrast * rng.uniform(0.35, 1.1)]))[0], labels


def _content(rng: Random) -> tuple[Array, Labels]:
    kind, digit = rng.random(), rng.choice(_DIGITS)
    if kind < 0.17:
        return _blank(rng), Labels(BLANK)
    if kind < 0.20:
        return _in_type(rng.choice(_NOT_DIGITS), rng), Labels(OTHER)
    if kind < 0.21:
        return _blot(rng), Labels(OTHER)
    if kind < 0.39:
        return _by_hand(digit, rng), Labels(int(digit), 1, 1)
    if kind < 0.87:
        return _in_type(digit, rng), Labels(int(digit), 1, 0)
    by_hand = rng.random() < 0.25
    ink = _by_hand(digit, rng) if by_hand else _in_type(digit, rng)
    turns = rng.choice((1, 3) if digit in "689" else (1, 2, 2, 3))
    return np.rot90(ink, turns).copy(), Labels(UNKNOWN, 0, int(by_hand))


def _in_type(text: str, rng: Random) -> Array:
    centre = rng.gauss(0.5, 0.045), rng.gauss(0.5, 0.05)
    height, stretch = rng.uniform(0.35, 0.8), rng.uniform(0.82, 1.2)
    lean = rng.gauss(0, 0.025), rng.gauss(0, 0.025)
    return _placed(glyphs.printed(text, rng), centre, height, stretch, lean)


def _by_hand(digit: str, rng: Random) -> Array:
    centre = rng.gauss(0.5, 0.07), rng.gauss(0.5, 0.06)
    height, stretch = rng.uniform(0.42, 0.9), rng.uniform(0.8, 1.3)
    lean = rng.gauss(-0.1, 0.17), rng.gauss(-0.03, 0.1)
    ink = _placed(glyphs.handwritten(digit, rng), centre, height, stretch, lean)
    return np.asarray(ink * (1 + rng.uniform(0, 0.2) * _noise(_SIDE, 8, rng)))


def _blank(rng: Random) -> Array:
    """Nothing, or pencil marks: in their places, or in a row."""
    ink, kind = np.zeros((_SIDE, _SIDE), np.float32), rng.random()
    write = glyphs.handwritten if rng.random() < 0.25 else glyphs.printed
    height, pitch = rng.uniform(0.12, 0.26), rng.uniform(0.25, 0.33)
    marks = sorted(rng.sample(range(9), rng.choice((1, 1, 2, 2, 3, 3, 4, 5, 7, 9))))
    if kind < 0.45:
        places = [(0.5 + (m % 3 - 1) * pitch, 0.5 + (m // 3 - 1) * pitch) for m in marks]
    elif kind < 0.6:
        top, count = rng.choice((0.2, 0.5, 0.5, 0.8)), min(len(marks), 5)
        places = [(0.5 + (n - (count - 1) / 2) * height * 0.8, top) for n in range(count)]
    else:
        return ink
    for mark, place in zip(marks, places, strict=False):
        ink = np.maximum(ink, _placed(write(_DIGITS[mark], rng), place, height))
    return ink * rng.uniform(0.35, 1)


def _blot(rng: Random) -> Array:
    """Something crossed out."""
    ink = np.zeros((_SIDE, _SIDE), np.float32)
    scrawl = np.array([(rng.randint(10, 54), rng.randint(10, 54)) for _ in range(14)], np.int32)
    return cv2.polylines(ink, [scrawl], False, 1, rng.randint(2, 8))


def _reversed_out(ink: Array, rng: Random) -> Array:
    """On a solid disc or square, as some apps show a selection."""
    solid, inset = np.zeros_like(ink), rng.randint(1, 6)
    if rng.random() < 0.5:
        cv2.circle(solid, (32, 32), 32 - inset, 1, cv2.FILLED)
    else:
        solid[inset:-inset, inset:-inset] = 1
    return np.asarray(solid * (1 - ink) * rng.uniform(0.5, 1))


def _clutter(rng: Random, labels: Labels) -> Array:
    """Grid lines, and at times a ring, a link, a speck, a corner mark or the page behind."""
    ink = _grid_lines(rng)
    if rng.random() < 0.06:
        cv2.circle(ink, (32, 32), rng.randint(25, 31), rng.uniform(0.3, 1), rng.randint(1, 4))
    if rng.random() < (0.25 if labels.symbol == BLANK else 0.08):
        start, angle = _point(rng), rng.uniform(0, 2 * np.pi)
        ends = np.outer((rng.choice((0, -90)), 90), (np.cos(angle), np.sin(angle))) + start
        cv2.polylines(ink, [ends.astype(np.int32)], False, rng.uniform(0.1, 0.8), rng.randint(1, 2))
    if rng.random() < 0.1:
        cv2.circle(ink, _point(rng), rng.randint(1, 3), rng.uniform(0.3, 1), cv2.FILLED)
    if rng.random() < 0.04:
        ink = np.maximum(ink, _placed(glyphs.printed(rng.choice(_DIGITS), rng), (0.17, 0.2), 0.18))
    if rng.random() < (0.25 if labels.symbol == BLANK else 0.08):
        behind = _in_type(rng.choice((*_DIGITS, *_NOT_DIGITS)), rng)[:, ::-1]
        shifted = np.roll(behind, (rng.randint(-15, 15), rng.randint(-15, 15)), (0, 1))
        ink += cv2.GaussianBlur(shifted, (0, 0), 1.2) * rng.uniform(0.03, 0.16)
    return ink


def _grid_lines(rng: Random) -> Array:
    ink = np.zeros((_SIDE, _SIDE), np.float32)
    strength, drift = rng.uniform(0.1, 1.2), (rng.gauss(0, 2.2), rng.gauss(0, 2.2))
    for axis in (0, 1):
        for edge in (0, _SIDE - 1):
            at = edge + drift[axis]
            ends = np.array([(rng.gauss(at, 1), -4), (rng.gauss(at, 1), _SIDE + 4)], np.int32)
            thick = rng.random() < 0.33
            colour = rng.uniform(0.8, 1.4) if thick else strength
            width = rng.randint(3, 8) if thick else rng.randint(1, 3)
            if rng.random() < 0.95:
                cv2.polylines(ink, [np.roll(ends, axis, 1)], False, colour, width)
    return ink


def _shading(rng: Random) -> Array:
    """Uneven light, and at times a shadow's edge, a highlight, or a tint behind a pencil mark."""
    shade, kind = np.zeros((_SIDE, _SIDE), np.float32), rng.random()
    if kind < 0.1:
        centre = rng.choice((-40, 104)), rng.randint(-40, 104)
        cv2.circle(shade, centre[:: rng.choice((1, -1))], rng.randint(50, 85), 1, cv2.FILLED)
        shade = cv2.GaussianBlur(shade, (0, 0), rng.uniform(1, 5)) * rng.uniform(-0.3, 0.7)
    elif kind < 0.16:
        cv2.circle(shade, (32, 32), rng.randint(25, 31), 1, cv2.FILLED)
        shade *= rng.uniform(-0.4, 0.4)
    elif kind < 0.2:
        inset = rng.randint(1, 5)
        shade[inset:-inset, inset:-inset] = rng.uniform(-0.5, 0.5)
    elif kind < 0.24:
        spot = rng.choice((13, 32, 51)), rng.choice((13, 32, 51))
        cv2.circle(shade, spot, rng.randint(7, 10), rng.uniform(0.1, 0.5), cv2.FILLED)
    return np.asarray(shade + _noise(_SIDE, 3, rng) * rng.uniform(0, 0.05))


def _photographed(page: Array, contrast: float, rng: Random) -> Array:
    blur = rng.choice((rng.uniform(0.4, 1.2), rng.uniform(0.4, 2), rng.uniform(1.8, 3.3)))
    page = cv2.GaussianBlur(page, (0, 0), blur * rng.uniform(0.75, 1.15), sigmaY=blur)
    side = rng.randint(20, _SIDE)
    page = cv2.resize(page, (side, side), interpolation=cv2.INTER_AREA)
    grain = _noise(side, rng.randint(side // 2, side), rng)
    page = page + grain * contrast * rng.uniform(0, 0.25) ** 2
    if rng.random() < 0.3:
        page += (page - cv2.GaussianBlur(page, (0, 0), rng.uniform(1, 2.5))) * rng.uniform(0.3, 1.2)
    quality = cv2.IMWRITE_JPEG_QUALITY, rng.choice((45, 55, 65, 80, 95))
    file = cv2.imencode(".jpg", page.clip(0, 255).astype(np.uint8), quality)[1]
    seen = np.asarray(cv2.imdecode(file, cv2.IMREAD_GRAYSCALE), np.float32)
    return cv2.resize(seen, (TILE, TILE), interpolation=cv2.INTER_AREA)


def _placed(
    glyph: Array,
    centre: tuple[float, float],
    height: float,
    stretch: float = 1,
    lean: tuple[float, float] = (0, 0),
) -> Array:
    """The centre and the height are in cells."""
    scale = height * _SIDE / len(glyph)
    small = cv2.resize(glyph, None, fx=scale * stretch, fy=scale, interpolation=cv2.INTER_AREA)
    shear = np.array([(1, lean[0]), (lean[1], 1)])
    shift = np.array(centre) * _SIDE - shear @ np.array(small.shape[::-1]) / 2
    moved = cv2.warpAffine(small, np.column_stack([shear, shift]), (_SIDE, _SIDE))
    return np.asarray(moved, np.float32) / 255


def _noise(side: int, grains: int, rng: Random) -> Array:
    top, left = rng.randrange(400), rng.randrange(400)
    return cv2.resize(_NOISE[top : top + grains, left : left + grains], (side, side))


def _point(rng: Random) -> tuple[int, int]:
    return rng.randrange(_SIDE), rng.randrange(_SIDE)
