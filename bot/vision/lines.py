"""Where a 9×9 grid lies on a flattened lattice, judged by the lines that are really there.

`tops` and `lefts` hold the strength of the line along that side of each cell. Transposed, `lefts`
is another `tops`, so each rule is written for one direction and applied to both.
"""

from itertools import product

import numpy as np

from bot.vision.tiles import Array

CELL = 24

_WORTH = np.array((0.3, 1, 1, 1.5, 1, 1, 1.5, 1, 1, 0.3))  # Boxes count most, a border least.
_THIN = [1, 2, 4, 5, 7, 8]
_NEARLY = 0.93


def strengths(flat: Array, in_picture: Array) -> Array:
    """For each cell, the step in brightness that runs along the whole of its top."""
    rows, columns = in_picture.shape
    slope = np.roll(np.roll(flat, 1, 0) - np.roll(flat, -1, 0), CELL // 6, 0)
    near = slope.reshape(rows, CELL, columns, CELL)[:, : CELL // 3, :, 3:-3]
    thirds = near.reshape(*near.shape[:3], 3, -1).mean(axis=4)
    rising, falling = thirds.max(axis=1).min(axis=2), (-thirds).max(axis=1).min(axis=2)
    return np.asarray(np.maximum(rising, falling).clip(0) * in_picture)


def starts(tops: Array, lefts: Array) -> list[tuple[int, int]]:
    """The grid's first row and column, and a second guess if a keypad or the like lines up with it.

    There are none if the lines make a smaller or a larger grid.
    """
    rows, columns = (range(1, length - 10) for length in tops.shape)
    scores = {start: _lined(tops, lefts, *start) for start in product(rows, columns)}
    best = sorted(scores, key=scores.__getitem__, reverse=True)[:4]
    close = [start for start in best if scores[start] > _NEARLY * scores[best[0]]]
    return [start for start in close if _is_nine_by_nine(tops, lefts, *start)][:2]


def covered(tops: Array, lefts: Array, row: int, column: int) -> Array:
    """Cells that have lost an inner line both across and down, as under a thumb or in glare."""

    def lost(tops: Array, row: int, column: int) -> Array:
        missing = _lines(tops, row, column) < 0.6 * _faintest(tops, row, column)
        missing[[0, -1]] = False
        return np.asarray(missing[:-1] | missing[1:])

    return np.asarray(lost(tops, row, column) & lost(lefts.T, column, row).T)


def _lines(tops: Array, row: int, column: int) -> Array:
    return tops[row : row + 10, column : column + 9]


def _faintest(tops: Array, row: int, column: int) -> float:
    return max(1.0, 0.3 * float(np.median(_lines(tops, row, column)[_THIN])))


def _lined(tops: Array, lefts: Array, row: int, column: int) -> float:
    both = np.hstack([_lines(tops, row, column), _lines(lefts.T, column, row)])
    return float(np.log1p(both).mean(axis=1) @ _WORTH)


def _is_nine_by_nine(tops: Array, lefts: Array, row: int, column: int) -> bool:
    is_larger = _runs_on(tops, lefts, row, column) and _runs_on(lefts.T, tops.T, column, row)
    return _is_whole(tops, row, column) and _is_whole(lefts.T, column, row) and not is_larger


def _is_whole(tops: Array, row: int, column: int) -> bool:
    """Inner lines cross every column."""
    inner = _lines(tops, row, column)[1:-1]
    return bool((inner > _faintest(tops, row, column)).mean(axis=0).min() > 0.3)


def _runs_on(tops: Array, lefts: Array, row: int, column: int) -> bool:
    """There is another column of closed cells to the left or the right."""
    least = _faintest(tops, row, column)
    across = tops[row + 1 : row + 9, [column - 1, column + 9]] > least
    far_side = lefts[row : row + 9, [column - 1, column + 10]] > least
    return bool(((across.mean(axis=0) > 0.8) & (far_side.mean(axis=0) > 0.7)).any())
