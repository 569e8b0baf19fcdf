"""Choosing the 9×9 window of a lattice, by the lines that are really there, and flattening it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from bot.vision.lattice import Lattice, lattices
from bot.vision.tiles import Array

CELL = 48

_PROBE = 24  # Pixels a cell, when looking for lines.
_MARGIN = 4  # Cells to look beyond the holes that were found.
_WIDEST = 24
_MOST_LATTICES = 8
_NINE = np.array((9, 9))


@dataclass(frozen=True, slots=True)
class Board:
    cells: Array  # 81 RGB squares.
    hidden: Array  # For each cell, whether it is off the picture or under something.
    area: float
    has_rival: bool  # Another grid in the picture is about as large.


class _Window(NamedTuple):
    lattice: Lattice
    corner: Array
    outline: Array  # Through the centres of the corner cells.
    hidden: Array

    @property
    def area(self) -> float:
        return cv2.contourArea(self.outline)

    def rivals(self, other: "_Window") -> bool:
        centre = other.outline.mean(axis=0).tolist()
        is_elsewhere = cv2.pointPolygonTest(self.outline, centre, measureDist=False) < 0
        return is_elsewhere and other.area > self.area / 2


def boards(rgb: Array) -> Iterator[Iterator[Board]]:
    """The 9×9 grids that are found at each scale, most of them several times over."""
    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    for found in lattices(grey):
        likely = sorted(found, key=_area, reverse=True)[:_MOST_LATTICES]
        likely += [lattice.divided() for lattice in likely if _span(lattice).max() <= 4]
        windows = [window for lattice in likely if (window := _window(grey, lattice))]
        yield _boards(rgb, windows)


def _boards(rgb: Array, windows: list[_Window]) -> Iterator[Board]:
    """The largest grid first, by the lattice that holds most of its cells."""
    large = 0.8 * max((window.area for window in windows), default=0)
    for window in sorted(windows, key=lambda w: (w.area < large, -len(w.lattice.places))):
        flat = _flattened(rgb, window.lattice, window.corner, _NINE, CELL)
        cells = flat.reshape(9, CELL, 9, CELL, 3).swapaxes(1, 2).reshape(81, CELL, CELL, 3)
        yield Board(cells, window.hidden, window.area, any(map(window.rivals, windows)))


def _area(lattice: Lattice) -> float:
    return cv2.contourArea(cv2.convexHull(lattice.centres.astype(np.float32)))


def _span(lattice: Lattice) -> Array:
    return np.asarray(np.ptp(lattice.places, axis=0) + 1, int)


def _window(grey: Array, lattice: Lattice) -> _Window | None:
    if not 5 <= _span(lattice).min() <= _span(lattice).max() <= _WIDEST:
        return None
    origin, size = lattice.places.min(axis=0) - _MARGIN, _span(lattice) + 2 * _MARGIN
    probe = _flattened(grey, lattice, origin, size, _PROBE).astype(np.float32)
    tops, lefts = _line_strengths(probe), _line_strengths(probe.T).T
    if not (start := _start(tops, lefts)):
        return None
    corner = origin + start[::-1]
    centres = lattice.pixels(_places(corner, _NINE))
    hidden = _off_picture(centres, grey) | _covered(tops, lefts, *start)
    return _Window(lattice, corner, centres[[0, 8, 80, 72]].astype(np.float32), hidden)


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
    return np.asarray(np.indices(size[::-1])[::-1].reshape(2, -1).T + corner)


def _line_strengths(probe: Array) -> Array:
    """For each cell, the step in brightness that runs along most of its top."""
    rows, columns = np.array(probe.shape) // _PROBE
    slope = np.roll(np.roll(probe, 1, 0) - np.roll(probe, -1, 0), _PROBE // 6, 0)
    near = slope.reshape(rows, _PROBE, columns, _PROBE)[:, : _PROBE // 3, :, 3:-3]
    thirds = near.reshape(*near.shape[:3], 3, -1).mean(axis=4)
    rising, falling = thirds.max(axis=1).min(axis=2), (-thirds).max(axis=1).min(axis=2)
    return np.asarray(np.maximum(rising, falling))


def _start(tops: Array, lefts: Array) -> tuple[int, int] | None:
    """The first row and column of the grid, unless the lines make a smaller or a larger one."""

    def lined(start: tuple[int, int]) -> float:
        row, column = start
        across, down = _lines(tops, row, column), _lines(lefts.T, column, row)
        both = np.log1p(np.concatenate([across, down], axis=1).clip(0)).mean(axis=1)
        return float(both @ (0.3, 1, 1, 1.5, 1, 1, 1.5, 1, 1, 0.3))

    row, column = max(product(*(range(1, length - 9) for length in tops.shape)), key=lined)
    sides = _strips(tops, row, column), _strips(lefts.T, column, row)
    is_whole = all(strips[1:-1].min() >= 0.5 for strips in sides)
    runs_on = all(strips[[0, -1]].max() > 0.8 for strips in sides)
    return (row, column) if is_whole and not runs_on else None


def _lines(tops: Array, row: int, column: int) -> Array:
    return tops[row : row + 10, column : column + 9]


def _least_line(tops: Array, row: int, column: int) -> float:
    return max(1.0, 0.3 * float(np.median(_lines(tops, row, column)[[1, 2, 4, 5, 7, 8]])))


def _strips(tops: Array, row: int, column: int) -> Array:
    """For each column, and one more on each side, the share of the inner lines that cross it."""
    inner = tops[row + 1 : row + 9, column - 1 : column + 10]
    return np.asarray((inner > _least_line(tops, row, column)).mean(axis=0))


def _covered(tops: Array, lefts: Array, row: int, column: int) -> Array:
    """Cells that have lost an inner line both across and down, as under a thumb or in glare."""

    def lost(tops: Array, row: int, column: int) -> Array:
        missing = _lines(tops, row, column) < 0.6 * _least_line(tops, row, column)
        missing[[0, -1]] = False
        return np.asarray(missing[:-1] | missing[1:])

    return np.ravel(lost(tops, row, column) & lost(lefts.T, column, row).T)


def _off_picture(centres: Array, grey: Array) -> Array:
    room = 0.2 * np.linalg.norm(centres[41] - centres[40])
    return np.asarray(((centres < room) | (centres > grey.shape[::-1] - room)).any(axis=1))
