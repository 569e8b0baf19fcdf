"""Dealing crosswords to solve: the CPU time of each, and how varied their words are."""

import time
from collections import Counter
from random import Random
from statistics import median

from solvers.crossword import dealing

DEALS = 200


def main() -> None:
    dealing.deal()
    for side, level in ((5, "easy"), (5, "medium"), (7, "easy"), (7, "hard")):
        times, words, grids = [], Counter[str](), set()
        for seed in range(DEALS):
            started = time.process_time()
            clued = dealing.deal(side, level, Random(seed))
            times.append(1000 * (time.process_time() - started))
            grids.add(clued.rows)
            words.update("".join(clued.rows[r][c] for r, c in s.cells) for s in clued.blank.slots)
        (word, most), *_ = words.most_common()
        print(
            f"{side}×{side} {level}: median {median(times):.0f} ms, slowest {max(times):.0f} ms, "
            f"{len(grids)} grids, {len(words)} words, {word} in {most / DEALS:.0%}"
        )


if __name__ == "__main__":
    main()
