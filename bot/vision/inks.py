"""Sorting digits by their ink, since a player's entries differ from the givens in colour or weight.

No colour is taken to mean "given": some newspapers print in red, and dark themes in white.
"""

from typing import NamedTuple

import cv2
import numpy as np

from bot.vision.tiles import Array, luma

_LEAST_GAP = 0.13  # Between two inks, as a share of the contrast between ink and paper.
_LEAST_WEIGHT_GAP = 1.13  # Between the thinnest bold digit and the thickest light one, as a ratio.
_FEWEST_GIVENS = 17


class Ink(NamedTuple):
    paper: Array
    colour: Array
    weight: float


def groups(cells: Array) -> list[Array]:
    """Indexes into `cells`, one array for each ink, that of the givens first."""
    inks = [_ink(cell.astype(np.float32)) for cell in cells]
    papers, colours, weights = (np.array(column) for column in zip(*inks, strict=True))
    contrast = luma(colours - papers)

    def likeness_to_givens(group: Array) -> tuple[int, float]:
        colourful = np.median(np.ptp(colours[group], axis=1))
        return min(len(group), _FEWEST_GIVENS), np.median(abs(contrast[group])) - colourful / 2

    first, *rest = sorted(_linked(_distances(papers, colours)), key=likeness_to_givens)[::-1]
    return [*(first[part] for part in _by_weight(weights[first])), *rest]


def _ink(cell: Array) -> Ink:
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
    return Ink(paper, paper + hue * scale, 2 * cover[near].sum() / max(outline, 1))


def _distances(papers: Array, colours: Array) -> Array:
    """Inks are alike if they match outright, as on a highlight, or on their paper, as in shade."""

    def apart(values: Array) -> Array:
        return np.asarray(np.linalg.norm(values[:, None] - values, axis=2))

    def on_own_scale(inks: Array, papers: Array) -> Array:
        return np.asarray(apart(inks) / np.percentile(np.linalg.norm(inks - papers, axis=1), 80))

    shaded = (colours + 10) / (papers + 10)
    return np.asarray(np.minimum(on_own_scale(colours, papers), on_own_scale(shaded, np.ones(3))))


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
