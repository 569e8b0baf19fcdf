"""What the dictionary knows of a word, and the files that it ships in."""

import lzma
import os
import re
from collections.abc import Iterator, Set
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solvers.text import unaccented
from solvers.words.languages import ENGLISH, language_named
from solvers.words.packed import PackedWords

DATA = Path(__file__).with_name("data")
WORDS_FILE = DATA / "words.tsv.xz"  # word, rarity
MEANINGS_FILE = DATA / "meanings.tsv.xz"  # word, part of speech, its meaning or `=` and a base form
AMERICAN_FILE = DATA / "american.txt.xz"  # Spellings that British dictionaries do not give.
CROSSWORD_FILE = DATA / "crossword.tsv.xz"  # As `Listing` has it, in the order of the letters.

# Rarity is SCOWL's size: 10 for the commonest words, up to 80.
COMMONEST, FAMILIAR, COMMON, RARE, OFFENSIVE = 10, 35, 50, 80, 99

INFLECTED = 55  # In other languages: an everyday form, but not one that their games would set.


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


def words_file(language: str) -> Path:
    """Its rows are a word as it is written, and its rarity."""
    return (
        WORDS_FILE
        if language_named(language).code == ENGLISH
        else DATA / language / WORDS_FILE.name
    )


def common_words(language: str = ENGLISH) -> Set[str]:
    """Everyday words in lower case, with and without their accents. This needs no index."""
    return _packed_common_words(language)


@cache  # Apart, as a cache takes a default for another argument.
def _packed_common_words(language: str) -> Set[str]:
    return PackedWords(_common_words_of(language))


def _common_words_of(language: str) -> Iterator[str]:
    rarest = COMMON if language == ENGLISH else INFLECTED
    row = re.compile(rf"^(.*)\t(?:{'|'.join(map(str, range(rarest + 1)))})$", re.MULTILINE)
    with lzma.open(words_file(language), "rt", encoding="utf-8") as file:
        while piece := file.read(2**16) + file.readline():
            words = " ".join(row.findall(piece)).lower()
            yield from set(f"{words} {unaccented(words)}".split())
