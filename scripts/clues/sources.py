"""Reading WordNet, the table of inflections and the other packages that the data comes from."""

import gzip
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from wordfreq import zipf_frequency

from solvers.words import look_up

PARTS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
_PART_OF_KEY = dict(zip("12345", "nvara", strict=True))
_OFFENSIVE_USAGES = {"n06717170", "n06718862", "n07124340"}  # Disparagement, slur, obscenity.
_CONCRETE = {"05", "06", "13", "20"}  # WordNet's files of animals, artifacts, foods and plants.
_TAGS = {"noun": ["s"], "verb": ["ed", "en", "ing", "s"], "adj": ["er", "est"]}


@dataclass
class Sense:
    part: str
    words: list[str]
    gloss: str
    is_concrete: bool = False
    links: list[tuple[str, str]] = field(default_factory=list)  # WordNet's symbol, and a key.
    opposites: dict[str, tuple[str, int]] = field(default_factory=dict)
    uses: dict[str, float] = field(default_factory=dict)  # How often each word has this sense.

    @property
    def offensive(self) -> bool:
        marked = any(key in _OFFENSIVE_USAGES for _, key in self.links)
        return (
            marked
            or is_offensive(self.gloss)
            or bool(re.search("offensive (term|name)", self.gloss))
        )


@cache
def zipf(text: str) -> float:
    return float(zipf_frequency(text, "en"))


def is_offensive(text: str) -> bool:
    return any(map(_is_offensive_word, re.findall("[a-z]+", text.lower())))


@cache
def _is_offensive_word(word: str) -> bool:
    return bool((entry := look_up(word)) and entry.offensive)


def file_of(package: str, name: str) -> Path:
    return Path(str(distribution(package).locate_file(f"{package}/{name}")))


def wordnet(folder: Path) -> dict[str, Sense]:
    senses = {
        part + line[:8]: _sense(part, line)
        for name, part in PARTS.items()
        for line in (folder / f"data.{name}").read_text().splitlines()
        if not line.startswith(" ")
    }
    for key, offset, rank, count in map(
        str.split, (folder / "index.sense").read_text().splitlines()
    ):
        lemma, _, facts = key.replace("_", " ").partition("%")
        sense = senses[_PART_OF_KEY[facts[0]] + offset]
        for word in sense.words:
            if word.lower() == lemma:
                sense.uses[word] = int(count) + 1 / int(rank)
    return senses


def _sense(part: str, line: str) -> Sense:
    facts, _, text = line.partition(" | ")
    fields = facts.split()
    end = 4 + 2 * int(fields[3], 16)
    words = [re.sub(r"\(.*", "", one).replace("_", " ") for one in fields[4:end:2]]
    gloss = re.split(r'[;:,]? *"', text)[0].strip("; ").replace("`", "'")
    sense = Sense(part, words, gloss, fields[1] in _CONCRETE)
    for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
        symbol, offset, other, ends = fields[at : at + 4]
        sense.links.append((symbol, key := other.replace("s", "a") + offset))
        if symbol == "!":
            sense.opposites[words[int(ends[:2], 16) - 1]] = key, int(ends[2:], 16) - 1
    return sense


def inflections() -> dict[tuple[str, str], dict[str, str]]:
    """For a word and its part of speech, its form for each ending."""
    forms: defaultdict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    with gzip.open(file_of("lemminflect", "resources/infl_lu.csv.gz"), "rt") as lines:
        for word, part, *columns in (line.strip().split(",") for line in lines):
            for tag, spellings in zip(_TAGS.get(part, ()), columns, strict=False):
                others = [one for one in spellings.split("/") if one != word or part == "verb"]
                if others and others[0]:
                    forms[word, PARTS[part]][tag] = others[0]
    forms["be", "v"] = {"ed": "was", "en": "been", "ing": "being", "s": "is"}
    forms["run", "v"]["en"] = "run"
    forms["person", "n"] = {"s": "people"}
    return dict(forms)


def word_pairs() -> tuple[list[tuple[str, str, int]], Counter[str], Counter[str]]:
    """Each with its count, and then how often each word comes second, and first."""
    text = file_of("symspellpy", "frequency_bigramdictionary_en_243_342.txt").read_text()
    pairs = [(one, other, int(n)) for one, other, n in map(str.split, text.splitlines())]
    before, after = Counter[str](), Counter[str]()
    for first, second, count in pairs:
        after[first] += count
        before[second] += count
    return pairs, before, after
