"""Laying out a variant's constraints, and those that follow from them, as the kernel's arrays."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from solvers.sudoku.lanes_kernel import WIDTH
from solvers.sudoku.rules import CELLS, SIDE
from solvers.sudoku.variants import kernel
from solvers.sudoku.variants.constraints import (
    Combination,
    Constraint,
    Options,
    Sum,
    adding_up,
    masks_adding_up,
)
from solvers.sudoku.variants.forty_five import leftovers
from solvers.sudoku.variants.kernel import BOARD, HALF, Program
from solvers.sudoku.variants.ruleset import Ruleset

_LARGEST_LEFTOVER = 6  # Cells, where digits may repeat. A longer sum seldom rules anything out.


@lru_cache(maxsize=8)
def program_of(rules: Ruleset) -> Program:
    found = dict.fromkeys(_simplest(one, rules) for one in (*rules.constraints, *_implied(rules)))
    tiers: list[list[Constraint]] = [[] for _ in range(kernel.TIERS)]
    tiers[kernel.HOUSES] += rules.houses
    for kind, tier in (
        (Combination, kernel.COMBINATIONS),
        (Options, kernel.OPTIONS),
        (Sum, kernel.SUMS),
    ):
        tiers[tier] += (one for one in found if isinstance(one, kind))
    heads, cells, weights, masks = list[int](), list[int](), list[int](), list[int]()
    for one in (one for tier in tiers for one in tier):
        area = sum(1 << cell for cell in set(one.cells))
        heads += len(cells), len(one.cells), *_data(one, masks, rules), area % 2**HALF, area >> HALF
        cells += one.cells
        weights += one.weights if isinstance(one, Sum) else [0] * len(one.cells)
    sees = np.zeros((CELLS, BOARD), np.uint16)
    for cell, peers in enumerate(rules.peers):
        sees[cell, list(peers)] = 0xFFFF
    starts = np.cumsum([0, *map(len, tiers)], dtype=np.int64)
    return Program(
        starts,
        np.array(heads, np.int64),
        np.array(cells, np.uint16),
        np.array(weights, np.int64),
        np.array(masks, np.uint16),
        sees.ravel(),
    )


def _implied(rules: Ruleset) -> Iterator[Constraint]:
    for one in leftovers(rules, SIDE):
        is_a_cage = not (one.inside and one.outside) and rules.all_differ(one.inside + one.outside)
        if is_a_cage or one.size <= _LARGEST_LEFTOVER:
            yield adding_up(one.inside, one.total, less=one.outside)


def _simplest(constraint: Constraint, rules: Ruleset) -> Constraint:
    """A sum names each cell once, and is a cage if it can be."""
    if not isinstance(constraint, Sum):
        return constraint
    merged = Counter[int]()
    for cell, weight in zip(constraint.cells, constraint.weights, strict=True):
        merged[cell] += weight
    cells = tuple(sorted(cell for cell in merged if merged[cell]))
    if not cells:  # It holds or fails whatever the digits, but must watch some cell to be run.
        return Options((0,), ((0 if constraint.total else kernel.ANY,),))
    sign = 1 if merged[cells[0]] > 0 else -1
    weights, total = tuple(sign * merged[cell] for cell in cells), sign * constraint.total
    if set(weights) == {1} and rules.all_differ(cells):
        return Combination(cells, masks_adding_up(len(cells), total))
    order = _grouped(dict(zip(cells, weights, strict=True)), rules)
    return Sum(order, tuple(sign * merged[cell] for cell in order), total)


def _grouped(weights: dict[int, int], rules: Ruleset) -> tuple[int, ...]:
    """The cells, in runs of one weight whose digits differ."""
    left, order = list(weights), list[int]()
    while left:
        group = max((_group_from(cell, left, weights, rules) for cell in left), key=len)
        order, left = order + group, [cell for cell in left if cell not in group]
    return tuple(order)


def _group_from(start: int, cells: list[int], weights: dict[int, int], rules: Ruleset) -> list[int]:
    group = [start]
    for cell in cells:
        if weights[cell] == weights[start] and rules.peers[cell].issuperset(group):
            group.append(cell)
    return group


def _ends(plain: Sum, rules: Ruleset) -> int:
    """A bit for the last cell of each of those runs."""
    ends, start = 1 << len(plain.cells) - 1, 0
    for at, cell in enumerate(plain.cells):
        is_alike = plain.weights[at] == plain.weights[start]
        if not (is_alike and rules.peers[cell].issuperset(plain.cells[start:at])):
            ends, start = ends | 1 << at - 1, at
    return ends


def _data(constraint: Constraint, masks: list[int], rules: Ruleset) -> tuple[int, int]:
    """Its DATA and EXTRA, after adding its vectors to `masks`. An empty lane fits nothing."""
    start = len(masks)
    match constraint:
        case Sum(cells, weights, total):
            return total, _ends(constraint, rules) if set(weights) <= {1, -1} and len(
                cells
            ) < HALF else 0
        case Combination(_, sets):
            masks += (*sets, *[0] * (WIDTH - len(sets)))
        case Options(cells, rows):
            rows += ((0,) * len(cells),) * (-len(rows) % WIDTH)
            for at in range(0, len(rows), WIDTH):
                masks += (
                    mask for column in zip(*rows[at : at + WIDTH], strict=True) for mask in column
                )
            return start, len(rows) // WIDTH
    return start, 0
