"""A plain search of the word file, which shares no code with the index."""

import lzma
from collections import Counter
from functools import cache
from itertools import combinations

from solvers.words.entries import WORDS_FILE


@cache
def rarities():
    return dict(
        line.split("\t") for line in lzma.decompress(WORDS_FILE.read_bytes()).decode().splitlines()
    )


@cache
def by_sorted_letters():
    groups = {}
    for word in rarities():
        groups.setdefault("".join(sorted(word)), []).append(word)
    return groups


def plain_scan(rack):
    if "?" in rack:
        short = (word for word in rarities() if len(word) <= len(rack))
        return {w for w in short if (Counter(w) - Counter(rack)).total() <= rack.count("?")}
    groups, held = by_sorted_letters(), sorted(rack)
    subsets = {"".join(some) for n in range(len(held)) for some in combinations(held, n + 1)}
    return {word for some in subsets for word in groups.get(some, ())}
