"""Placing theme words in an empty grid, in symmetric pairs and well apart."""

import re
from collections.abc import Iterator, Sequence
from random import Random
from typing import TypeAlias

from solvers.crossword.rules import BLOCK, OPEN, Cell
from solvers.crossword.styles import Style

Sketch: TypeAlias = dict[Cell, str]  # The cells that are settled: a letter, a block or open.
Pair: TypeAlias = tuple[str, str]  # A word, and the word or the open slot opposite it.
Placement: TypeAlias = dict[Pair, list[Cell]]  # The cells of each first word.

UNSETTLED = "?"

_PLACES_TO_COMPARE = 20
_COST_OF_DOWN, _COST_OF_EDGE, _COST_OF_CLUMP, _COST_OF_BLOCK = 6.0, 4.0, 3.0, 0.3
_COST_OF_NEIGHBOUR = 2.0, 0.4, 0.1  # Of a theme letter one, two or three lines away.


def paired(theme: Sequence[str], *, apart: bool = False) -> list[Pair]:
    """Longest first. Words of one length go together, unless they are to be kept `apart`."""
    words, pairs = sorted(theme, key=len), []
    while words:
        word = words.pop()
        has_twin = words and len(words[-1]) == len(word) and not apart
        pairs.append((word, words.pop() if has_twin else OPEN * len(word)))
    return pairs


def placed(
    pairs: Sequence[Pair], kept: Placement, style: Style, rng: Random, noise: float
) -> tuple[Placement, Sketch] | None:
    """Each pair not `kept` takes the best of a few places, give or take `noise`, if it has one."""
    odd = range(1, style.side, 2) if style.lattice else ()
    sketch, placement = {(row, column): BLOCK for row in odd for column in odd}, {}
    for pair in sorted(pairs, key=lambda pair: pair not in kept):
        choices = []
        for cells in [kept[pair]] if pair in kept else _places(len(pair[0]), style, rng):
            if fuller := _with_pair(sketch, pair, cells, style):
                choices.append((_cost(fuller, cells, style) + noise * rng.random(), cells, fuller))
            if len(choices) == _PLACES_TO_COMPARE:
                break
        if not choices:
            return None
        _, placement[pair], sketch = min(choices, key=lambda choice: choice[0])
    return placement, sketch


def lines_of(sketch: Sketch, side: int) -> list[str]:
    """The rows and then the columns."""
    rows = ["".join([sketch.get((r, c), UNSETTLED) for c in range(side)]) for r in range(side)]
    return [*rows, *map("".join, zip(*rows, strict=True))]


def _places(length: int, style: Style, rng: Random) -> Iterator[list[Cell]]:
    starts = [start for start in range(style.side - length + 1) if style.allows(start, length)]
    places = [(line, start, down) for line in style.lines for start in starts for down in (0, 1)]
    # Setters like a theme word to touch a side or be in the middle, and to read across.
    places.sort(key=lambda p: rng.random() + 0.2 * p[2] + 0.2 * (0 < p[1] < style.side - length))
    places.sort(key=lambda p: p != (style.side // 2, (style.side - length) / 2, 0))
    for line, start, down in places:
        yield [(at, line) if down else (line, at) for at in range(start, start + length)]


def _with_pair(sketch: Sketch, pair: Pair, cells: list[Cell], style: Style) -> Sketch | None:
    """None if the pair cannot go there. A lone word in the middle is its own opposite."""
    (top, left), (bottom, right) = cells[0], cells[-1]
    down = left == right
    ends = (top - down, left - (not down)), (bottom + down, right + (not down))
    blocks = [end for end in ends if min(end) >= 0 and max(end) < style.side]
    fuller = dict(sketch)
    for cell, symbol in (
        *zip(cells, pair[0], strict=True),
        *zip(map(style.opposite, cells[::-1]), pair[1], strict=True),
        *((cell, BLOCK) for cell in (*blocks, *map(style.opposite, blocks))),
    ):
        old = fuller.setdefault(cell, symbol)
        if old != symbol and (BLOCK in (old, symbol) or OPEN not in (old, symbol)):
            return None
        fuller[cell] = symbol if old == OPEN else old
    return _closed(fuller, style)


def _closed(sketch: Sketch, style: Style) -> Sketch | None:
    """With blocks in the gaps that are too short for a word. None if a theme word is in one."""
    while gaps := set(_gaps(sketch, style)):
        if any(cell in sketch for cell in gaps):
            return None
        sketch |= dict.fromkeys(gaps, BLOCK)
    return sketch


def _gaps(sketch: Sketch, style: Style) -> Iterator[Cell]:
    lines = lines_of(sketch, style.side)
    for line in style.lines:
        for down in (False, True):
            for gap in re.finditer("(?<![^#])[^#]{1,2}(?![^#])", lines[line + down * style.side]):
                yield from ((at, line) if down else (line, at) for at in range(*gap.span()))


def _cost(sketch: Sketch, cells: list[Cell], style: Style) -> float:
    down = cells[0][1] == cells[-1][1]
    blocks = {cell for cell, symbol in sketch.items() if symbol == BLOCK}
    clumps = sum({(r, c + 1), (r + 1, c), (r + 1, c + 1)} <= blocks for r, c in blocks)
    crowding = sum(
        cost
        for row, column in cells
        for distance, cost in enumerate(_COST_OF_NEIGHBOUR, 1)
        for step in (distance, -distance)
        if sketch.get((row, column + step) if down else (row + step, column), BLOCK) != BLOCK
    )
    cost = crowding + _COST_OF_CLUMP * clumps + _COST_OF_BLOCK * len(blocks)
    if style.lattice:
        return cost
    return cost + _COST_OF_DOWN * down + _COST_OF_EDGE * (not 1 < cells[0][down] < style.side - 2)
