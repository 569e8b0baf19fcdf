"""Characters as masks, cropped to their ink: set in type, or written by hand."""

from functools import cache
from random import Random

import cv2
import numpy as np
from fontpkg.pil import truetype
from PIL import Image, ImageDraw

from bot.vision.tiles import Array
from scripts.train_digits.writers import Writers

# Each is the package `fontpkg-<name>`. The benchmark's fonts must stay out of these lists.
PRINTED = (
    *("archivo", "arimo", "arimo", "inter", "jost", "libre-franklin", "montserrat", "nunito"),
    *("open-sans", "oswald", "quicksand", "roboto", "roboto-condensed", "source-sans-3"),
    *("work-sans", "ibm-plex-mono", "libre-baskerville", "noto-serif", "roboto-slab"),
    "source-serif-4",
)
SCRIPTS = ("caveat", "indie-flower", "kalam", "shadows-into-light")

# Ways to write each digit. A stroke is a curve through points `xy` on a 10×10 pad, y downwards.
_STROKES = {
    "1": ("23 42 60|60 55 59", "32 50|50 59|29 89", "13 60|60 59|09 99", "05 43 70|70 65 69"),
    "2": ("12 40 71 74 46 19|19 58 99", "21 50 82 66 29 07 36 68 99", "11 50 72 19|19 99"),
    "3": ("11 50 81 63 34|34 75 87 59 18", "10 80|80 34|34 75 87 59 18", "20 70 72 44 76 78 29"),
    "4": ("30 23 06|06 56 96|72 66 69", "10 14 25 85|80 75 79", "70 06|06 96|70 79"),
    "5": ("80 20|20 14|14 53 85 78 49 18", "90 31 23 44 76 68 39 08", "21 24 64 87 59 18|21 90"),
    "6": ("70 32 16 28 59 87 65 36 17", "81 50 22 16 39 78 76 45 16", "50 24 17 49 87 75 46 49"),
    "7": ("10 50 90|90 54 39", "10 80|80 64 49|25 95", "13 10|10 50 80|80 74 69"),
    "8": ("71 40 12 44 77 59 18 26 63 71", "50 21 33 54 73 71 50|54 26 28 59 88 76 54"),
    "9": ("81 50 12 24 54 81|81 75 69", "81 40 12 34 64 81|81 86 68 39 18", "70 31 13 44 71|70 49"),
}


def printed(text: str, rng: Random) -> Array:
    return _set(text, rng.choice(PRINTED), rng.choice((300, 400, 400, 500, 600, 700, 800)))


def real(digit: str, writers: Writers, rng: Random) -> Array:
    return _cropped(writers.write(digit, rng))


def handwritten(digit: str, writers: Writers, rng: Random) -> Array:
    """MNIST's writers are American, so imitations supply other forms, most of all of 1 and 7."""
    is_real = rng.random() < (0.5 if digit in "17" else 0.72)
    return real(digit, writers, rng) if is_real else _imitated(digit, rng)


def _imitated(digit: str, rng: Random) -> Array:
    if rng.random() < 0.15:
        return _set(digit, rng.choice(SCRIPTS), 400)
    pad = np.zeros((110, 110), np.uint8)
    width, thickness, shake = rng.uniform(3.5, 8), rng.randint(3, 10), rng.uniform(0.25, 0.7)
    strokes = rng.choice(_STROKES[digit])
    moved = {
        point: (rng.gauss(int(point[0]), shake), rng.gauss(int(point[1]), shake))
        for point in strokes.replace("|", " ").split()
    }
    for stroke in strokes.split("|"):
        curve = _curve(np.array([moved[point] for point in stroke.split()])) * (width, 8) + 18
        cv2.polylines(pad, [curve.astype(np.int32)], False, 255, thickness, cv2.LINE_AA)
    return _cropped(pad)


def _curve(points: Array) -> Array:
    """Four-point subdivision: a smooth curve through the points."""
    for _ in range(3):
        padded = np.concatenate([points[:1], points, points[-1:]])
        between = (9 * (padded[1:-2] + padded[2:-1]) - padded[:-3] - padded[3:]) / 16
        points = np.insert(points, range(1, len(points)), between, axis=0)
    return points


@cache
def _set(text: str, family: str, weight: int) -> Array:
    page = Image.new("L", (260, 130))
    font = truetype(family, 72, weight, nearest=True)
    ImageDraw.Draw(page).text((130, 65), text, 255, font, anchor="mm")
    return _cropped(np.asarray(page))


def _cropped(mask: Array) -> Array:
    left, top, width, height = cv2.boundingRect(mask)
    return mask[top : top + height, left : left + width].copy()
