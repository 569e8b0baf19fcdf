"""python -m scripts.word_lists [CODE ...]"""

import lzma
import sys

from scripts.word_lists.rarities import Rater
from scripts.word_lists.sources import SOURCES
from solvers.words.entries import COMMON, DATA, OFFENSIVE
from solvers.words.languages import LANGUAGES


def build(code: str) -> None:
    rows = Rater(LANGUAGES[code], list(SOURCES[code]())).rows()
    text = "".join(f"{written}\t{rarity}\n" for written, rarity in rows)
    file = DATA / code / "words.tsv.xz"
    file.parent.mkdir(exist_ok=True)
    filters = [{"id": lzma.FILTER_LZMA2, "preset": 6 | lzma.PRESET_EXTREME, "pb": 0}]
    file.write_bytes(lzma.compress(text.encode(), filters=filters))
    common = sum(rarity <= COMMON for _, rarity in rows)
    offensive = sum(rarity == OFFENSIVE for _, rarity in rows)
    print(f"{code}: {len(rows):,} forms, {common:,} common, {offensive:,} offensive")


if __name__ == "__main__":
    for code in sys.argv[1:] or SOURCES:
        build(code)
