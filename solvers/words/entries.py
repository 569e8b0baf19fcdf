"""What the dictionary knows of a word, and the files that it ships in."""

import lzma
import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

DATA = Path(__file__).with_name("data")
WORDS_FILE = DATA / "words.tsv.xz"  # word, rarity
MEANINGS_FILE = DATA / "meanings.tsv.xz"  # word, part of speech, its meaning or `=` and a base form
AMERICAN_FILE = DATA / "american.txt.xz"  # Spellings that British dictionaries do not give.
CROSSWORD_FILE = DATA / "crossword.tsv.xz"  # As `Listing` has it, in the order of the letters.

# Rarity is SCOWL's size: 10 for the commonest words, up to 80.
COMMONEST, FAMILIAR, COMMON, RARE, OFFENSIVE = 10, 35, 50, 80, 99

ALPHABET = 26


class Entry(NamedTuple):
    word: str
    rarity: int

    @property
    def common(self) -> bool:
        return self.rarity <= COMMON

    @property
    def offensive(self) -> bool:
        return self.rarity == OFFENSIVE


class Meaning(NamedTuple):
    """`base` is the word that is defined: `mouse`, when asked about `mice`."""

    base: str
    part_of_speech: str  # Empty if its source does not say.
    text: str


def own_list() -> str:
    """The path of the list that an operator has put in place of ours, if any."""
    return os.environ.get("PUZZLEBOT_WORDS", "").strip()


def rows_of(file: Path) -> Iterator[list[str]]:
    with lzma.open(file, "rt", encoding="ascii") as lines:
        yield from (line.rstrip("\n").split("\t") for line in lines)


@cache
def common_words() -> frozenset[str]:
    """Those of our own dictionary, for a process that has no other need of it."""
    return frozenset(word for word, rarity in rows_of(WORDS_FILE) if int(rarity) <= COMMON)
