"""The 9×9 grids in a picture, flattened and cut into cells."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from bot.vision import lines
from bot.vision.lattice import Lattice, lattices
from bot.vision.tiles import Array

CELL = 48

_MARGIN = 4  # Cells to look beyond the holes that were found.
_WIDEST = 24
_MOST_LATTICES = 8
_NINE = np.array((9, 9))


@dataclass(frozen=True, slots=True)
class Board:
    cells: Array  # 81 RGB squares.
    hidden: Array  # For each cell, whether it is off the picture or under something.
    area: float
    next_area: float  # Of the largest other grid in the picture, or 0.


class _Window(NamedTuple):
    lattice: Lattice
    corner: Array
    rank: int  # Among the windows of its lattice.
    outline: Array  # Through the centres of the corner cells.
    hidden: Array

    @property
    def area(self) -> float:
        return cv2.contourArea(self.outline)

    def is_apart_from(self, other: "_Window") -> bool:
        centre = other.outline.mean(axis=0).tolist()
        return cv2.pointPolygonTest(self.outline, centre, measureDist=False) < 0


def boards(rgb: Array) -> Iterator[Iterator[Board]]:
    """The 9×9 grids that are found at each scale, most of them several times over."""
    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    for found in lattices(grey):
        likely = sorted(found, key=_area, reverse=True)[:_MOST_LATTICES]
        likely += [lattice.divided() for lattice in likely if _span(lattice).max() <= 4]
        windows = [window for lattice in likely for window in _windows(grey, lattice)]
        yield _boards(rgb, windows)


def _boards(rgb: Array, windows: list[_Window]) -> Iterator[Board]:
    """The largest grid first, by the lattice that holds most of its cells."""
    large = 0.8 * max((window.area for window in windows), default=0)
    for window in sorted(windows, key=lambda w: (w.area < large, -len(w.lattice.places), w.rank)):
        flat = _flattened(rgb, window.lattice, window.corner, _NINE, CELL)
        cells = flat.reshape(9, CELL, 9, CELL, 3).swapaxes(1, 2).reshape(81, CELL, CELL, 3)
        others = (other.area for other in windows if window.is_apart_from(other))
        yield Board(cells, window.hidden, window.area, max(others, default=0))


def _area(lattice: Lattice) -> float:
    return cv2.contourArea(cv2.convexHull(lattice.centres.astype(np.float32)))


def _span(lattice: Lattice) -> Array:
    return np.asarray(np.ptp(lattice.places, axis=0) + 1, int)


def _windows(grey: Array, lattice: Lattice) -> Iterator[_Window]:
    if not 5 <= _span(lattice).min() <= _span(lattice).max() <= _WIDEST:
        return
    origin, size = lattice.places.min(axis=0) - _MARGIN, _span(lattice) + 2 * _MARGIN
    centres = lattice.pixels(_places(origin, size)).reshape(*size[::-1], 2)
    inset = np.minimum(centres, grey.shape[::-1] - centres).min(axis=2)
    probe = _flattened(grey, lattice, origin, size, lines.CELL).astype(np.float32)
    tops, lefts = lines.strengths(probe, inset > 0), lines.strengths(probe.T, inset.T > 0).T
    for rank, (row, column) in enumerate(lines.starts(tops, lefts)):
        within = np.s_[row : row + 9, column : column + 9]
        outline = centres[within][[0, 0, 8, 8], [0, 8, 8, 0]].astype(np.float32)
        cut_off = inset[within] < 0.2 * np.sqrt(cv2.contourArea(outline)) / 8
        hidden = cut_off | lines.covered(tops, lefts, row, column)
        yield _Window(lattice, origin + np.array((column, row)), rank, outline, hidden.ravel())


def _flattened(image: Array, lattice: Lattice, corner: Array, size: Array, cell: int) -> Array:
    """`size` columns and rows from the place `corner`, sampled twice as finely and then reduced."""
    # One more cell all round, as `resize` does not extrapolate.
    places = _places(corner - 1, size + 2)
    centres = lattice.pixels(places).reshape(*(size[::-1] + 2), 2).astype(np.float32)
    fine = 2 * cell
    xs, ys = (
        cv2.resize(axis, None, fx=fine, fy=fine)[fine:-fine, fine:-fine].copy()
        for axis in cv2.split(centres)
    )
    flat = cv2.remap(image, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(flat, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def _places(corner: Array, size: Array) -> Array:
    return np.asarray(np.indices(size[::-1].tolist())[::-1].reshape(2, -1).T + corner)
