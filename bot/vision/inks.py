"""Sorting digits by their ink, since a player's entries differ from the givens in colour or weight.

No colour is taken to mean "given": some newspapers print in red, and dark themes in white.
"""

from typing import NamedTuple

import cv2
import numpy as np

from bot.vision.tiles import Array, luma

# Between two inks, as a share of the contrast between ink and paper.
_LEAST_GAP, _CLEAR_GAP = 0.13, 0.25
_LEAST_WEIGHT_GAP = 1.13  # Between the thinnest bold digit and the thickest light one, as a ratio.
_FEWEST_GIVENS = 17


class _Inks(NamedTuple):
    papers: Array
    colours: Array
    weights: Array  # The width of a stroke.


class Group(NamedTuple):
    members: Array  # Indexes into the cells.
    stands_out: bool  # Beyond doubt, from the ink of the givens.


def groups(cells: Array, evened: Array) -> list[Group]:
    """One for each ink, that of the givens first."""
    outright, on_paper = _inks(cells), _inks(evened)
    # Inks are alike if they match outright, as on a highlight, or on their paper, as in shade.
    distances = np.minimum(_distances(outright), _distances(on_paper))
    papers, colours, weights = on_paper
    strength = abs(luma(colours - papers)) - np.ptp(colours, axis=1) / 2

    def likeness_to_givens(group: Array) -> tuple[int, float]:
        return min(len(group), _FEWEST_GIVENS), float(np.median(strength[group]))

    first, *rest = sorted(_linked(distances), key=likeness_to_givens, reverse=True)
    gaps = [np.median(distances[np.ix_(group, first)].min(axis=1)) for group in rest]
    return [
        *(Group(first[part], stands_out=False) for part in _by_weight(weights[first])),
        *(Group(group, gap > _CLEAR_GAP) for group, gap in zip(rest, gaps, strict=True)),
    ]


def _inks(cells: Array) -> _Inks:
    return _Inks(*map(np.array, zip(*map(_ink, cells.astype(np.float32)), strict=True)))


def _ink(cell: Array) -> tuple[Array, Array, float]:
    edge = len(cell) // 8
    inside = cell[edge:-edge, edge:-edge]
    paper = np.median(inside, axis=(0, 1))
    marks = (inside - paper)[edge // 2 : -edge // 2, edge // 2 : -edge // 2]
    depth = np.linalg.norm(marks, axis=2)
    peak = max(float(np.percentile(depth, 98)), 1)
    cover = (depth / peak).clip(0, 1)
    # JPEG smears colour beyond a stroke, so the hue comes from the stroke and its surroundings.
    near = cv2.dilate((cover > 0.5).astype(np.uint8), np.ones((5, 5), np.uint8)) > 0
    hue = marks[near].sum(axis=0)
    if abs(brightness := float(luma(hue))) > 0.25 * np.linalg.norm(hue):
        scale = np.percentile(luma(marks) * np.sign(brightness), 98) / abs(brightness)
    else:
        scale = peak / max(float(np.linalg.norm(hue)), 1)
    outline = np.hypot(*np.gradient(cover))[near].sum()
    return paper, paper + hue * scale, 2 * cover[near].sum() / max(outline, 1)


def _distances(inks: _Inks) -> Array:
    contrast = np.percentile(np.linalg.norm(inks.colours - inks.papers, axis=1), 80)
    # Blur and wear change how dark a digit is more than they change its hue.
    colours = 1.5 * inks.colours - 0.5 * luma(inks.colours)[:, None]
    return np.asarray(np.linalg.norm(colours[:, None] - colours, axis=2) / contrast)


def _linked(distances: Array) -> list[Array]:
    """Chains of near neighbours, so that ink may change gradually with the light."""
    neighbour = np.sort(distances, axis=1)[:, min(2, len(distances) - 1)]
    linked = distances < max(_LEAST_GAP, 4 * np.median(neighbour))
    labels = np.arange(len(distances))
    for _ in distances:
        labels = np.where(linked, labels, len(labels)).min(axis=1)
    return [np.flatnonzero(labels == label) for label in np.unique(labels)]


def _by_weight(weights: Array) -> list[Array]:
    """The bold and then the light, if a clear gap parts them."""
    order = np.argsort(-weights)
    gaps = (weights[order[:-1]] / weights[order[1:]].clip(0.1))[_FEWEST_GIVENS - 1 :]
    if not len(gaps) or gaps.max() < _LEAST_WEIGHT_GAP:
        return [order]
    return np.split(order, [_FEWEST_GIVENS + gaps.argmax()])
