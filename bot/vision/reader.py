"""Looking at a picture in one way after another, until a reading holds up."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import cv2
import numpy as np
from PIL import Image

from bot.vision.board import Board, boards
from bot.vision.judging import Judgement, OnlyCagesError, judge
from bot.vision.reading import Reading
from bot.vision.tiles import Array
from solvers import sudoku
from solvers.budget import Budget, Meter
from solvers.errors import NotationError, OutOfTimeError
from solvers.wording import say

_MOST_LOOKS = 4
_MOST_DISPUTED = 12
_NO_GRID = say(
    "I can't find a 9×9 Sudoku in that picture. Send one that shows the whole grid, sharp and "
    "from above, or type the grid instead."
)
_ONLY_CAGES = say(
    "That looks like a killer Sudoku, and I can't read cages from a picture. Please type it "
    "instead."
)


def read(picture: Image.Image, budget: Budget | None) -> Reading:
    cv2.setNumThreads(1)
    sudoku.prepare()
    meter = Meter(budget)
    looks: list[tuple[Board, Judgement]] = []
    for board, judgement in islice(_looks(np.asarray(picture), meter), _MOST_LOOKS):
        looks.append((board, judgement))
        if judgement.solutions == 1 and not judgement.reading.settled and not board.hidden.any():
            break
    if looks:
        return _best(looks)
    if not meter.allows():
        raise OutOfTimeError(say("I ran out of time before I found a grid in that picture."))
    raise NotationError(_NO_GRID)


def _looks(rgb: Array, meter: Meter) -> Iterator[tuple[Board, Judgement]]:
    """A killer is passed over, since a classic grid may be printed beside it."""
    has_killer = has_classic = False
    for found in boards(rgb):
        for board in found:
            if not meter.allows(say("Reading the digits")):
                return
            try:
                judgement = judge(board)
            except OnlyCagesError:
                has_killer, judgement = True, None
            if judgement:
                has_classic = True
                yield board, judgement
        if has_killer and not has_classic:
            raise NotationError(_ONLY_CAGES)
        if not meter.allows(say("Looking for the grid")):
            return


def _best(looks: list[tuple[Board, Judgement]]) -> Reading:
    """The least troubled reading of the first grid, in doubt wherever another look disagrees."""

    def trouble(look: tuple[Board, Judgement]) -> tuple[bool, int]:
        reading, solutions = look[1]
        return solutions != 1, len(reading.doubtful) + len(reading.settled)

    looks = [look for look in looks if look[0].area > looks[0][0].area / 2]
    board, (reading, _) = min(looks, key=trouble)
    disputed = {cell for _, other in looks for cell in _disputed(reading, other.reading)}
    doubtful = tuple(sorted((disputed | set(reading.doubtful)) - set(reading.settled)))
    sure = reading.sure and not doubtful and board.next_area < board.area / 2
    several = any(each.next_area for each, _ in looks)
    return replace(reading, doubtful=doubtful, sure=sure, several_grids=several)


def _disputed(reading: Reading, other: Reading) -> list[int]:
    """None if so many cells differ that the other look must have been misplaced."""
    ours, theirs = (
        list(zip(each.grid.cells, each.written.cells, strict=True)) for each in (reading, other)
    )
    cells = [cell for cell, digits in enumerate(ours) if digits != theirs[cell]]
    return cells if len(cells) <= _MOST_DISPUTED else []
