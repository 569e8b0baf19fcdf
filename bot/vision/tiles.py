"""Cells as the model sees them: small and grey, with paper near 0 and ink near 1.

Training goes through `normalised` too, so the two cannot drift apart.
"""

from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

TILE = 32
# The model's outputs: a score for a blank, each digit and anything else, then three log-odds.
BLANK, OTHER, UPRIGHT, HANDWRITTEN, CAGED = 0, 10, 11, 12, 13
FAINTEST = 0.4  # Marks fainter than this share of the usual ink are not amplified in full.

_LUMA = np.array([0.299, 0.587, 0.114], np.float32)


def luma(colours: Array) -> Array:
    return np.asarray(np.einsum("...c,c", colours, _LUMA))


def paper_and_ink(tiles: Array) -> tuple[Array, Array]:
    """Each tile's background, and how much lighter (or, below 0, darker) its ink is."""
    inside, middle = (np.sort(tiles[:, n:-n, n:-n].reshape(len(tiles), -1)) for n in (4, 8))
    paper = inside[:, inside.shape[1] // 2]
    darkest, lightest = middle[:, 4] - paper, middle[:, -5] - paper
    return paper, np.where(lightest > -darkest, lightest, darkest)


def normalised(tiles: Array, usual_contrast: Array) -> Array:
    paper, ink = paper_and_ink(tiles)
    scale = np.copysign(np.maximum(abs(ink), FAINTEST * usual_contrast), ink)
    scaled = (tiles - paper[:, None, None]) / scale[:, None, None]
    return np.asarray(scaled.clip(-1.5, 1.5), np.float32)


def tiles_of(cells: Array) -> Array:
    """From the RGB cells of one grid."""
    small = [cv2.resize(cell, (TILE, TILE), interpolation=cv2.INTER_AREA) for cell in cells]
    tiles = _clearest_channel(np.array(small, np.float32))
    paper, ink = paper_and_ink(tiles)
    usual = np.percentile(abs(ink), 85)  # At least a fifth of a puzzle's cells hold a digit.
    shade = np.minimum((paper + 1) / (np.median(paper) + 1), 1)
    return normalised(tiles, np.maximum(usual * shade, 8))


def _clearest_channel(colours: Array) -> Array:
    """Brightness, which JPEG keeps sharpest, unless the ink stands out only by its colour."""
    channels = np.stack([luma(colours), *np.moveaxis(colours, -1, 0)])
    contrast = np.array([abs(paper_and_ink(channel)[1]) for channel in channels])
    contrast[0] = 2 * contrast[0] + 20
    return np.asarray(channels[contrast.argmax(axis=0), np.arange(len(colours))])
