"""One labelled cell: drawn with its lines and clutter, then spoilt as a camera or JPEG would."""

from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from bot.vision.tiles import BLANK, OTHER, TILE, Array, normalised
from scripts.train_digits import glyphs
from scripts.train_digits.writers import Writers

UNKNOWN = -1  # A label that is left out of the loss.

_SIDE = 64
_DIGITS = "123456789"
_NOT_DIGITS = (*"ACDEFHKMNPRUVWXYaemw#?", "10", "12", "13", "14", "15", "16")
_NOISE = np.random.default_rng(0).normal(size=(512, 512)).astype(np.float32)


class Labels(NamedTuple):
    symbol: int
    upright: int = UNKNOWN
    handwritten: int = UNKNOWN
    caged: int = 0


def sample(writers: Writers, rng: Random) -> tuple[Array, Labels]:
    if rng.random() < 0.035:
        return _on_a_bare_page(rng)
    ink, labels = _content(writers, rng)
    if rng.random() < (0.35 if labels.handwritten == 1 else 0.15):
        ink *= rng.uniform(0.33, 1)
    if rng.random() < 0.04 and labels.handwritten != 1:
        ink = _reversed_out(ink, rng)
    if rng.random() < 0.12 and labels.handwritten != 0:
        ink = np.maximum(ink, _rubbed_out(writers, rng))
    if rng.random() < (0.16 if labels.symbol == BLANK else 0.03):
        ink, labels = np.maximum(ink, _cage(rng)), labels._replace(caged=1)
    return _tile(np.maximum(ink, _clutter(rng, labels)), rng), labels


def _on_a_bare_page(rng: Random) -> tuple[Array, Labels]:
    """With no digits to set the usual contrast, as in most killers, the faintest mark is black."""
    ink, caged = _grid_lines(rng), rng.random() < 0.6
    ink = np.maximum(ink, _cage(rng)) if caged else ink
    return _tile(ink, rng, usual=rng.uniform(0.18, 0.55) ** 2), Labels(BLANK, caged=int(caged))


def real_sample(writers: Writers, rng: Random) -> tuple[Array, Labels]:
    """A cell with a digit by one of these writers, and never an imitation."""
    digit = rng.choice(_DIGITS)
    ink, labels = _as_entry(glyphs.real(digit, writers, rng), rng), Labels(int(digit), 1, 1)
    return _tile(np.maximum(ink, _clutter(rng, labels)), rng), labels


def _tile(ink: Array, rng: Random, usual: float | None = None) -> Array:
    contrast = rng.uniform(30, 200)
    page = rng.uniform(contrast + 15, 245) - contrast * (ink + _shading(rng))
    tile = _photographed(255 - page if rng.random() < 0.2 else page, contrast, rng)
    usual_contrast = np.array([contrast * (usual or rng.uniform(0.35, 1.1))])
    return np.asarray(normalised(tile[None], usual_contrast)[0])


def _content(writers: Writers, rng: Random) -> tuple[Array, Labels]:
    kind, digit = rng.random(), rng.choice(_DIGITS)
    if kind < 0.12:
        return _blank(writers, rng), Labels(BLANK)
    if kind < 0.22:
        return _candidates(writers, rng), Labels(BLANK)
    if kind < 0.245:
        return _in_type(rng.choice(_NOT_DIGITS), rng), Labels(OTHER)
    if kind < 0.255:
        return _blot(rng), Labels(OTHER)
    if kind < 0.57:
        return _by_hand(digit, writers, rng), Labels(int(digit), 1, 1)
    if kind < 0.9:
        return _in_type(digit, rng), Labels(int(digit), 1, 0)
    by_hand = rng.random() < 0.3
    ink = _by_hand(digit, writers, rng) if by_hand else _in_type(digit, rng)
    turns = rng.choice((1, 3) if digit in ("1689" if by_hand else "689") else (1, 2, 2, 3))
    return np.rot90(ink, turns).copy(), Labels(UNKNOWN, 0, int(by_hand))


def _in_type(text: str, rng: Random) -> Array:
    centre = rng.gauss(0.5, 0.045), rng.gauss(0.5, 0.05)
    height, stretch = rng.uniform(0.35, 0.8), rng.uniform(0.82, 1.2)
    lean = rng.gauss(0, 0.025), rng.gauss(0, 0.025)
    return _placed(glyphs.printed(text, rng), centre, height, stretch, lean)


def _by_hand(digit: str, writers: Writers, rng: Random) -> Array:
    """At times beside the candidates that came before it."""
    ink = _as_entry(glyphs.handwritten(digit, writers, rng), rng)
    if rng.random() < 0.08:
        corner = rng.choice((0.2, 0.2, 0.8)), rng.choice((0.17, 0.17, 0.83))
        marks = _in_a_row(rng.randint(1, 2), writers, rng)
        ink = np.maximum(ink, _placed(marks, corner, rng.uniform(0.16, 0.28)) * rng.uniform(0.4, 1))
    return ink


def _as_entry(glyph: Array, rng: Random) -> Array:
    centre = rng.gauss(0.5, 0.07), rng.gauss(0.5, 0.06)
    height, stretch = rng.uniform(0.44, 0.9), rng.uniform(0.7, 1.2)
    lean = rng.gauss(-0.02, 0.15), rng.gauss(-0.02, 0.08)
    ink = _placed(glyph, centre, height, stretch, lean)
    return np.asarray(ink * (1 + rng.uniform(0, 0.2) * _noise(_SIDE, 8, rng)))


def _blank(writers: Writers, rng: Random) -> Array:
    """Nothing, or pencil marks: in their places, or in a row."""
    ink, kind = np.zeros((_SIDE, _SIDE), np.float32), rng.random()
    by_hand = rng.random() < 0.2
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
        digit = _DIGITS[mark]
        glyph = glyphs.handwritten(digit, writers, rng) if by_hand else glyphs.printed(digit, rng)
        ink = np.maximum(ink, _placed(glyph, place, height))
    return ink * rng.uniform(0.35, 1)


def _candidates(writers: Writers, rng: Random) -> Array:
    """Jotted along an edge or in the middle, in one row or two. Several may be half a cell tall."""
    count = rng.choice((1, 1, 2, 2, 2, 2, 3, 3, 4))
    height = rng.uniform(0.2, 0.4 if count == 1 else 0.52)
    edge = rng.uniform(0.02, 0.14) + height / 2
    rows = [rng.choice((edge, edge, edge, 1 - edge, 0.5 if count > 1 or height < 0.28 else edge))]
    if height < 0.36 and rng.random() < 0.2:
        rows = [edge, 1 - edge]
    return np.asarray(np.max([_jotted(count, row, height, writers, rng) for row in rows], axis=0))


def _jotted(count: int, row: float, height: float, writers: Writers, rng: Random) -> Array:
    marks = _in_a_row(count, writers, rng)
    natural = height * marks.shape[1] / len(marks)
    width = min(natural * rng.uniform(0.7, 1.1), rng.uniform(0.8, 0.95))
    across = 0.5 + rng.choice((-1, -1, 1, rng.uniform(-1, 1))) * (0.5 - width / 2) * 0.8
    lean = rng.gauss(-0.02, 0.12), rng.gauss(0, 0.07)
    ink = _placed(marks, (across, row), height, width / natural, lean)
    return np.asarray((ink * rng.uniform(1, 2.2)).clip(0, 1))


def _in_a_row(count: int, writers: Writers, rng: Random) -> Array:
    """The pen is no finer for small digits, so their strokes are thicker for their size."""
    row, left = np.zeros((48, 60 * count), np.uint8), 2
    for digit in rng.sample(_DIGITS, count):
        glyph, tall = glyphs.handwritten(digit, writers, rng), rng.randint(36, 46)
        wide = int(np.clip(glyph.shape[1] * tall / len(glyph), 4, 38))
        top = rng.randint(0, 48 - tall)
        place = row[top : top + tall, left : left + wide]
        np.maximum(place, cv2.resize(glyph, (wide, tall), interpolation=cv2.INTER_AREA), out=place)
        left += wide + rng.randint(-2, 9)
    return cv2.dilate(row[:, : left + 3], np.ones((rng.randint(1, 3),) * 2, np.uint8))


def _rubbed_out(writers: Writers, rng: Random) -> Array:
    digit = rng.choice(_DIGITS)
    ink = _by_hand(digit, writers, rng) if rng.random() < 0.4 else _candidates(writers, rng)
    return np.asarray(cv2.GaussianBlur(ink, (0, 0), 1) * rng.uniform(0.05, 0.2))


def _cage(rng: Random) -> Array:
    """A killer's dashes just inside some sides of the cell, or its sum in the corner, or both."""
    ink, kind = np.zeros((_SIDE, _SIDE), np.float32), rng.random()
    inset, width, period = rng.randint(4, 9), rng.choice((1, 2, 2)), rng.uniform(6, 15)
    for side in rng.sample(range(4), rng.choice((1, 2, 2, 3, 3, 3))) if kind < 0.85 else ():
        dashes = (np.arange(_SIDE) / period + rng.random()) % 1 < rng.uniform(0.4, 0.7)
        along = slice(rng.choice((0, inset)), _SIDE - rng.choice((0, inset)))
        np.rot90(ink, side)[inset : inset + width, along] = dashes[along] * rng.uniform(0.7, 1.2)
    if kind > 0.55:
        total = glyphs.printed(str(rng.randint(3 if kind < 0.85 else 10, 35)), rng)
        height, margin = rng.uniform(0.13, 0.22), rng.uniform(0.05, 0.15)
        centre = margin + height * total.shape[1] / len(total) / 2, margin + height / 2
        ink = np.maximum(ink, _placed(total, centre, height))
    return ink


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
    size = max(1, round(glyph.shape[1] * scale * stretch)), round(height * _SIDE)
    small = cv2.resize(glyph, size, interpolation=cv2.INTER_AREA)
    shear = np.array([(1, lean[0]), (lean[1], 1)])
    shift = np.array(centre) * _SIDE - shear @ np.array(small.shape[::-1]) / 2
    moved = cv2.warpAffine(small, np.column_stack([shear, shift]), (_SIDE, _SIDE))
    return np.asarray(moved, np.float32) / 255


def _noise(side: int, grains: int, rng: Random) -> Array:
    top, left = rng.randrange(400), rng.randrange(400)
    return cv2.resize(_NOISE[top : top + grains, left : left + grains], (side, side))


def _point(rng: Random) -> tuple[int, int]:
    return rng.randrange(_SIDE), rng.randrange(_SIDE)
