"""Princeton's WordNet: words and phrases as they are written, their senses, and their bases."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
_FILES = {"n": "noun", "v": "verb", "a": "adj", "s": "adj", "r": "adv"}
_OFFENSIVE_USAGES = {"06717170", "06718862", "07124340"}  # Disparagement, ethnic slur, obscenity.


class Sense(NamedTuple):
    spellings: list[str]
    text: str
    offensive: bool
    derivations: list[tuple[str, str, str]]  # A synset's offset and part, and which two spellings.


class WordNet:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._synsets = {(at, file): one for file in PARTS for at, one in self._read(file)}
        self.senses: defaultdict[str, dict[str, list[Sense]]] = defaultdict(dict)
        self.tagged: set[str] = set()  # Seen in WordNet's own corpus.
        self.irregular: dict[tuple[str, str], str] = {}  # A form and its part, and its base.
        for file, part in PARTS.items():
            self._index(file, part)
            for form, base, *_ in map(str.split, self._lines(f"{file}.exc")):
                self.irregular.setdefault((form, part), base)
        self.senses.default_factory = None

    def parts_of(self, written: str) -> dict[str, list[Sense]]:
        """Its senses as each part of speech, the most used first."""
        return self.senses.get(written, {})

    def related(self, word: str) -> Iterator[str]:
        """Words derived from it, or it from them."""
        for sense in (one for senses in self.parts_of(word).values() for one in senses):
            for at, part, ends in sense.derivations:
                if sense.spellings[int(ends[:2], 16) - 1] == word:
                    yield self._synsets[at, _FILES[part]].spellings[int(ends[2:], 16) - 1]

    def _lines(self, name: str) -> Iterator[str]:
        lines = (self._folder / name).read_text().splitlines()
        return (line for line in lines if not line.startswith(" "))

    def _read(self, file: str) -> Iterator[tuple[str, Sense]]:
        for line in self._lines(f"data.{file}"):
            facts, _, gloss = line.partition(" | ")
            fields = facts.split()
            names = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
            spellings = [name.partition("(")[0].replace("_", " ") for name in names]
            text = re.split(r'[;:,]? *"', gloss)[0].strip("; ").replace("`", "'")
            offensive = not _OFFENSIVE_USAGES.isdisjoint(re.findall(r";u (\d+) n", facts))
            derivations = re.findall(r" \+ (\d{8}) (\w) (\w{4})", facts)
            yield fields[0], Sense(spellings, text, offensive, derivations)

    def _index(self, file: str, part: str) -> None:
        for line in self._lines(f"index.{file}"):
            lemma, _, count, *rest = line.split()
            lemma = lemma.replace("_", " ")
            if rest[-int(count) - 1] != "0":
                self.tagged.add(lemma)
            for sense in (self._synsets[at, file] for at in rest[-int(count) :]):
                for written in sense.spellings:
                    if written.lower() == lemma:
                        self.senses[written].setdefault(part, []).append(sense)
