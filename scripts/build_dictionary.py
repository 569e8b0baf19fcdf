"""Build `solvers/words/data` from Debian's `scowl` and `wordnet-base`, which must be installed."""

import lzma
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from fnmatch import translate
from pathlib import Path
from typing import NamedTuple

from solvers.words import clean
from solvers.words.entries import COMMON, DATA, MEANINGS_FILE, OFFENSIVE, RARE, WORDS_FILE

SCOWL, WORDNET, NOTICES = map(
    Path, ("/usr/share/dict/scowl", "/usr/share/wordnet", "/usr/share/doc")
)
MAIN_LISTS = ("english", "american", "british", "british_z")
VARIANT_LISTS = ("variant_1", "variant_2", "british_variant_1", "british_variant_2")
PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
OFFENSIVE_USAGES = {"06717170", "06718862", "07124340"}  # Disparagement, ethnic slur, obscenity.

# SCOWL counts letters, their plurals and some symbols as words. These are the real ones among them.
ONE_LETTER_WORDS = {"a", "i", "o"}
WITHOUT_VOWELS = re.compile(r"brr+|crwths?|cwms?|hmm|nth|pfft|psst|pwns?|shh?|(tsk)+s?|zzz")


class Sense(NamedTuple):
    spellings: list[str]
    text: str
    offensive: bool


def scowl_words() -> dict[str, int]:
    rarities: dict[str, int] = {}
    for name in MAIN_LISTS + VARIANT_LISTS:
        for file in SCOWL.glob(f"{name}-words.*"):
            if (size := int(file.suffix[1:])) <= RARE:
                # A variant spelling is accepted, but is not one to set.
                rarity = size if name in MAIN_LISTS else max(size, COMMON + 5)
                lines = file.read_text("utf-8").splitlines()
                for word in clean(lines, drop_names=True, drop_hyphenated=True).scores:
                    rarities[word] = min(rarity, rarities.get(word, RARE))
    return {word: rarity for word, rarity in rarities.items() if is_no_symbol(word)}


def is_no_symbol(word: str) -> bool:
    if len(word) == 1:
        return word in ONE_LETTER_WORDS
    return bool(re.search("[aeiouy]", word) or WITHOUT_VOWELS.fullmatch(word))


def entries_of(file: str) -> Iterator[str]:
    return (line for line in (WORDNET / file).read_text().splitlines() if not line.startswith(" "))


def senses_of(part: str) -> Iterator[tuple[str, list[Sense]]]:
    """Each word with its senses as a common word, the most used first."""
    senses = {}
    for line in entries_of(f"data.{part}"):
        facts, _, gloss = line.partition(" | ")
        fields = facts.split()
        spellings = [re.sub(r"\(.*", "", one) for one in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
        usages = set(re.findall(r";u (\d+) n", facts))
        text = re.split(r'[;:,]? *"', gloss)[0].strip("; ").replace("`", "'")
        senses[fields[0]] = Sense(spellings, text, bool(usages & OFFENSIVE_USAGES))
    for line in entries_of(f"index.{part}"):
        word, _, count, *rest = line.split()
        yield word, [senses[at] for at in rest[-int(count) :] if word in senses[at].spellings]


def offensive_among(words: Iterable[str], flagged: set[str]) -> set[str]:
    text = re.sub("#.*", "", Path(__file__).with_name("offensive.txt").read_text())
    stems = flagged | {one for one in text.split() if one.isalpha()}
    patterns = re.compile("|".join(translate(one) for one in text.split() if "*" in one))
    spared = {one[1:] for one in text.split() if one.startswith("-")}
    forms = {form for stem in stems for form in regular_forms(stem, agents=stem not in flagged)}
    return {word for word in words if word in forms or patterns.match(word)} - spared


def regular_forms(stem: str, *, agents: bool) -> Iterator[str]:
    yield from (
        stem,
        f"{stem}s",
        re.sub("y$", "ies", stem),
        re.sub("([osx]|[cs]h)$", r"\1es", stem),
    )
    if agents:
        roots = (stem[:-1],) if stem.endswith("e") else (stem, stem + stem[-1])
        yield from (root + ending for root in roots for ending in ("ed", "ing", "er", "ers"))


def write(file: Path, rows: Iterable[Iterable[object]]) -> None:
    text = "".join("\t".join(map(str, row)) + "\n" for row in rows)
    file.write_bytes(lzma.compress(text.encode("ascii"), preset=6 | lzma.PRESET_EXTREME))
    print(f"{file.name}: {text.count(chr(10))} rows, {file.stat().st_size} bytes")


def main() -> None:
    words, meanings = scowl_words(), {}
    verdicts: defaultdict[str, list[bool]] = defaultdict(list)
    for part, name in PARTS.items():
        for word, senses in senses_of(part):
            if word in words and senses:
                meanings[word, name] = min(senses, key=lambda sense: sense.offensive).text
                verdicts[word] += [sense.offensive for sense in senses]
        for word, base, *_ in map(str.split, entries_of(f"{part}.exc")):
            if word in words and (base, name) in meanings:
                meanings.setdefault((word, name), f"={base}")
    flagged = {word for word, offensive in verdicts.items() if all(offensive)}
    words |= dict.fromkeys(offensive_among(words, flagged), OFFENSIVE)

    write(WORDS_FILE, sorted(words.items()))
    write(MEANINGS_FILE, ((*key, text) for key, text in sorted(meanings.items())))
    for package in ("scowl", "wordnet-base"):
        (DATA / f"{package}.copyright").write_bytes((NOTICES / package / "copyright").read_bytes())


if __name__ == "__main__":
    main()
