"""Sets of sorted tiles as bit masks, in plain Python. A canonical set picks the first of equals."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache


def mask_of(some: Iterable[int], tiles: Sequence[int]) -> int:
    mask = 0
    for tile in some:
        bit = 1 << tiles.index(tile)
        while mask & bit:
            bit <<= 1
        mask |= bit
    return mask


def splits_of_each_set(tiles: Sequence[int]) -> Mapping[int, Sequence[tuple[int, int]]]:
    """Each canonical set, smallest first, with its ways to part in two, the smaller side first."""
    return _splits(tuple(map(tiles.index, tiles)))  # All that matters is which tiles are equal.


@lru_cache(maxsize=32)
def _splits(tiles: tuple[int, ...]) -> dict[int, list[tuple[int, int]]]:
    canonical = [
        mask_of((tile for index, tile in enumerate(tiles) if mask >> index & 1), tiles)
        for mask in range(1 << len(tiles))
    ]
    sets = sorted(set(canonical[1:]), key=lambda mask: (mask.bit_count(), mask))
    rank = {mask: index for index, mask in enumerate(sets)}
    return {
        whole: [
            (part, canonical[whole ^ part])
            for part in sets[: rank[whole]]
            if part & whole == part and rank[part] <= rank[canonical[whole ^ part]]
        ]
        for whole in sets
    }
