"""Choosing the other blocks of a symmetric grid, by simulated annealing.

A slot costs less the more words fit it, so the sum over a grid roughly tells how hard it is to
fill. A line is a mask of its blocks, and stands for the line opposite too.
"""

import math
import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import pairwise
from random import Random

from solvers.crossword.placing import UNSETTLED, Sketch, lines_of
from solvers.crossword.rules import BLOCK, OPEN, Cell, Grid
from solvers.crossword.styles import SHORTEST, Style

_FEWEST_LINKS = 3  # Between one line and the next, or the grid is nearly two puzzles.
_SWEEPS, _HOTTEST, _COLDEST = 120, 4.0, 0.4
_COST_OF_FAULT = 20.0  # Of a slot that the style forbids, or that no word fits.
_COST_OF_WORD, _COST_OF_BLOCK = 6.0, 0.3  # So a block pays only where it parts a long slot.
_COST_OF_SHORTEST = 0.5, 5.0  # In an American grid, and in a lattice.
_COST_OF_SCARCITY = 6.0  # Shared among the words that fit.
_COST_OF_MISCOUNT = 0.3  # Times the square of the words too many or too few.


class Blocking:
    """`choices` says how many good words fit a pattern."""

    def __init__(self, style: Style, choices: Callable[[str], int]) -> None:
        self._style, self._choices = style, cache(choices)
        self._line = cache(self._line_cost)

    def grid(self, sketch: Sketch, words: int, rng: Random) -> tuple[float, Grid | None]:
        """The cost of a grid of about so many `words`, and the grid if it is standard."""
        style, side = self._style, self._style.side
        lines = lines_of(sketch, side)
        cost, masks = self._annealed(lines, list(_moves(sketch, style)), words, rng)
        top = [_written(lines[row], masks[row]) for row in range(side // 2 + 1)]
        rest = [_written(lines[-1 - side - row][::-1], masks[row]) for row in range(side // 2)]
        rows = *top, *(row[::-1] for row in reversed(rest))
        return cost, Grid(rows) if _is_standard(rows, style) else None

    def _annealed(
        self, lines: list[str], moves: list[tuple[int, int, int, int]], words: int, rng: Random
    ) -> tuple[float, list[int]]:
        masks = [sum(1 << at for at, x in enumerate(line) if x == BLOCK) for line in lines]
        prices = [cache(partial(self._pair_cost, lines, line)) for line in range(len(lines))]
        side = self._style.side
        halves = [line for line in range(2 * side) if line % side <= side // 2]
        excess = sum(prices[line](masks[line])[1] for line in halves) - words
        for sweep in range(_SWEEPS):
            heat = _HOTTEST * (_COLDEST / _HOTTEST) ** (sweep / _SWEEPS)
            for row, across, column, down in rng.sample(moves, len(moves)):
                a, b = prices[row](masks[row]), prices[column](masks[column])
                c, d = prices[row](masks[row] ^ across), prices[column](masks[column] ^ down)
                new_excess = excess + c[1] + d[1] - a[1] - b[1]
                rise = c[0] + d[0] - a[0] - b[0] + _COST_OF_MISCOUNT * (new_excess**2 - excess**2)
                if rise <= 0 or rng.random() < math.exp(-rise / heat):
                    masks[row] ^= across
                    masks[column] ^= down
                    excess = new_excess
        return sum(prices[line](masks[line])[0] for line in halves), masks

    def _pair_cost(self, lines: list[str], line: int, mask: int) -> tuple[float, int]:
        """The cost and the words of a line and its opposite."""
        side = self._style.side
        if line % side not in self._style.lines:
            return 0.0, 0
        opposite = line + side - 1 - 2 * (line % side)
        cost, words = self._line(_written(lines[line], mask))
        if opposite == line:
            return cost, words
        return cost + self._line(_written(lines[opposite][::-1], mask)[::-1])[0], 2 * words

    def _line_cost(self, line: str) -> tuple[float, int]:
        runs = list(re.finditer("[^#]+", line))
        cost = sum(self._slot_cost(run.start(), run[0]) for run in runs)
        return cost + _COST_OF_BLOCK * line.count(BLOCK), len(runs)

    def _slot_cost(self, start: int, pattern: str) -> float:
        choices = self._style.allows(start, len(pattern)) and self._choices(pattern)
        if not choices:
            return _COST_OF_FAULT
        if OPEN not in pattern:
            return 0.0
        cost = _COST_OF_SHORTEST[self._style.lattice] * (len(pattern) == SHORTEST)
        return cost + _COST_OF_WORD + _COST_OF_SCARCITY / choices - math.log(choices)


def _written(line: str, mask: int) -> str:
    line = line.replace(UNSETTLED, OPEN)
    return "".join([BLOCK if mask >> at & 1 else symbol for at, symbol in enumerate(line)])


def _moves(sketch: Sketch, style: Style) -> Iterator[tuple[int, int, int, int]]:
    """For each free cell and its opposite: a row and its bits, and a column and its bits."""
    side = style.side
    for cell in ((row, column) for row in range(side) for column in range(side)):
        if cell <= style.opposite(cell) and cell not in sketch:
            both = {cell, style.opposite(cell)}
            row, column = cell[0], min(c for _, c in both)
            across = sum(1 << c for r, c in both if r == row)
            yield row, across, side + column, sum(1 << r for r, c in both if c == column)


def _is_standard(rows: tuple[str, ...], style: Style) -> bool:
    columns = list(map("".join, zip(*rows, strict=True)))
    lines = [line for n in style.lines for line in (rows[n], columns[n])]
    runs = (run for line in lines for run in re.finditer("[^#]+", line))
    return (
        all(_links(*pair) >= _FEWEST_LINKS for some in (rows, columns) for pair in pairwise(some))
        and all(style.allows(run.start(), len(run[0])) for run in runs)
        and _is_connected(
            {(r, c) for r, row in enumerate(rows) for c, x in enumerate(row) if x != BLOCK}
        )
    )


def _links(line: str, following: str) -> int:
    return sum(BLOCK not in pair for pair in zip(line, following, strict=True))


def _is_connected(cells: set[Cell]) -> bool:
    reached = [cells.pop()]
    for row, column in reached:
        near = cells & {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
        cells -= near
        reached += near
    return not cells
