"""Taking shadows and tints out of a board, so that dark ink lies on even paper."""

import cv2
import numpy as np

from bot.vision.tiles import Array, luma

_PAPER = 220
_WIDEST_STROKE = 0.44  # Of a cell, when blurred.


def evened(cells: Array) -> Array:
    """Light ink is left alone: it is on a screen, where no shadow falls."""
    light_ink = _has_light_ink(luma(cells))
    if light_ink.sum() > 15:
        return cells
    side = cells.shape[1]
    board = cells.reshape(9, 9, side, side, 3).swapaxes(1, 2).reshape(9 * side, 9 * side, 3)
    # A closing wipes out strokes, but keeps the edge of a shadow where it is.
    brush = np.ones((round(side * _WIDEST_STROKE) | 1,) * 2, np.uint8)
    paper = cv2.morphologyEx(cv2.GaussianBlur(board, (0, 0), 1), cv2.MORPH_CLOSE, brush)
    flat = _PAPER * _share_reflected(board + np.float32(1), paper + np.float32(1))
    flat_cells = flat.reshape(9, side, 9, side, 3).swapaxes(1, 2).reshape(cells.shape)
    return np.where(light_ink[:, None, None, None], cells, flat_cells)


def under_a_thumb(cells: Array) -> Array:
    """Cells the colour of skin, which unlike a highlight runs over one of their lines."""
    side = cells.shape[1]
    middle, rim = slice(side // 3, -side // 3), side // 12
    colours = np.median(cells[:, middle, middle], axis=(1, 2)) + 1
    red, green, blue = colours.T
    paper_red, paper_green, _ = np.median(colours, axis=0)
    is_skin = (red > 1.15 * green) & (green > 0.9 * blue) & (green - blue < 1.5 * (red - green))
    is_redder = red / paper_red > 1.12 * green / paper_green
    turns = (np.rot90(cells, turn, (1, 2)) for turn in range(4))
    rims = np.array([luma(turned[:, :rim, middle]).mean(axis=2) for turned in turns])
    runs_over = (abs(rims / luma(colours)[:, None] - 1).max(axis=2) < 0.1).any(axis=0)
    return np.asarray(is_skin & is_redder & runs_over)


def _share_reflected(colours: Array, paper: Array) -> Array:
    """A strong tint leaves a channel nearly black and all noise, so brightness stands in for it."""
    brightness = luma(paper)[..., None]
    trust = np.minimum(paper / (0.7 * brightness), 1) ** 2
    return np.asarray(trust * colours / paper + (1 - trust) * luma(colours)[..., None] / brightness)


def _has_light_ink(greys: Array) -> Array:
    """Something in the middle is much brighter than a ring around it."""
    side = greys.shape[1]
    radius = np.hypot(*(np.indices((side, side)) - (side - 1) / 2)) / side
    ring = np.percentile(greys[:, (radius > 0.33) & (radius < 0.4)], 80, axis=1)
    middle = np.percentile(greys[:, radius < 0.24], 95, axis=1)
    return np.asarray(middle > 1.2 * ring + 20)
