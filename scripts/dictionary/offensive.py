"""Which words and phrases may offend, in every inflection."""

import re
from collections.abc import Iterable
from fnmatch import translate

from scripts.dictionary.forms import regular_forms
from scripts.dictionary.sources import Sources, own_lines

MARKED = re.compile(
    r"ethnic slur|(?:offensive|disparaging|derogatory|obscene|vulgar|pejorative)"
    r"(?: and \w+)? (?:terms?|names?|words?|slang|epithet|reference)|\((?:offensive|vulgar)",
    re.IGNORECASE,
)


class Offensive:
    def __init__(self, sources: Sources) -> None:
        listed = " ".join(own_lines("offensive.txt")).split()
        self._patterns = _any_of(one for one in listed if "*" in one and not one.startswith("-"))
        self._spared = _any_of(one[1:] for one in listed if one.startswith("-"))
        self._unsavoury = _any_of(" ".join(own_lines("unsavoury.txt")).split())
        self._forms = {form for one in listed if one.isalpha() for form in _derived(one)}
        self._forms |= {form for one in _marked(sources) for form in _plurals(one)}

    def is_unsavoury(self, written: str) -> bool:
        words = re.findall("[a-z]+", written.lower())
        is_about_sex = len(words) > 1 and bool({"sex", "sexes", "sexed", "sexing"} & {*words})
        return is_about_sex or any(map(self._unsavoury.match, (*words, "_".join(words))))

    def __contains__(self, written: str) -> bool:
        words = re.findall("[a-z]+", text := written.lower())
        return any(
            (one in self._forms or self._patterns.match(one)) and not self._spared.match(one)
            for one in {text, *words}
        )


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, patterns)))


def _marked(sources: Sources) -> set[str]:
    """By either WordNet, in every sense."""
    verdicts: dict[str, bool] = {}
    for written, parts in sources.wordnet.senses.items():
        senses = [sense for some in parts.values() for sense in some]
        offends = all(one.offensive or MARKED.search(one.text) for one in senses)
        verdicts[written.lower()] = offends and verdicts.get(written.lower(), True)
    newer = {word for word, texts in sources.open_wordnet.items() if all(map(MARKED.search, texts))}
    return newer | {word for word, offends in verdicts.items() if offends}


def _plurals(word: str) -> set[str]:
    endings = ("y$", "ies"), ("([osx]|[cs]h)$", r"\1es"), ("man$", "men"), ("$", "s")
    return {word, *(re.sub(ending, plural, word) for ending, plural in endings)}


def _derived(stem: str) -> set[str]:
    stems = {stem, stem.removesuffix("e"), stem + stem[-1]}
    made = {one + ending for one in stems for ending in ("y", "ish", "ism", "ery", "dom")}
    forms = {form for one in {stem, *made} for form in regular_forms(one) | _plurals(one)}
    return forms | {re.sub("y$", "i", one) + "ness" for one in {stem, *made}}
