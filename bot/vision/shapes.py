"""What the shapes of a whole grid add to the model, which sees one cell at a time."""

from itertools import combinations

import cv2
import numpy as np

from bot.vision.tiles import BLANK, Array

_TWINS = 0.95  # The least correlation between two prints of one digit.
_TWIN_ODDS = 3
_SMALL, _MARK_ODDS = 0.62, 300


def without_pencil_marks(tiles: Array, chances: Array) -> Array:
    """Marks in a cluster can pass for a digit, but none of them is as tall as one."""
    inked = np.flatnonzero(chances[:, BLANK] < 0.99)
    heights = np.array([_tallest_mark(tile) for tile in tiles[inked]])
    weights = chances.copy()
    if len(inked):
        weights[inked[heights < _SMALL * np.percentile(heights, 75)], BLANK] *= _MARK_ODDS
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


def _tallest_mark(tile: Array) -> int:
    ink = (tile[3:-3, 4:-4] > 0.4).astype(np.uint8)
    return int(cv2.connectedComponentsWithStats(ink)[2][1:, cv2.CC_STAT_HEIGHT].max(initial=0))


def by_hand(tiles: Array, digits: Array, alone: Array) -> Array:
    """That each cell is handwritten, as log-odds, given those of each cell taken `alone`.

    An odd typeface can fool the model. But print repeats itself exactly, which no hand does.
    """
    twins = np.eye(len(tiles), dtype=bool)
    for digit in set(digits[alone > -2 * _TWIN_ODDS]) - {BLANK}:
        for one, other in combinations(np.flatnonzero(digits == digit), 2):
            twins[one, other] = twins[other, one] = _likeness(tiles[one], tiles[other]) > _TWINS
    count = twins.sum(axis=1)
    odds = (twins * alone).sum(axis=1) / count - _TWIN_ODDS * (count - 1)
    if (odds[digits != BLANK] > _TWIN_ODDS).sum() > 1:
        # On a written page, a digit that matches none of its printed kin is suspect.
        odds += _TWIN_ODDS * ((count == 1) & np.isin(digits, digits[count > 1]))
    return np.asarray(odds)


def _likeness(tile: Array, other: Array) -> float:
    """At the best shift, to half a pixel."""
    tile, other = (cv2.resize(each, None, fx=2, fy=2) for each in (tile, other))
    return float(cv2.matchTemplate(other, tile[10:-10, 14:-14], cv2.TM_CCOEFF_NORMED).max())
