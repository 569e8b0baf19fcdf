"""What each cell shows, and which way up the grid is, by a small convolutional network."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from bot.vision.tiles import BLANK, CAGED, HANDWRITTEN, OTHER, UPRIGHT, Array

MODEL_FILE = Path(__file__).with_name("digits.onnx")


class Sight(NamedTuple):
    """The cells after `turns` quarter turns anticlockwise."""

    turns: int
    chances: Array  # For each cell, of a blank, of each digit and of anything else.
    handwritten: Array  # For each cell, the log-odds.
    caged: int  # How many cells show a killer's dashes or sum.


def look(tiles: Array) -> Sight:
    """At the way up in which the digits look most upright."""
    scores = [_scores(np.rot90(tiles, turns, (1, 2))) for turns in range(4)]
    inked = 1 - np.max([_chances(each)[:, BLANK] for each in scores], axis=0)
    turns = int(np.argmax([(inked * each[:, UPRIGHT].clip(-4, 4)).sum() for each in scores]))
    best = turned(scores[turns], turns)
    return Sight(turns, _chances(best), best[:, HANDWRITTEN], int((best[:, CAGED] > 0).sum()))


def turned(by_cell: Array, turns: int) -> Array:
    """Something known of each cell, in the order of the turned grid."""
    return np.rot90(by_cell.reshape(9, 9, -1), turns).reshape(by_cell.shape)


def _scores(tiles: Array) -> Array:
    network = _network()
    network.setInput(np.ascontiguousarray(tiles[:, None]))
    return network.forward().copy()


def _chances(scores: Array) -> Array:
    symbols = scores[:, : OTHER + 1]
    weights = np.exp(symbols - symbols.max(axis=1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


@cache
def _network() -> cv2.dnn.Net:
    return cv2.dnn.readNetFromONNX(np.fromfile(MODEL_FILE, np.uint8))
