"""Finding cells, and the lattice that they lie on.

A grid's outline may be cropped, covered or never drawn, so the search starts from the inside: from
any patch of four-sided holes that lie side by side.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from bot.vision.tiles import Array

# The picture's longest side, the blur, and the faintest line in levels of grey.
_SCALES = ((800, 1.0, 1.0), (1400, 0.7, 1.5), (500, 1.0, 0.5), (1100, 1.5, 3.0))
_SMALLEST_SIDE = 9
_MOST_HOLES = 1200
_MOST_LEAPS = 5
_STEPS = np.array([(1, 0), (0, 1), (-1, 0), (0, -1)])


@dataclass(frozen=True, slots=True)
class Lattice:
    """Cells' places, as column and row, and their centres in the picture, as x and y."""

    places: Array
    centres: Array

    def pixels(self, places: Array) -> Array:
        """Where any places lie: by a perspective, bent to follow the cells that are nearest."""
        perspective = cv2.findHomography(self.places, self.centres)[0]
        bends = self.centres - _projected(self.places, perspective)
        nearness = 1 / (0.15 + ((places[:, None] - self.places) ** 2).sum(axis=2)) ** 3
        bend = np.einsum("pc,cx->px", nearness / nearness.sum(axis=1, keepdims=True), bends)
        return np.asarray(_projected(places, perspective) + bend)

    def divided(self) -> "Lattice":
        """With each hole taken for a box of 3×3 cells."""
        return Lattice(self.places * 3, self.centres)


def lattices(grey: Array) -> Iterator[list[Lattice]]:
    """What is found at each scale, the likeliest scale first."""
    for side, blur, faintest in _SCALES:
        scale = min(side / max(grey.shape), 2)
        size = [max(1, round(length * scale)) for length in grey.shape[::-1]]
        resized = cv2.resize(grey, size, interpolation=cv2.INTER_AREA).astype(np.float32)
        holes = map(_holes, _line_masks(cv2.GaussianBlur(resized, (0, 0), blur), faintest))
        yield [
            patch
            for centres, axes in holes
            for patch in _patches((centres + 0.5) / scale - 0.5, axes / scale)
        ]


def _line_masks(grey: Array, faintest: float) -> list[Array]:
    """Dark lines, light lines, and edges of any kind."""
    relief = grey - cv2.blur(grey, (11, 11))
    slope = cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    masks = relief < -faintest, relief > faintest, slope > 4 * faintest
    return [mask.astype(np.uint8) for mask in masks]


def _holes(lines: Array) -> tuple[Array, Array]:
    """The centre of each hole like a square, and its two sides as vectors, clockwise."""
    # Opening parts the cells that leak into each other through a gap in a line.
    holes = cv2.morphologyEx(1 - lines, cv2.MORPH_OPEN, np.ones((4, 4), np.uint8))
    outlines = cv2.findContours(holes, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    found = [quad for outline in outlines if (quad := _four_corners(outline)) is not None]
    quads = np.array(found, np.float64).reshape(-1, 4, 2)
    a, b, c, d = quads.transpose(1, 0, 2)
    axes = np.stack([b - a + c - d, d - a + c - b], axis=1) / 2
    lengths, area = np.linalg.norm(axes, axis=2), np.linalg.det(axes)
    parallel = np.linalg.norm(a - b + c - d, axis=1) < 0.3 * lengths.min(axis=1)
    square = np.flatnonzero(parallel & (area > 0.45 * lengths.max(axis=1) ** 2))
    largest = square[np.argsort(-area[square])[:_MOST_HOLES]]
    return quads[largest].mean(axis=1), axes[largest]


def _four_corners(outline: Array) -> Array | None:
    # A hole's own outline has a negative area, and that of a mark within it a positive one.
    area = -cv2.contourArea(outline, oriented=True)
    if area < _SMALLEST_SIDE**2:
        return None
    hull = cv2.convexHull(outline)
    if len(hull) < 4 or area < 0.4 * cv2.contourArea(hull):
        return None
    quad = cv2.approxPolyN(hull.astype(np.float32), 4).reshape(-1, 2)
    return quad if len(quad) == 4 and cv2.contourArea(hull) > 0.85 * cv2.contourArea(quad) else None


def _patches(centres: Array, axes: Array) -> Iterator[Lattice]:
    """Each group of holes that touch, joined by any others that fall on its lattice."""
    free = np.ones(len(centres), bool)
    for seed in range(len(centres)):
        if free[seed]:
            members = _walked(seed, centres, axes, free)
            lattice = Lattice(np.array(list(members), np.float64), centres[list(members.values())])
            if _fixes_a_perspective(lattice):
                yield _grown(lattice, centres, axes, free)


def _walked(seed: int, centres: Array, axes: Array, free: Array) -> dict[tuple[int, int], int]:
    """From neighbour to neighbour, which follows curved paper. Gives the hole at each place."""
    areas = np.linalg.det(axes)
    members, queue = {(0, 0): seed}, [((0, 0), seed, axes[seed])]
    free[seed] = False
    for (column, row), hole, sides in queue:
        alike = np.flatnonzero(free & (areas > 0.6 * areas[hole]) & (areas < areas[hole] / 0.6))
        offsets = (centres[alike] - centres[hole]) @ np.linalg.inv(sides)
        along, across = abs(offsets).max(axis=1), abs(offsets).min(axis=1)
        beside = (along > 0.9) & (along < 1.65) & (across < 0.2)
        for other, step in zip(alike[beside], (offsets[beside] @ _STEPS.T).argmax(1), strict=True):
            place = column + int(_STEPS[step, 0]), row + int(_STEPS[step, 1])
            if place not in members:
                members[place], free[other] = other, False
                queue.append((place, other, _turned_like(axes[other], sides)))
    return members


def _turned_like(sides: Array, model: Array) -> Array:
    around = np.concatenate([sides, -sides])
    first = (around @ model[0]).argmax()
    return around[[first, (first + 1) % 4]]


def _fixes_a_perspective(lattice: Lattice) -> bool:
    """It holds a block of 2×2 holes, and two more."""
    places = {(column, row) for column, row in lattice.places.tolist()}
    blocks = ({(c + 1, r), (c, r + 1), (c + 1, r + 1)} <= places for c, r in places)
    return len(places) >= 6 and any(blocks)


def _grown(lattice: Lattice, centres: Array, axes: Array, free: Array) -> Lattice:
    """Across thick lines, folds and glare, where the walk stops."""
    for _ in range(_MOST_LEAPS):
        inverse = cv2.findHomography(lattice.centres, lattice.places)[0]
        exact = _projected(centres, inverse)
        places = exact.round()
        size = np.linalg.norm(_projected(centres + axes[:, 0], inverse) - exact, axis=1)
        gap = abs(places[:, None] - lattice.places).max(axis=2).min(axis=1)
        fits = (abs(exact - places).max(axis=1) < 0.2) & (size > 0.6) & (size < 1.1)
        joining = fits & (gap >= 1) & (gap <= 2)
        if not joining.any():
            break
        free[joining] = False
        lattice = Lattice(
            np.concatenate([lattice.places, places[joining]]),
            np.concatenate([lattice.centres, centres[joining]]),
        )
    return lattice


def _projected(points: Array, perspective: Array) -> Array:
    return np.asarray(cv2.perspectiveTransform(points[None].astype(np.float64), perspective)[0])
