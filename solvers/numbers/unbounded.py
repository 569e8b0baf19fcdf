"""Workings that the kernels cannot hold: through fractions, or through numbers past 64 bits.

Python's own numbers take about a second for six tiles, and would take a minute for seven.
"""

from bisect import bisect
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from math import prod

from solvers.numbers.rules import Number, Puzzle, gap
from solvers.numbers.terms import Operation, Term, applied, combined, value_of
from solvers.numbers.tile_sets import splits_of_each_set

MOST_TILES = 6

Table = dict[Number, Term]


def huge_steps_could_matter(puzzle: Puzzle, rival_tiles: int, distance: Number, limit: int) -> bool:
    """Could a working of up to `rival_tiles` pass `limit`, and end within `distance` after all?

    Taking in a tile `t` shrinks a value by a factor of `t + 1` at most.
    """
    if (max(puzzle.tiles) + 1) ** rival_tiles <= limit:
        return False
    factors = sorted(tile + 1 for tile in puzzle.tiles)[::-1][:rival_tiles]
    everything, highest_end = prod(factors), puzzle.target + distance + 1
    return everything > limit and any(
        prod(rising) > limit and highest_end * (everything // prod(rising)) > limit
        for count in range(1, len(factors))
        for rising in combinations(factors, count)
    )


def tables(puzzle: Puzzle, most_tiles: int) -> Iterator[tuple[int, Table]]:
    """Each canonical set of up to `most_tiles`, smallest first, with a working for each value.

    With fractions, the set of all the tiles has only the values that come near the target.
    """
    tiles = sorted(puzzle.tiles)
    made: dict[int, Table] = {}
    for whole, splits in splits_of_each_set(tiles).items():
        if whole.bit_count() > most_tiles:
            return
        tile = tiles[whole.bit_length() - 1]
        table = made[whole] = {} if splits else {tile: tile}
        narrowly = puzzle.fractions and whole.bit_count() == len(tiles)
        for part, rest in splits:
            ordered = sorted(made[rest], key=float)
            for a, first in made[part].items():
                for b in _partners(a, ordered, puzzle.target) if narrowly else ordered:
                    for term in _joined(first, made[rest][b], fractions=puzzle.fractions):
                        table.setdefault(term.value, term)
        yield whole, table


def _partners(a: Number, ordered: list[Number], target: int) -> list[Number]:
    """The neighbours of each value that would make the target with `a`."""
    ratio = Fraction(target) / a
    places = [
        bisect(ordered, b) for b in (gap(target, a), target + a, ratio, 1 / ratio, target * a)
    ]
    places += [0, len(ordered)]  # For moves that can only fall short, or only overshoot.
    return [b for place in places for b in ordered[max(place - 1, 0) : place + 1]]


def _joined(first: Term, second: Term, *, fractions: bool) -> Iterator[Operation]:
    total = combined(first, "+", second)
    larger, smaller = total.left, total.right
    yield total
    yield applied(larger, "*", smaller)
    if value_of(larger) != value_of(smaller):
        yield applied(larger, "-", smaller)
    if fractions or value_of(larger) % value_of(smaller) == 0:
        yield applied(larger, "/", smaller)
    if fractions:
        yield applied(smaller, "/", larger)
