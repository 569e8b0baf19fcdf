"""Workings that pass through numbers too large for the kernels' 64 bits.

Only several very large tiles can make such a number and still divide it back down.
"""

from collections.abc import Iterator
from itertools import combinations
from math import prod

from solvers.numbers.rules import Operation, Puzzle, Term, value_of

MOST_TILES = 6  # Python's own integers take about a second for six tiles, and a minute for seven.


def could_matter(puzzle: Puzzle, rival_tiles: int, distance: int, limit: int) -> bool:
    """Could a working of up to `rival_tiles` pass `limit`, and end within `distance` after all?

    Taking in a tile `t` shrinks a value by a factor of `t + 1` at most.
    """
    factors = sorted(tile + 1 for tile in puzzle.tiles)[::-1][:rival_tiles]
    everything, highest_end = prod(factors), puzzle.target + distance + 1
    return everything > limit and any(
        prod(rising) > limit and highest_end * (everything // prod(rising)) > limit
        for count in range(1, len(factors))
        for rising in combinations(factors, count)
    )


def every_working(tiles: tuple[int, ...]) -> Iterator[tuple[int, dict[int, Term]]]:
    """Each set of tiles, smallest first, as its size and a working for each value it makes."""
    made: dict[int, dict[int, Term]] = {1 << i: {tile: tile} for i, tile in enumerate(tiles)}
    for whole in sorted(set(range(1, 1 << len(tiles))) - set(made), key=int.bit_count):
        splits = [(part, whole ^ part) for part in made if part & whole == part < whole ^ part]
        made[whole] = {
            term.value: term
            for part, rest in splits
            for first in made[part].values()
            for second in made[rest].values()
            for term in _joined(first, second)
        }
        yield whole.bit_count(), made[whole]


def _joined(first: Term, second: Term) -> Iterator[Operation]:
    a, b = value_of(first), value_of(second)
    if a < b:
        first, second, a, b = second, first, b, a
    yield Operation(first, "+", second, a + b)
    yield Operation(first, "*", second, a * b)
    if a > b:
        yield Operation(first, "-", second, a - b)
    if a % b == 0:
        yield Operation(first, "/", second, a // b)
