"""A plain scan of the word file, which shares no code with the index."""

import lzma
from functools import cache
from itertools import combinations

from solvers.words.entries import WORDS_FILE


@cache
def rarities():
    return dict(
        line.split("\t") for line in lzma.decompress(WORDS_FILE.read_bytes()).decode().splitlines()
    )


@cache
def by_letters_used():
    groups = {}
    for word in rarities():
        groups.setdefault(frozenset(word), []).append(word)
    return groups


def plain_scan(rack):
    held, blanks = set(rack), rack.count("?")
    groups = by_letters_used().items()
    if not blanks:  # Looking up each subset is quicker than testing each group.
        subsets = (frozenset(some) for n in range(len(held)) for some in combinations(held, n + 1))
        groups = [(used, by_letters_used().get(used, ())) for used in subsets]
    likely = (
        w
        for used, words in groups
        if (len(used - held) <= blanks if blanks else used <= held)
        for w in words
    )
    return {w for w in likely if sum(max(w.count(c) - rack.count(c), 0) for c in set(w)) <= blanks}
